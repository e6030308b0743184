"""The exported tokenizer beside plain BPE and Unigram, all of one size and run by `tokenizers`.

F1 is of the boundaries in the gold words, and tokens are a word's mean over the list's counts.
The peers are `tokenizers`' own trainers, on a text in which the words stand by their counts, scaled
to two million tokens. A list of fewer than 48,000 words gets a piece for every three words.
Held out: a seeded tenth of the gold words is left out of learning and fitting, and is scored alone.
"""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from benchmarks.languages import Gold, Language, hidden_tenth, score
from benchmarks.table import SCORE, WHOLE, Row, print_table
from linguistica_mdl import Model, learn
from linguistica_mdl.evaluation import evaluate
from linguistica_mdl.formats.hugging_face import TOKENIZER_FILE
from linguistica_mdl.lexicon.letters import cut_at
from linguistica_mdl.subwords.limits import DEFAULT_BREVITY, MIN_SIZE

SIZE, WORDS_PER_PIECE = 16_000, 3
TEXT_TOKENS = 2_000_000
BREVITIES = (DEFAULT_BREVITY, 0, 8)
PEERS = {
    "BPE": (models.BPE, trainers.BpeTrainer),
    "Unigram": (models.Unigram, trainers.UnigramTrainer),
}


def peer(name: str, counts: Mapping[str, float], size: int, gold: Gold) -> Tokenizer:
    """It is given the gold words' letters, since it has no token for an unknown one."""
    model, trainer = PEERS[name]
    tokenizer, scale = Tokenizer(model()), TEXT_TOKENS / sum(counts.values())
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    text = (" ".join([word] * max(1, round(count * scale))) for word, count in counts.items())
    letters = sorted(set("".join(gold)))
    tokenizer.train_from_iterator(
        text, trainer(vocab_size=size, initial_alphabet=letters, show_progress=False)
    )
    return tokenizer


def exported(model: Model, size: int, brevity: float, folder: Path) -> Tokenizer:
    model.export_tokenizer(folder, size, brevity=brevity)
    return Tokenizer.from_file(str(folder / TOKENIZER_FILE))


def f1(tokenizer: Tokenizer, gold: Gold) -> float:
    """A cut is where a token starts, so the bytes of one letter make none."""
    pieces = {}
    for word, found in zip(gold, tokenizer.encode_batch(list(gold)), strict=True):
        pieces[word] = cut_at(word, sorted({start for start, _ in found.offsets} - {0}))
    return evaluate(gold, pieces).f1


def tokens_a_word(tokenizer: Tokenizer, counts: Mapping[str, float]) -> float:
    pairs = zip(tokenizer.encode_batch(list(counts)), counts.values(), strict=True)
    return sum(len(found) * count for found, count in pairs) / sum(counts.values())


def row(language: Language, scratch: Path) -> Row:
    counts, gold = language.counts, language.gold
    size = max(MIN_SIZE, min(SIZE, len(counts) // WORDS_PER_PIECE))
    model = learn(counts)
    tokenizers = [peer(name, counts, size, gold) for name in PEERS]
    tokenizers += [exported(model, size, brevity, scratch) for brevity in BREVITIES]
    cells = [cell for t in tokenizers for cell in (f1(t, gold), tokens_a_word(t, counts))]
    hidden = hidden_tenth(gold)
    rest = {word: count for word, count in counts.items() if word not in hidden}
    held = {word: gold[word] for word in sorted(hidden)}
    unseen = f1(exported(learn(rest), size, DEFAULT_BREVITY, scratch), held)
    return language.name, size, score(model, gold).f1, *cells, unseen


def report(options: Namespace, scratch: Path) -> None:
    names = [*PEERS, *(f"Brevity {brevity:g}" for brevity in BREVITIES)]
    columns = {"Size": WHOLE, "Model F1": SCORE}
    columns |= {f"{name} {what}": SCORE for name in names for what in ("F1", "tokens")}
    rows = (row(language, scratch) for language in options.languages)
    print_table("Language", columns | {"Held out F1": SCORE}, rows, with_mean=True)
