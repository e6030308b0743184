"""An infix stands inside its stem: s‹um›ulat."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.operation import Operation
from linguistica_mdl.lexicon.pieces import Pieces, parted


class Infix(Operation):
    follows = False
    label = "‹{}›"

    def join(self, base: str, step: Step) -> str:
        return base[: step.at] + step.text + base[step.at :]

    def unjoin(self, child: str, step: Step) -> str:
        return child[: step.at] + child[step.at + len(step.text) :]

    def join_pieces(self, base: Pieces, step: Step, known: Mapping[str, Pieces]) -> Pieces:
        before, after = parted(base, step.at)
        return (*before, (step.text, step.kind, step.name), *after)

    def fits(self, parent: str, step: Step) -> bool:
        room = len(parent) - len(step.drop) + len(step.add)
        return super().fits(parent, step) and 0 <= step.at < room

    def cuts(self, child: str, step: Step) -> tuple[int, ...]:
        end = step.at + len(step.text)
        return (step.at, end) if step.at else (end,)

    def variant(self, step: Step) -> str:
        """Its place is told as well, and costs a letter."""
        return f"{super().variant(step)}{step.at}"
