"""Sums and maxima over all the ways to cut the words of a sheet.

`scores[row, span]` is what a span adds, in nats, if it is a morph. A way to cut a word is as
probable as exp(the sum of its morphs' scores): a semi-Markov CRF (Sarawagi and Cohen 2004).
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from linguistica_mdl.correcting.keys import Flags, Floats
from linguistica_mdl.correcting.sheets import spans


def best_cuts(scores: Floats, length: int) -> Flags:
    """The cuts of each word with the highest score."""
    rows = np.arange(len(scores))
    best = np.zeros((len(scores), length + 1))
    back = np.zeros(best.shape, np.intp)
    for end in range(1, length + 1):
        ways = best[:, :end] + _ending_at(scores, end)
        back[:, end] = ways.argmax(axis=1)
        best[:, end] = ways[rows, back[:, end]]
    cuts, at = np.zeros(best.shape, np.bool_), np.full(len(scores), length)
    for _ in range(length + 1):
        cuts[rows, at] = True
        at = back[rows, at]
    return cuts


def log_totals(scores: Floats, length: int) -> Floats:
    """For each position, the log of the summed weights of all ways to cut what lies before it."""
    totals = np.zeros((len(scores), length + 1))
    for end in range(1, length + 1):
        totals[:, end] = np.logaddexp.reduce(totals[:, :end] + _ending_at(scores, end), axis=1)
    return totals


def chances(scores: Floats, length: int) -> tuple[Floats, Floats, Floats]:
    """Each word's log total, the chance of a cut at each position, and of each span as a morph."""
    totals, (starts, ends) = log_totals(scores, length), spans(length)
    morphs = np.exp(totals[:, starts] + scores - totals[:, ends])
    cuts = np.zeros(totals.shape)
    cuts[:, length] = 1
    for end in range(length, 0, -1):
        last = _ending_at(morphs, end)
        last *= cuts[:, end, None]
        cuts[:, :end] += last
    return totals[:, length], cuts, morphs


def path_score(scores: Floats, positions: Sequence[int]) -> float:
    """From one word's scores, that of the morphs between these positions."""
    return sum(float(scores[_first_span(end) + start]) for start, end in pairwise(positions))


def _first_span(end: int) -> int:
    return end * (end - 1) // 2


def _ending_at(values: Floats, end: int) -> Floats:
    first = _first_span(end)
    return values[:, first : first + end]
