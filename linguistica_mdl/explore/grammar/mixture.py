"""Sort sets of features into a few classes, of which each set is a sample."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from typing import TypeVar

import numpy as np

from linguistica_mdl.explore.lexemes.linkage import Floats, Ints

FIRST_CLASSES = 40
MAX_CLASSES = 20
MIN_CLASS_SHARE = 0.015
MAX_OVERLAP = 0.72
"""Two classes are one if the Bhattacharyya coefficient of their features is above this."""

SMOOTHING = 3
"""Each class starts with this many uses, spread over the features as in all the sets."""

FIRST_ROUNDS, LATER_ROUNDS = 10, 1

_Feature = TypeVar("_Feature")


def classify(sets: Sequence[Collection[_Feature]]) -> list[int]:
    """The class of each set, none of which is empty, under a mixture of multinomials.

    There are too many classes at first. The most alike then merge, and so do the smallest.
    """
    if not sets:
        return []
    mixture = _Mixture(sets)
    labels = mixture.refined(mixture.first_labels(), FIRST_ROUNDS)
    while (pair := mixture.next_merge(labels)) is not None:
        labels = mixture.refined(np.where(labels == pair[0], pair[1], labels), LATER_ROUNDS)
    return list(labels.tolist())


class _Mixture:
    """The sets as one row of features, which are numbered from the commonest."""

    def __init__(self, sets: Sequence[Collection[_Feature]]) -> None:
        uses = Counter(chain.from_iterable(sets))
        numbers = {feature: number for number, (feature, _) in enumerate(uses.most_common())}
        self._features = np.array([numbers[feature] for each in sets for feature in each])
        sizes = np.array(list(map(len, sets)))
        self._owners = np.repeat(np.arange(len(sets)), sizes)
        self._starts = np.cumsum(sizes) - sizes
        self._overall = np.bincount(self._features) / len(self._features)

    def first_labels(self) -> Ints:
        """Each set goes with its rarest feature among the commonest."""
        common = np.where(self._features < FIRST_CLASSES, self._features, 0)
        return np.maximum.reduceat(common, self._starts)

    def refined(self, labels: Ints, rounds: int) -> Ints:
        """Move each set to its likeliest class, and number the classes that are left."""
        labels = np.unique(labels, return_inverse=True)[1]
        for _ in range(rounds):
            logs = np.log(self._profiles(labels)).take(self._features, axis=1)
            scores = np.add.reduceat(logs, self._starts, axis=1).T + np.log(np.bincount(labels))
            labels = np.unique(scores.argmax(axis=1), return_inverse=True)[1]
        return labels

    def next_merge(self, labels: Ints) -> tuple[int, int] | None:
        """The most alike classes, or a class that has to go and its nearest, or none."""
        roots, sizes = np.sqrt(self._profiles(labels)), np.bincount(labels)
        overlaps = np.einsum("af,bf->ab", roots, roots)
        np.fill_diagonal(overlaps, -1)
        if overlaps.max() > MAX_OVERLAP:
            return divmod(int(overlaps.argmax()), len(sizes))
        if len(sizes) > MAX_CLASSES or sizes.min() < MIN_CLASS_SHARE * len(labels):
            return int(sizes.argmin()), int(overlaps[sizes.argmin()].argmax())
        return None

    def _profiles(self, labels: Ints) -> Floats:
        """The probability of each feature in each class."""
        shape = labels.max() + 1, len(self._overall)
        cells = np.ravel_multi_index((labels[self._owners], self._features), shape)
        counts = np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)
        totals = counts.sum(axis=1, keepdims=True)
        profiles: Floats = (counts + SMOOTHING * self._overall) / (totals + SMOOTHING)
        return profiles
