"""The word's template: the slot of each morpheme, counted from the stem outward on its side."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate, count, pairwise

from linguistica_mdl.explore.builds import CHANGE, Chain, MorphemeId, Pattern

MIN_GAIN = 0.015
"""A further slot has to put this many pairs of affixes in order, for each word."""

HABIT_WEIGHT = 0.05
"""How far a morpheme is drawn to its usual place, beside one neighbour that is in order."""

MAX_SWEEPS = 8

_Neighbours = defaultdict[MorphemeId, Counter[MorphemeId]]


def slots(words: Iterable[Pattern]) -> dict[MorphemeId, int]:
    """Each side has as few slots as keep most affixes in a higher slot than the one inside them.

    The modifiers of compounds are not affixes, and have no slot.
    """
    fronts, backs = Counter[Chain](), Counter[Chain]()
    for pattern, number in Counter(words).items():
        front, back = pattern.sides
        fronts[tuple(morpheme for morpheme in front if morpheme[0] != "modifier")] += number
        backs[tuple(morpheme for morpheme in back if morpheme != CHANGE)] += number
    return _Side(fronts).best() | _Side(backs).best()


class _Side:
    """Which morphemes stand directly inside and outside of which."""

    def __init__(self, chains: Mapping[Chain, int]) -> None:
        self._inner: _Neighbours = defaultdict(Counter)
        self._outer: _Neighbours = defaultdict(Counter)
        self._words = sum(chains.values())
        uses = Counter[MorphemeId]()
        for chain, number in chains.items():
            for morpheme in chain:
                uses[morpheme] += number
            for inner, outer in pairwise(chain):
                if inner != outer:
                    self._inner[outer][inner] += number
                    self._outer[inner][outer] += number
        self._morphemes = sorted(uses, key=lambda morpheme: (-uses[morpheme], morpheme))
        self._pairs = {m: self._inner[m].total() + self._outer[m].total() for m in uses}
        self._habits = {m: self._inner[m].total() / max(self._pairs[m], 1) for m in uses}
        """From 0, for one that has only affixes outside it, to 1."""

    def best(self) -> dict[MorphemeId, int]:
        """Add slots while each pays, and number those that are in use."""
        best = self._placed(1)
        for size in count(2):
            places = self._placed(size)
            if self._in_order(places) - self._in_order(best) <= MIN_GAIN * self._words:
                break
            best = places
        numbers = {place: number for number, place in enumerate(sorted(set(best.values())), 1)}
        return {morpheme: numbers[place] for morpheme, place in best.items()}

    def _in_order(self, places: Mapping[MorphemeId, int]) -> int:
        return sum(
            number
            for outer, inners in self._inner.items()
            for inner, number in inners.items()
            if places[inner] < places[outer]
        )

    def _placed(self, size: int) -> dict[MorphemeId, int]:
        """Start from the usual places, and move each morpheme in turn to its best one."""
        places = {m: round(self._habits[m] * (size - 1)) for m in self._morphemes}
        for _ in range(MAX_SWEEPS):
            before = dict(places)
            for morpheme in self._morphemes:
                places[morpheme] = self._best_place(morpheme, places, size)
            if places == before:
                break
        return places

    def _best_place(self, morpheme: MorphemeId, places: Mapping[MorphemeId, int], size: int) -> int:
        changes = [0] * (size + 1)
        for inner, number in self._inner[morpheme].items():
            changes[places[inner] + 1] += number
        for outer, number in self._outer[morpheme].items():
            changes[places[outer]] -= number
        gains, usual = list(accumulate(changes)), self._habits[morpheme] * (size - 1)
        pull = HABIT_WEIGHT * self._pairs[morpheme]
        return max(range(size), key=lambda place: gains[place] - pull * abs(place - usual))
