"""A modifier is the first part of a compound, and keeps its own cuts: work-s=man."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.operation import Tariff
from linguistica_mdl.lexicon.operations.prefix import Prefix
from linguistica_mdl.lexicon.pieces import Pieces


class Modifier(Prefix):
    label = "{}="
    is_word = True

    def join_pieces(self, base: Pieces, step: Step, known: Mapping[str, Pieces]) -> Pieces:
        inner = known[step.text]
        own = [(text, step.kind if label == "stem" else label, form) for text, label, form in inner]
        return (*own, *base)

    def entry_bits(self, name: str, tariff: Tariff) -> float:
        return tariff.word_bits(name)
