"""Which strings might be affixes: those that run from one branch of the word trie to the next."""

import numpy as np

from linguistica_mdl.sampler.arrays import SUFFIX, Floats
from linguistica_mdl.sampler.settings import Search
from linguistica_mdl.sampler.substrings import Substrings


def affix_evidence(
    substrings: Substrings, side: int, witness_bits: float, search: Search
) -> Floats:
    """A weight for each numbered string. For prefixes, the trie reads words from the right.

    Stems that are cheaper to spell than `witness_bits` branch whatever follows, and do not count.
    """
    text, size = substrings.text, len(substrings.length)
    at, bits_before = np.arange(len(text.letters)), substrings.spans.bits_before
    if side == SUFFIX:
        step, room, start, end = 1, text.word_end - at - 1, text.word_start, at + 1
    else:
        step, room, start, end = -1, at - text.word_start, at, text.word_end
    stem = substrings.numbers(start, end - start)
    is_word = np.zeros(size, np.bool_)
    is_word[substrings.words] = True

    base = len(text.alphabet.shares) + 1
    following = np.where(room > 0, np.roll(text.letters, -step) + 1, 0)
    ways_on = np.sort(stem * base + following)
    branches = np.bincount(ways_on[np.diff(ways_on, prepend=-1) > 0] // base)
    is_branch = (branches[stem] > 1) & (stem > 0)
    # An inner stretch counts once, however many words pass through it.
    inner_weight = (is_branch & ~is_word[stem]) / np.bincount(stem)[stem]

    evidence = np.zeros(size)
    is_witness = bits_before[end] - bits_before[start] >= witness_bits
    at = at[is_witness & (is_branch | (room <= search.longest_affix))]
    for length in range(1, search.longest_affix + 1):
        at = at[room[at] >= length]
        far, branching = at + step * length, is_branch[at]
        at_edge = branching + search.bare_edge
        weights = np.where(room[at] == length, at_edge, branching * inner_weight[far])
        evidence += np.bincount(
            substrings.numbers(np.minimum(at + step, far), length), weights, size
        )
    evidence[0] = 0
    return evidence
