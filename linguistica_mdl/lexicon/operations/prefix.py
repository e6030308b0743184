"""A prefix stands before its stem: un-tie."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.operation import Operation
from linguistica_mdl.lexicon.pieces import Pieces


class Prefix(Operation):
    follows = False
    label = "{}-"

    def join(self, base: str, step: Step) -> str:
        return step.text + base

    def unjoin(self, child: str, step: Step) -> str:
        return child[len(step.text) :]

    def join_pieces(self, base: Pieces, step: Step, known: Mapping[str, Pieces]) -> Pieces:
        return ((step.text, step.kind, step.name), *base)
