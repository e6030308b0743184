"""Each word as its root and a flat row of steps, and what is left when some steps are undone."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from linguistica_mdl.lexicon.derivation import Affix, Derivation, Kind, Step
from linguistica_mdl.lexicon.operations import OPERATIONS

MorphemeId = tuple[Kind, str]
"""A morpheme's kind and name, whichever allomorph spells it."""

Chain = tuple[MorphemeId, ...]
"""Morphemes from the stem outward."""

_REMEMBERED = 1 << 16


class Build(NamedTuple):
    """A root, and all the steps that make a word of it, the innermost first."""

    root: str
    steps: Affix


class Sides(NamedTuple):
    """The morphemes that work from a stem's start, and those that work from its end."""

    front: Chain
    back: Chain


class Builds(dict[str, Build]):
    """The build of any string under some finished derivations, worked out on first use."""

    def __init__(self, derivations: Mapping[str, Derivation]) -> None:
        self._derivations = derivations

    def __missing__(self, node: str) -> Build:
        origin = self._derivations.get(node)
        if origin is None:
            return Build(node, ())
        build = self[node] = self.derived(*origin)
        return build

    def derived(self, parent: str, affix: Affix) -> Build:
        """The build of `parent` with `affix` attached."""
        root, steps = self[parent]
        return Build(root, steps + affix)


def morpheme_of(step: Step) -> MorphemeId:
    return step.kind, step.name


@lru_cache(_REMEMBERED)
def sides(steps: Affix) -> Sides:
    """Sort steps by side, and forget how they are spelled."""
    front, back = list[MorphemeId](), list[MorphemeId]()
    for step in steps:
        (back if OPERATIONS[step.kind].follows else front).append(morpheme_of(step))
    return Sides(tuple(front), tuple(back))


def rebuilt(root: str, steps: Iterable[Step]) -> str:
    """Spell a root with only some of its steps. A rule that has lost its letters is skipped."""
    for step in steps:
        fitting = step if step.drop in root else step._replace(drop="", add="")
        root = OPERATIONS[step.kind].spell(root, fitting)
    return root
