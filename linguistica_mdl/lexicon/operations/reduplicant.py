"""A reduplicant copies the start of its stem: su~sulat."""

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.operation import Tariff
from linguistica_mdl.lexicon.operations.prefix import Prefix

COPY = "RED"
"""The name of the morpheme, whose allomorphs are all the copies."""


class Reduplicant(Prefix):
    label = "{}~"
    copies = True

    def adapted(self, step: Step, parent: str) -> Step:
        return step._replace(text=parent[: len(step.text)], morpheme=COPY)

    def fits(self, parent: str, step: Step) -> bool:
        is_copy = parent.startswith(step.text) and step.morpheme == COPY
        return super().fits(parent, step) and is_copy

    def entry_bits(self, name: str, tariff: Tariff) -> float:
        """It has no letters of its own."""
        return 0.0

    def variant(self, step: Step) -> str:
        """How much is copied, which costs a letter."""
        return str(len(step.text))
