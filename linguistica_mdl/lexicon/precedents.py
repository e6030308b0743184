"""What a finished lexicon has done to its own words, for use on new ones.

Everything here is read off the lexicon, so a saved model treats new words the same for good.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache

from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphemes import morphemes
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.undoing import Peeler, Undoer, is_marked, rank, uses

_REMEMBERED = 1 << 12


class Precedents:
    """The morphemes' names, and the marked steps: infixes, copies, and unusual changes."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._words = lexicon, lexicon.counts
        affixes = {affix for _, affix in lexicon.derivations.values()}
        self._is_joined = any(step.morpheme for affix in affixes for step in affix)
        unusual = {a for a in affixes if any(s.drop or is_marked("", s) for s in a)}
        origins = [origin for origin in lexicon.derivations.values() if origin.affix in unusual]
        hosts = [(host, step) for host, step in uses(origins) if is_marked(host, step)]
        self._marked = {step for _, step in hosts}
        self._shortest = min((len(host) for host, _ in hosts), default=0)
        company = [affix for affix in unusual if not self._marked.isdisjoint(affix)]
        depth = max(map(len, company), default=0) + 1
        self._undoer = Undoer(self._marked, (step for affix in company for step in affix), depth)

    def __bool__(self) -> bool:
        """Whether the lexicon has any marked step."""
        return bool(self._marked)

    def named(self, affix: Affix) -> Affix:
        """The same steps, each under the name of the morpheme whose allomorph it is."""
        names = self._names
        if not names:
            return affix
        return tuple(_renamed(step, names.get(step[:2], step.morpheme)) for step in affix)

    def reading(self, guess: Derivation) -> Derivation | None:
        """A way to the same word from a known one through a marked step, if that is better."""
        readings = [guess] if self._is_host(guess.parent) else []
        for inner in range(len(guess.affix) + 1):
            form, outer = attach(guess.parent, guess.affix[:inner]), guess.affix[inner:]
            for parent, affix in self._undoer.readings(form, self._is_host):
                readings.append(Derivation(parent, affix + outer))
        best = max(readings, key=lambda reading: rank(reading, self._words), default=guess)
        return best if best != guess and self._undoer.is_marked(best.affix) else None

    def peeled(self, word: str) -> Derivation:
        """Undo the marked steps that most words of the same shape hold, one of each kind."""
        affix: Affix = ()
        while found := [
            (parent, step)
            for parent, step in self._usual(word)
            if len(parent) >= self._shortest and all(step.kind != done.kind for done in affix)
        ]:
            word, step = min(found, key=lambda pair: (len(pair[0]), pair))
            affix = (step, *affix)
        return Derivation(word, affix)

    def _is_host(self, form: str) -> bool:
        return len(form) >= self._shortest and form in self._words

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        """An allomorph of two morphemes goes to the one that uses it more."""
        if not self._is_joined:
            return {}
        listed = sorted(
            (count, kind, text, name)
            for kind, name, allomorphs in morphemes(self._lexicon.derivations)
            for text, count in allomorphs.items()
            if not OPERATIONS[kind].copies
        )
        names = {(kind, text): name for _, kind, text, name in listed}
        return {key: name for key, name in names.items() if name != key[1]}

    @cached_property
    def _usual(self) -> Peeler:
        table, peeler = MorphTable(self._lexicon.derivations), Peeler(self._marked)
        votes: Counter[Step] = Counter()
        for word in self._words:
            for parent, step in peeler(word):
                if len(parent) >= self._shortest:
                    holds = step in _steps(table.layers(word))
                    votes[_pattern(step)] += 1 if holds else -1
        return Peeler(step for step in self._marked if votes[_pattern(step)] > 0)


@lru_cache(_REMEMBERED)
def _renamed(step: Step, name: str) -> Step:
    return step._replace(morpheme=name)


def _steps(layers: tuple[Derivation, ...]) -> Iterator[Step]:
    return (step for _, affix in layers for step in affix)


def _pattern(step: Step) -> Step:
    """All copies of one length are one pattern."""
    return OPERATIONS[step.kind].adapted(step, "." * len(step.text))
