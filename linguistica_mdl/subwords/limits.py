"""What may be asked of a tokenizer. `--help` shows these, so nothing heavy is imported here."""

MIN_SIZE = 1000
"""The special tokens, the bytes and the punctuation take over 400 places."""

DEFAULT_BREVITY = 2.0
"""About as many tokens as a plain Unigram tokenizer of the same size."""
MAX_BREVITY = 100

MAX_WORDS = 200_000
"""Only a model's commonest words are fitted, which bounds the time and the memory."""
