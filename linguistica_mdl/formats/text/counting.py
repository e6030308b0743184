"""Count the words of running text in memory that follows the vocabulary."""

from collections import Counter
from collections.abc import Iterable, Iterator

from linguistica_mdl.formats.counts import Count
from linguistica_mdl.formats.text.tokenizer import Tokenizer
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS

COMPILED_FROM_CHARACTERS = 2**23
"""A shorter text is done before numba could be imported."""

_OVERLONG_CHARACTERS = 10_000_000  # Tokens past the length limit are kept up to this much.


def count_text(blocks: Iterable[str], tokenizer: Tokenizer, notes: list[str]) -> dict[str, Count]:
    """Each spelling's count, in order of first appearance."""
    counts: dict[str, Count] = {}
    overlong = unlisted = 0
    for chunk, count in _chunks(map(tokenizer.spaced, tokenizer.stretches(blocks))):
        if chunk.isalpha() and len(chunk) <= MAX_WORD_LETTERS:
            counts[chunk] = counts.get(chunk, 0) + count
            continue
        for token in filter(tokenizer.is_word, tokenizer.split(chunk)[1::2]):
            if len(token) > MAX_WORD_LETTERS and token not in counts:
                overlong += len(token)
                if overlong > _OVERLONG_CHARACTERS:
                    unlisted += count
                    continue
            counts[token] = counts.get(token, 0) + count
    if unlisted:
        notes.append(f"{unlisted:,} more overlong tokens are too many to list")
    return counts


def _chunks(stretches: Iterator[str]) -> Iterator[tuple[str, int]]:
    """Count what lies between spaces first, so that each such chunk is tokenized about once."""
    chunks: Counter[str] = Counter()
    size = 0
    for stretch in stretches:
        chunks.update(stretch.split())
        size += len(stretch)
        if size > COMPILED_FROM_CHARACTERS:
            break
    yield from chunks.items()
    del chunks
    if size > COMPILED_FROM_CHARACTERS:
        from linguistica_mdl.formats.text.chunk_table import count_chunks

        yield from count_chunks(stretches)
