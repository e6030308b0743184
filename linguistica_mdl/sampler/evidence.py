"""Which strings might be affixes: those that run from one branch of the word trie to the next."""

import numpy as np

from linguistica_mdl.compiled import kernel, routine
from linguistica_mdl.sampler.arrays import SUFFIX, Floats, Longs
from linguistica_mdl.sampler.numbering import Spans
from linguistica_mdl.sampler.records import Flag, Number, Records, records
from linguistica_mdl.sampler.settings import Search
from linguistica_mdl.sampler.substrings import Substrings, string_at

_WORD_ENDS = -1


class _Stem:
    """A node of the trie."""

    words: Number
    """How many pass through it or end there."""
    way_on: Number
    """The letter that follows it in one of them."""
    is_branch: Flag
    is_word: Flag


def affix_evidence(
    substrings: Substrings, side: int, witness_bits: float, search: Search
) -> Floats:
    """A weight for each numbered string. For prefixes, the trie reads words from the right.

    Stems that are cheaper to spell than `witness_bits` branch whatever follows, and do not count.
    """
    size, limits = len(substrings.length), (witness_bits, search.longest_affix, search.bare_edge)
    evidence = np.zeros(size)
    _weigh(substrings.spans, substrings.text.starts, side, limits, records(_Stem, size), evidence)
    evidence[0] = 0
    return evidence


@kernel
def _weigh(
    spans: Spans,
    starts: Longs,
    side: int,
    limits: tuple[float, int, float],
    stems: Records[_Stem],
    evidence: Floats,
) -> None:
    witness_bits, longest, bare_edge = limits
    for word in range(len(starts) - 1):
        at, length = starts[word], starts[word + 1] - starts[word]
        for size in range(1, length + 1):
            number = string_at(spans, _start(side, at, length, 0, size), size)
            stem, way_on = stems[number], _WORD_ENDS
            if size < length:
                way_on = spans.letters[_start(side, at, length, size, size + 1)]
            stem.is_branch |= (number > 0) & (stem.words > 0) & (stem.way_on != way_on)
            stem.is_word |= size == length
            stem.words, stem.way_on = stem.words + 1, way_on
    for word in range(len(starts) - 1):
        at, length = starts[word], starts[word + 1] - starts[word]
        for size in range(1, length):
            start = _start(side, at, length, 0, size)
            if spans.bits_before[start + size] - spans.bits_before[start] < witness_bits:
                continue
            is_branch = stems[string_at(spans, start, size)].is_branch
            for end in range(size + 1 if is_branch else length, min(size + longest, length) + 1):
                stem = stems[string_at(spans, _start(side, at, length, 0, end), end)]
                # An inner stretch counts once, however many words pass through it.
                weight = (stem.is_branch > stem.is_word) / stem.words
                affix = string_at(spans, _start(side, at, length, size, end), end - size)
                evidence[affix] += weight if end < length else is_branch + bare_edge


@routine
def _start(side: int, at: int, length: int, first: int, end: int) -> int:
    """Where a stretch of a word starts, if its places are counted from the stem's own edge."""
    return at + (first if side == SUFFIX else length - end)
