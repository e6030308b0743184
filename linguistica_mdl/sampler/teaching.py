"""Let a user's pinned analyses correct the draft's votes, wherever the same letters meet."""

from collections.abc import Mapping

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.sampler.arrays import GRAM, Floats, Longs
from linguistica_mdl.sampler.substrings import Substrings

EDGE_LETTERS = 6
"""A cut this near to an edge of its word is also described by all that lies between."""

PRIOR = 1.0
"""The precision of the Gaussian prior on each correction, in natural log odds."""


def taught(log_odds: Floats, substrings: Substrings, pins: Mapping[str, Analysis]) -> Floats:
    """Add to each cut's log odds a logistic regression, fitted to the pins, which are certain."""
    text, places, is_cut = substrings.text, [], []
    for word, start, end in zip(text.words, text.starts[:-1], text.starts[1:], strict=True):
        if word in pins:
            places.append(np.arange(start + 1, end))
            is_cut.append(np.isin(text.offsets[places[-1]] - text.offsets[start], pins[word].cuts))
    at, wanted = np.concatenate(places), np.concatenate(is_cut)
    if not len(at):
        return log_odds

    everywhere, size = _surroundings(substrings), len(substrings.length)
    names, features = np.unique(everywhere[:, at], return_inverse=True)
    is_real = names % size > 0

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = log_odds[at] + weights[features].sum(axis=0)
        errors = np.tile(expit(odds) - wanted, len(features))
        slopes = np.bincount(features.ravel(), errors, len(names)) + PRIOR * weights
        nats = np.logaddexp(0, np.where(wanted, -odds, odds)).sum() + PRIOR * weights @ weights / 2
        return float(nats), slopes * is_real

    table = np.zeros(len(everywhere) * size)
    table[names] = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    corrected: Floats = log_odds + sum(table[row] for row in everywhere)
    corrected[at] = np.where(wanted, np.inf, -np.inf)
    return corrected


def _surroundings(substrings: Substrings) -> Longs:
    """For a cut before each position, rows of string numbers, each row in a range of its own.

    They are the letters before it, after it and around it, and the word's beginning and ending.
    """
    text, at = substrings.text, np.arange(len(substrings.text.letters))
    before, after = at - text.word_start, text.word_end - at

    def around(left: Longs | int, right: Longs | int) -> Longs:
        fits = (before >= left) & (after >= right) & (left + right <= EDGE_LETTERS)
        return np.where(fits, substrings.numbers(np.maximum(at - left, 0), left + right), 0)

    sizes = range(GRAM + 1)
    rows = [around(left, right) for left in sizes for right in sizes if 0 < left + right <= GRAM]
    rows += [around(before, 0), around(0, after)]
    return np.stack(rows) + np.arange(len(rows))[:, None] * len(substrings.length)
