"""How one string derives from another, and the edits that heuristics propose."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Kind = Literal["suffix", "prefix", "modifier", "infix", "reduplicant", "change"]


class Step(NamedTuple):
    """One use of a morpheme. The operation of its `kind` says what it does to a parent.

    It may also respell the parent: the `drop` nearest to it becomes `add`. So bak-ing drops "e",
    stopp-ed adds "p", happi-ness turns "y" into "i", and Häus-er turns "a" into "ä".
    """

    kind: Kind
    text: str
    """The allomorph, as it is spelled here."""
    drop: str = ""
    add: str = ""
    morpheme: str = ""
    """The morpheme's name, where that is not `text`."""
    at: int = 0
    """How many of the parent's characters stand before an infix."""

    @property
    def name(self) -> str:
        return self.morpheme or self.text


Affix = tuple[Step, ...]
"""One entry of a signature, innermost step first. Several steps make a complex affix."""

NULL: Affix = ()


class Derivation(NamedTuple):
    """The origin of a node that is not a root."""

    parent: str
    affix: Affix


Family = dict[str, Derivation]
"""The derivations of all that descends from one root, parents first."""


class Edit(NamedTuple):
    """A proposal: give each node this derivation, or make it a root where that is None."""

    move: str
    derivations: Mapping[str, Derivation | None]
