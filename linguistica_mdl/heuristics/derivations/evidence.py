"""Which strings might be affixes: those that run from one branch of the word trie to the next."""

import numpy as np

from linguistica_mdl.heuristics.derivations.records import LONGEST_AFFIX, SUFFIX
from linguistica_mdl.heuristics.derivations.substrings import Substrings
from linguistica_mdl.heuristics.derivations.text import Floats, Text

SHORTEST_WITNESS = 3
"""Shorter stems branch whatever follows them."""

BARE_EDGE = 0.1
"""The worth of merely ending (or beginning) a word, which is all that a short list offers."""


def affix_evidence(text: Text, substrings: Substrings, side: int) -> Floats:
    """A weight for each numbered string. For prefixes, the trie reads words from the right."""
    table, at = substrings.table, np.arange(len(text.letters))
    before, after = at - text.word_start, text.word_end - at - 1
    if side == SUFFIX:
        step, depth, room, stem = 1, before + 1, after, substrings.beginning
    else:
        reaches_end = table.length[substrings.longest] == after + 1
        step, depth, room, stem = -1, after + 1, before, substrings.longest * reaches_end

    base = len(text.alphabet.shares) + 1
    following = np.where(room > 0, np.roll(text.letters, -step) + 1, 0)
    ways_on = np.sort(stem.astype(np.int64) * base + following)
    branches = np.bincount(ways_on[np.diff(ways_on, prepend=-1) > 0] // base)
    is_branch = (branches[stem] > 1) & (stem > 0)
    # An inner stretch counts once, however many words pass through it.
    inner_weight = (is_branch & ~table.is_word[stem]) / np.bincount(stem)[stem]

    evidence = np.zeros(len(table))
    at = at[(depth >= SHORTEST_WITNESS) & (is_branch | (room <= LONGEST_AFFIX))]
    for length in range(1, LONGEST_AFFIX + 1):
        at = at[room[at] >= length]
        far, branching = at + step * length, is_branch[at]
        weights = np.where(room[at] == length, branching + BARE_EDGE, branching * inner_weight[far])
        np.add.at(evidence, substrings.short[length, np.minimum(at + step, far)], weights)
    evidence[0] = 0
    return evidence
