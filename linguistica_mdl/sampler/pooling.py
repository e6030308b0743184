"""Let the places that are spelled alike share their votes for a cut.

A chain weighs each word's stem and affixes, and errs word by word. The letters beside a cut are a
second witness: where nearly all words are cut after `ler`, one that is not has probably slipped.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import repeat
from typing import Any

import numpy as np

from linguistica_mdl.sampler.arrays import Floats, Longs
from linguistica_mdl.sampler.substrings import Substrings
from linguistica_mdl.sampler.task import Task


def pooled(shares: Floats, task: Task, each: Callable[..., Iterable[Any]] = map) -> Floats:
    """Average each position's share with the mean shares in its surroundings of each shape.

    Each round after the first takes those means over the verdicts of the one before. `each` is
    `map`, or a thread pool's.
    """
    search, substrings = task.search, task.inventory.substrings
    text = substrings.text
    inner = np.flatnonzero(np.arange(len(shares)) > text.word_start)
    edges = text.word_start[inner], text.word_end[inner]
    pools = list(each(partial(_Pools, substrings, inner, edges), search.surroundings))
    average = own = shares[inner]
    # A common word is more often an exception.
    weight = np.repeat(
        search.own_weight + search.own_weight_slope * task.commonness, text.lengths - 1
    )
    for done in range(search.pooling_rounds):
        verdicts = own
        if done:
            verdicts = 1 / (1 + np.exp(search.verdict_slope * (search.enough_votes - average)))
        means = sum(each(_Pools.means, pools, repeat(verdicts)))
        average = (weight * own + means / len(pools)) / (weight + 1)
    result = np.zeros(len(shares))
    result[inner] = average
    return result


class _Pools:
    """Positions, sorted by so many letters before and after, or as many as the word has."""

    def __init__(
        self, substrings: Substrings, at: Longs, edges: tuple[Longs, Longs], shape: tuple[int, int]
    ) -> None:
        before, after = shape
        start = np.maximum(at - before, edges[0])
        strings = substrings.numbers(start, np.minimum(at + after, edges[1]) - start)
        self._keys, self._alone = strings * (before + 1) + at - start, np.flatnonzero(strings == 0)
        self._sizes = np.maximum(np.bincount(self._keys), 1)

    def means(self, values: Floats) -> Floats:
        means: Floats = (np.bincount(self._keys, values) / self._sizes)[self._keys]
        means[self._alone] = values[self._alone]
        return means
