"""Count the words of running text in memory that follows the vocabulary."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from linguistica_mdl.formats.counts import Count
from linguistica_mdl.formats.tokenizer import Tokenizer
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS

_CHUNK_BYTES = 100_000_000
_ENTRY_BYTES = 110  # A string's overhead and its slot in a dictionary.
_OVERLONG_CHARACTERS = 10_000_000  # Tokens past the length limit are kept up to this much.


def count_text(blocks: Iterable[str], tokenizer: Tokenizer, notes: list[str]) -> dict[str, Count]:
    """Each spelling's count, in order of first appearance."""
    counts: dict[str, Count] = {}
    overlong = unlisted = 0
    for chunk, count in _chunks(tokenizer.stretches(blocks)):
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


def _chunks(stretches: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Count what lies between spaces, which runs in C, so that each is tokenized about once."""
    chunks: Counter[str] = Counter()
    size = 0
    for stretch in stretches:
        known = len(chunks)
        chunks.update(stretch.split())
        new = len(chunks) - known
        size += _ENTRY_BYTES * new + 2 * sum(map(len, islice(reversed(chunks), new)))
        if size > _CHUNK_BYTES:
            yield from chunks.items()
            chunks, size = Counter(), 0
    yield from chunks.items()
