"""Take the inflection off a word, given which morphemes inflect."""

from collections.abc import Iterable
from typing import NamedTuple

from linguistica_mdl.explore.builds import Build, MorphemeId, morpheme_of, rebuilt
from linguistica_mdl.lexicon.derivation import Affix, Kind, Step

INNER_KINDS: frozenset[Kind] = frozenset({"infix", "reduplicant", "change"})
"""These always count as inflection."""


class Parse(NamedTuple):
    """A stem, which keeps its derivational affixes, and the steps that inflect it."""

    stem: str
    inflection: Affix


class Parser:
    """A suffix inflects only outside all that derive, and a prefix anywhere, as in auf-ge-macht."""

    def __init__(self, inflecting: Iterable[MorphemeId]) -> None:
        self._inflecting = frozenset(inflecting)
        self._parted: dict[Affix, tuple[Affix, Affix]] = {}

    def inflects(self, morpheme: MorphemeId) -> bool:
        return morpheme in self._inflecting or morpheme[0] in INNER_KINDS

    def parse(self, build: Build) -> Parse:
        root, steps = build
        parted = self._parted.get(steps)
        if parted is None:
            parted = self._parted[steps] = self._part(steps)
        return Parse(rebuilt(root, parted[0]), parted[1])

    def _part(self, steps: Affix) -> tuple[Affix, Affix]:
        kept, taken, is_outer = list[Step](), list[Step](), True
        for step in reversed(steps):
            inflects = self.inflects(morpheme_of(step))
            if step.kind == "suffix":
                inflects = is_outer = is_outer and inflects
            (taken if inflects else kept).append(step)
        return tuple(reversed(kept)), tuple(reversed(taken))
