"""Which words a lesson recuts: those that it scores otherwise, and that are like a corrected one.

Two changes are alike if they bring in the same morph, or take the same one away.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

import numpy as np

from linguistica_mdl.correcting.baseline import View, weights_of
from linguistica_mdl.correcting.paths import best_cuts
from linguistica_mdl.learned import Lesson
from linguistica_mdl.lexicon.letters import cut_at, cuts_between


def exchanged(old: Sequence[str], new: Sequence[str]) -> tuple[list[str], list[str]]:
    """The morphs that a change of cuts brings in, and those that it takes away."""
    before, after = (set(zip(accumulate(map(len, m)), m, strict=True)) for m in (old, new))
    return [morph for _, morph in after - before], [morph for _, morph in before - after]


class Spreader:
    """A lesson, ready to apply."""

    def __init__(self, lesson: Lesson) -> None:
        self._weights, self._least_support = weights_of(lesson), lesson.least_support
        self._made, self._unmade = set(lesson.made), set(lesson.unmade)

    def recut(
        self, views: Iterable[View], present: Mapping[str, Sequence[str]]
    ) -> Iterator[tuple[str, list[str]]]:
        """The words of the views that get other morphs than their `present` ones."""
        for view in views:
            sheet, support = view.sheet, view.support(self._weights)
            old = sheet.flags(cuts_between(present[word]) for word in sheet.words)
            new = best_cuts(support + view.tendency(self._weights), sheet.length)
            gain = np.sum(support, 1, where=sheet.morphs(new))
            gain -= np.sum(support, 1, where=sheet.morphs(old))
            rows = np.flatnonzero((old != new).any(axis=1) & (gain >= self._least_support))
            for row, flags in zip(rows.tolist(), new[rows, 1:-1].tolist(), strict=True):
                word = sheet.words[row]
                morphs = cut_at(word, [at for at, is_cut in enumerate(flags, 1) if is_cut])
                made, unmade = exchanged(present[word], morphs)
                if not (self._made.isdisjoint(made) and self._unmade.isdisjoint(unmade)):
                    yield word, morphs
