"""Read a node's derivation off as the morphs that spell it."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.analysis import Analysis, analysis_of
from linguistica_mdl.lexicon.derivation import Affix, Derivation
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.pieces import Pieces, texts


class MorphTable(dict[str, Pieces]):
    """The pieces of any string under some finished derivations, worked out on first use."""

    def __init__(self, derivations: Mapping[str, Derivation]) -> None:
        self.derivations = derivations

    def __missing__(self, node: str) -> Pieces:
        derivation = self.derivations.get(node)
        if derivation is None:
            return ((node, "stem", node),)
        pieces = self[node] = self.derived(*derivation)
        return pieces

    def derived(self, parent: str, affix: Affix) -> Pieces:
        """The pieces of `parent` with `affix` attached."""
        pieces = self[parent]
        for step in affix:
            operation = OPERATIONS[step.kind]
            if step.drop or step.add:
                pieces = operation.respelled_pieces(pieces, step)
            pieces = operation.join_pieces(pieces, step, self)
        return pieces

    def layers(self, node: str) -> tuple[Derivation, ...]:
        """The derivations from the root of `node` out to it."""
        origin = self.derivations.get(node)
        return (*self.layers(origin.parent), origin) if origin else ()

    def analysis(self, node: str) -> Analysis:
        """A node's analysis, with its layers."""
        return analysis_of(self[node])._replace(derivation=self.layers(node))

    def texts(self, node: str) -> list[str]:
        """The morphs alone."""
        return texts(self[node])
