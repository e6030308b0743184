"""What every operation knows: how it spells a word, which letters it owns, and what it costs."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Protocol

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.pieces import Pieces, respelled, spelling


class Tariff(Protocol):
    """The prices from which an operation works out its own."""

    def spelling_bits(self, text: str) -> float:
        """Spell a string letter by letter."""

    def word_bits(self, text: str) -> float:
        """Point to a word, or spell a string that is none."""


class Operation(ABC):
    """A step first respells its parent, from the operation's own end, and then joins it."""

    follows: bool
    """Whether it works from the parent's end, and is written after it."""

    label: str
    """How a morpheme is written on its own, as a format for its name."""

    copies = False
    """Whether its letters come from the parent."""

    is_word = False
    """Whether its text is a string with an analysis of its own, which the step brings in."""

    @abstractmethod
    def join(self, base: str, step: Step) -> str:
        """Add the step's letters to a parent that is already respelled."""

    @abstractmethod
    def unjoin(self, child: str, step: Step) -> str:
        """`child` without the letters in the step's place, whatever they are."""

    @abstractmethod
    def join_pieces(self, base: Pieces, step: Step, known: Mapping[str, Pieces]) -> Pieces:
        """`join`, saying who owns each letter. `known` has the pieces of any other string."""

    def spell(self, parent: str, step: Step) -> str:
        """The string that `step` derives from `parent`."""
        if step.drop or step.add:
            start = self.change_start(parent, step.drop)
            parent = parent[:start] + step.add + parent[start + len(step.drop) :]
        return self.join(parent, step)

    def undo(self, child: str, step: Step) -> str | None:
        """The parent from which `step` derives `child`, if any. A lost letter was at the edge."""
        parent = self.unjoin(child, step)
        if step.drop or step.add:
            start = self.change_start(parent, step.add)
            if start < 0:
                return None
            parent = parent[:start] + step.drop + parent[start + len(step.add) :]
        is_parent = parent and self.fits(parent, step) and self.spell(parent, step) == child
        return parent if is_parent else None

    def respelled_pieces(self, parent: Pieces, step: Step) -> Pieces:
        """The parent's pieces as `join_pieces` takes them from a step with a spelling rule."""
        start = self.change_start(spelling(parent), step.drop)
        return respelled(parent, start, start + len(step.drop), step.add)

    def change_start(self, parent: str, drop: str) -> int:
        """Where the nearest `drop` stands in the parent, or -1."""
        return parent.rfind(drop) if self.follows else parent.find(drop)

    def fits(self, parent: str, step: Step) -> bool:
        """Whether the step is well formed, and can apply to this parent."""
        return bool(step.text) and step.drop in parent

    def adapted(self, step: Step, parent: str) -> Step:
        """The step that does to `parent` what this one did to its own."""
        return step

    def cuts(self, child: str, step: Step) -> tuple[int, ...]:
        """The offsets at which the step cuts the string that it derived."""
        return (len(child) - len(step.text) if self.follows else len(step.text),)

    def entry_bits(self, name: str, tariff: Tariff) -> float:
        """The morpheme's entry in the affix list."""
        return tariff.spelling_bits(name)

    def variant(self, step: Step) -> str:
        """What a reader who knows the morpheme must still be told to spell it: the allomorph."""
        return step.text if step.morpheme and step.morpheme != step.text else ""
