"""What no edit may do: break a pin, use a forbidden affix, or cut inside a letter."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.corrections import Corrections
from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.lexicon.operations import OPERATIONS


class Constraints:
    """The search enforces these. A heuristic may ask first, so as not to waste a whole edit.

    A pin keeps its `present` derivation. `letters` is None where every character is a letter.
    """

    def __init__(
        self, corrections: Corrections, present: Mapping[str, Derivation], letters: Letters | None
    ) -> None:
        self.pinned = {word: present.get(word) for word in corrections.words}
        self.known = corrections.known
        self.forbidden = {step[:2] for step in corrections.forbidden}
        # A forbidden prefix would make the same cut if it came back as a modifier.
        self.forbidden |= {("modifier", text) for kind, text in self.forbidden if kind == "prefix"}
        self.letters = letters
        self.is_empty = not (self.pinned or self.forbidden or letters)

    def allows_all(self, derivations: Mapping[str, Derivation | None]) -> bool:
        """Whether a whole edit is allowed."""
        return self.is_empty or all(map(self.allows, derivations, derivations.values()))

    def allows(self, node: str, derivation: Derivation | None) -> bool:
        """Whether `node` may have this derivation, or be a root where that is None."""
        if node in self.pinned:
            return derivation == self.pinned[node]
        return derivation is None or self.is_possible(derivation)

    def is_possible(self, derivation: Derivation) -> bool:
        """Whether it avoids the forbidden affixes and cuts between letters, pins aside."""
        form = derivation.parent
        for step in derivation.affix:
            operation = OPERATIONS[step.kind]
            if self.forbidden:
                # A forbidden affix would also make the same cut as the stem of what it attached to.
                as_stem = ("prefix" if step.kind == "suffix" else "suffix", form)
                if step[:2] in self.forbidden or as_stem in self.forbidden:
                    return False
            form = operation.spell(form, step)
            for cut in operation.cuts(form, step):
                if self.letters and cut not in self.letters.cuts(form):
                    return False
        return True
