"""What no edit may do: break a pin, use a forbidden affix, or cut inside a letter."""

from collections.abc import Iterable, Mapping

from linguistica_mdl.lexicon.affixes import written_step
from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.lexicon.pins import pinned_derivations
from linguistica_mdl.lexicon.settings import Settings


class Constraints:
    """The search enforces these. A heuristic may ask first, so as not to waste a whole edit.

    `letters` is None where every character is a letter.
    """

    def __init__(self, words: Iterable[str], settings: Settings, letters: Letters | None) -> None:
        self.pinned = pinned_derivations(words, settings)
        self.known = [written_step(affix) for affix in settings.known_affixes]
        self.forbidden = {written_step(affix)[:2] for affix in settings.forbidden_affixes}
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
            # A forbidden affix would also make the same cut as the stem of what it attached to.
            as_stem = ("prefix" if step.kind == "suffix" else "suffix", form)
            if step[:2] in self.forbidden or as_stem in self.forbidden:
                return False
            form = step.apply(form)
            if self.letters:
                cut = len(form) - len(step.text) if step.kind == "suffix" else len(step.text)
                if cut not in self.letters.cuts(form):
                    return False
        return True
