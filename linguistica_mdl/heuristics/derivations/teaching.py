"""Let a user's pinned analyses correct the draft's votes, wherever the same letters meet."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.heuristics.derivations.records import LONGEST_AFFIX
from linguistica_mdl.heuristics.derivations.substrings import Substrings
from linguistica_mdl.heuristics.derivations.text import Floats, Ints, Text
from linguistica_mdl.lexicon.letters import cuts_between

WINDOW = 3
"""How many letters on either side of a cut describe it."""

PRIOR = 1.0
"""The precision of the Gaussian prior on each correction, in natural log odds."""

ROUNDS = 200


def taught(
    log_odds: Floats, text: Text, substrings: Substrings, pins: Mapping[str, Sequence[str]]
) -> Floats:
    """Add to each cut's log odds a logistic regression, fitted to the pins, which are certain."""
    places, is_cut = [], []
    for word, start, end in zip(text.words, text.starts[:-1], text.starts[1:], strict=True):
        if word in pins:
            places.append(np.arange(start + 1, end))
            offsets = text.offsets[start + 1 : end] - text.offsets[start]
            is_cut.append(np.isin(offsets, cuts_between(pins[word])))
    at, wanted = np.concatenate(places), np.concatenate(is_cut)

    everywhere = _surroundings(text, substrings)
    names, features = np.unique(everywhere[:, at], return_inverse=True)
    weights, is_real = np.zeros(len(names)), names % len(substrings.table) > 0
    curvature = PRIOR + np.bincount(features.ravel(), minlength=len(names)) * len(features) / 8
    for _ in range(ROUNDS):
        errors = wanted - 1 / (1 + np.exp(-log_odds[at] - weights[features].sum(axis=0)))
        slopes = np.bincount(features.ravel(), np.tile(errors, len(features)), len(names))
        weights += is_real * (slopes - PRIOR * weights) / curvature

    table = np.zeros(len(everywhere) * len(substrings.table))
    table[names] = weights
    corrected: Floats = log_odds + sum(table[row] for row in everywhere)
    corrected[at] = np.where(wanted, np.inf, -np.inf)
    return corrected


def _surroundings(text: Text, substrings: Substrings) -> Ints:
    """For a cut before each position, rows of string numbers, each row in a range of its own.

    They are the letters before it, after it and around it, and the word's beginning and ending.
    """
    at, short = np.arange(len(text.letters)), substrings.short
    before, after = at - text.word_start, text.word_end - at

    def around(left: int, right: int) -> NDArray[np.int32]:
        return np.where((before >= left) & (after >= right), np.roll(short[left + right], left), 0)

    rows = [
        around(left, right)
        for left in range(WINDOW + 1)
        for right in range(WINDOW + 1)
        if 0 < left + right <= WINDOW
    ]
    rows.append(np.where(before <= LONGEST_AFFIX, np.roll(substrings.beginning, 1), 0))
    rows.append(np.where(after <= LONGEST_AFFIX, short[np.minimum(after, LONGEST_AFFIX), at], 0))
    return np.stack(rows) + np.arange(len(rows))[:, None] * len(substrings.table)
