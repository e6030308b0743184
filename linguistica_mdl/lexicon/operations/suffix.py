"""A suffix follows its stem: walk-ed."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.operation import Operation
from linguistica_mdl.lexicon.pieces import Pieces


class Suffix(Operation):
    follows = True
    label = "-{}"

    def join(self, base: str, step: Step) -> str:
        return base + step.text

    def unjoin(self, child: str, step: Step) -> str:
        return child[: -len(step.text)]

    def join_pieces(self, base: Pieces, step: Step, known: Mapping[str, Pieces]) -> Pieces:
        return (*base, (step.text, step.kind, step.name))
