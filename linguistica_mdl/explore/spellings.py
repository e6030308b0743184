"""Find affixes as a user writes them, by any of their allomorphs."""

from collections import defaultdict

from linguistica_mdl.explore.names import surface
from linguistica_mdl.lexicon.affixes import affix_label, affix_name, bare
from linguistica_mdl.lexicon.derivation import NULL, Affix
from linguistica_mdl.lexicon.lexicon import Lexicon


class Spellings:
    """Knows each affix, and each part of a complex one, by its label and its name."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._fold = lexicon.settings.fold
        self._affixes: defaultdict[str, set[Affix]] = defaultdict(set)
        used = {affix for _, affix in lexicon.derivations.values()}
        parts = {(step,) for affix in used for step in affix}
        for affix in used | parts | {NULL}:
            for spelled in (affix, surface(affix)):
                for written in (affix_label(spelled), affix_name(spelled)):
                    self._affixes[written].add(bare(affix))

    def affixes(self, written: str) -> set[Affix]:
        """What `-ler`, `ler`, `un-` or `er+s` may stand for, as a signature lists it."""
        return self._affixes.get(written) or self._affixes.get(self._fold(written), set())
