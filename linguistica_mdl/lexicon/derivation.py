"""How one string derives from a shorter one, and the edits that heuristics propose."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Kind = Literal["suffix", "prefix", "modifier"]


class Step(NamedTuple):
    """One suffix, prefix or compound modifier.

    A suffix may respell the end of its parent: `drop` is taken off and `add` is put on, so
    bak-ing drops "e", stopp-ed adds "p", and happi-ness drops "y" and adds "i".
    """

    kind: Kind
    text: str
    drop: str = ""
    add: str = ""

    def apply(self, parent: str) -> str:
        """Spell the string that this step derives from `parent`."""
        if self.kind == "suffix":
            return parent.removesuffix(self.drop) + self.add + self.text
        return self.text + parent


Affix = tuple[Step, ...]
"""One entry of a signature, innermost step first. Several steps make a complex affix."""

NULL: Affix = ()


class Derivation(NamedTuple):
    """The origin of a node that is not a root."""

    parent: str
    affix: Affix


class Edit(NamedTuple):
    """A proposal: give each node this derivation, or make it a root where that is None."""

    move: str
    derivations: Mapping[str, Derivation | None]
