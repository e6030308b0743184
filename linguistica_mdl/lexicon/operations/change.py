"""A change respells its stem and adds no morph: sing, sang."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.operation import Operation
from linguistica_mdl.lexicon.pieces import Pieces


class Change(Operation):
    follows = True
    label = "(change)"

    def join(self, base: str, step: Step) -> str:
        return base

    def unjoin(self, child: str, step: Step) -> str:
        return child

    def join_pieces(self, base: Pieces, step: Step, known: Mapping[str, Pieces]) -> Pieces:
        return base

    def fits(self, parent: str, step: Step) -> bool:
        return not step.name and step.drop != step.add and step.drop in parent

    def cuts(self, child: str, step: Step) -> tuple[int, ...]:
        return ()
