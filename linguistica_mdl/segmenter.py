"""Cut words as they are typed, seen in learning or not, by a finished lexicon."""

from collections.abc import Container, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import TYPE_CHECKING

from linguistica_mdl.lexicon.affixes import bare, signature_name
from linguistica_mdl.lexicon.analysis import Analysis, analysis_of
from linguistica_mdl.lexicon.constraints import Constraints
from linguistica_mdl.lexicon.derivation import NULL, Affix, Derivation
from linguistica_mdl.lexicon.letters import (
    MAX_WORD_LETTERS,
    cut_at,
    cuts_between,
    parts,
    typed_cuts,
)
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.pieces import Pieces, texts
from linguistica_mdl.lexicon.precedents import Precedents
from linguistica_mdl.sampler.settings import Code

if TYPE_CHECKING:
    from linguistica_mdl.sampler.decoder import Candidate, Decoder

PATHS_AN_ANALYSIS = 5
"""Candidates asked for to get one analysis, since some break a ban or repeat another's cuts."""

MAX_NAMED_AFFIXES = 100
"""An analysis names this much of its signature, since every sister word repeats the name."""

Guesses = dict[str, "list[Candidate]"]


class Segmenter:
    """Looks words up, and asks the analyser once a batch about those that it cannot find."""

    def __init__(self, lexicon: Lexicon, seen: Container[str], code: Code) -> None:
        self._code = code
        self._lexicon = lexicon
        self._seen = seen
        self._table = MorphTable(lexicon.derivations)
        self._signature_names: dict[str, str] = {}

    def segment(self, words: Sequence[str]) -> list[list[str]]:
        """Each word's morphs, which spell it as typed."""
        folded, guesses = self._looked_up(words)
        return list(map(self._morphs, words, folded, repeat(guesses)))

    def segment_one(self, typed: str) -> list[str]:
        """The same for one word, with less ado."""
        word = self._lexicon.settings.fold(typed)
        return self._morphs(typed, word, self._chosen(self._unseen(word)))

    def analyse(self, words: Sequence[str]) -> list[Analysis]:
        """Each word's labelled analysis."""
        folded, guesses = self._looked_up(words)
        return [self._analysis(*pair, guesses) for pair in zip(words, folded, strict=True)]

    def alternatives(self, words: Sequence[str], n: int) -> list[list[Analysis]]:
        """Up to `n` analyses of each word with different cuts, the chosen one first."""
        folded, guesses = self._looked_up(words)
        open_parts = (p for w in folded if _is_cuttable(w) for p in self._parts(w)[::2])
        rivals = self._guesses(list(dict.fromkeys(open_parts)), n)
        results = []
        for typed, word in zip(words, folded, strict=True):
            pieces = self._parts(word)[::2]
            chosen = {part: guesses[part] for part in pieces if part in guesses}
            swaps = [(c.bits - rivals[p][0].bits, p, c) for p in pieces for c in rivals.get(p, ())]
            by_cuts: dict[tuple[int, ...], Analysis] = {}
            for choice in [chosen, *(chosen | {part: [c]} for _, part, c in sorted(swaps))]:
                analysis = self._analysis(typed, word, choice)
                by_cuts.setdefault(tuple(morph.end for morph in analysis.morphs), analysis)
            results.append(list(by_cuts.values())[:n])
        return results

    def origins(self, *words: str) -> dict[str, tuple[str, Affix]]:
        """The stem and affix chosen for each part of some folded words; a root has NULL."""
        _, guesses = self._looked_up(words)
        return {p: self._origin(p, guesses) for word in words for p in self._parts(word)[::2]}

    def rivals(self, word: str, n: int) -> "list[Candidate]":
        """The analyser's best for a folded word, within the bans but whatever its pin."""
        [found] = self.analyser.candidates([word], n)
        return [c for c in found if self._constraints.is_possible(Derivation(c.stem, c.affix))]

    @cached_property
    def analyser(self) -> "Decoder":
        """Built on first need, since most batches hold seen words only."""
        from linguistica_mdl.sampler.decoder import Decoder

        return Decoder(self._lexicon, self._code, self._precedents.named)

    @cached_property
    def _precedents(self) -> Precedents:
        return Precedents(self._lexicon)

    @cached_property
    def _constraints(self) -> Constraints:
        """Letters are always checked: a new word may hold marks though the corpus had none."""
        return Constraints(
            self._lexicon.settings.corrections, self._lexicon.derivations, self._lexicon.letters
        )

    def _looked_up(self, words: Sequence[str]) -> tuple[list[str], Guesses]:
        folded, known = list(map(self._lexicon.settings.fold, words)), self._lexicon.counts
        unseen = chain.from_iterable(self._unseen(word) for word in folded if word not in known)
        return folded, self._chosen(list(dict.fromkeys(unseen)))

    def _unseen(self, word: str) -> list[str]:
        """The parts of a folded word that the lexicon lacks."""
        lexicon = self._lexicon
        if word in lexicon.counts or not _is_cuttable(word):
            return []
        if word.isalpha():
            return [] if word in lexicon.fanout else [word]
        return [part for part in parts(word)[::2] if part not in lexicon]

    def _chosen(self, unseen: Sequence[str]) -> Guesses:
        """The best guess, if any, for each of some parts that the lexicon lacks."""
        guesses = self._guesses(unseen, 1)
        if guesses and self._precedents:
            guesses |= self._marked_guesses(guesses)
        return guesses

    def _marked_guesses(self, guesses: Guesses) -> Guesses:
        """The words that read better with an infix, a copy or a change, which no analyser knows.

        Such a step is undone where that leaves a known word. Failing that, one that is usual in
        words of this shape is undone, and the analyser is asked about what is left.
        """
        precedents, words = self._precedents, self._lexicon.counts
        best = {word: found[0] for word, found in guesses.items() if found}
        readings, peeled = {}, {}
        for word, (stem, affix, _) in best.items():
            if reading := precedents.reading(Derivation(stem, affix)):
                readings[word] = reading
            elif stem not in words and (reading := precedents.peeled(word)).affix:
                readings[word] = peeled[word] = reading
        inner = self._guesses([rest for rest, _ in peeled.values() if rest not in self._lexicon], 1)
        for word, (rest, outer) in peeled.items():
            if found := inner.get(rest):
                readings[word] = Derivation(found[0].stem, found[0].affix + outer)
        return {
            word: [best[word]._replace(stem=reading.parent, affix=reading.affix)]
            for word, reading in readings.items()
            if self._constraints.allows(word, reading)
        }

    def _guesses(self, words: Sequence[str], n: int) -> Guesses:
        if not words or not self._lexicon.counts:
            return {}
        if n == 1 and not self._lexicon.settings.forbidden_affixes:
            return dict(zip(words, self.analyser.candidates(words, 1), strict=True))
        allows = self._constraints.allows
        found = self.analyser.candidates(words, n * PATHS_AN_ANALYSIS)
        return {
            word: [c for c in best if allows(word, Derivation(*c[:2]) if c.affix else None)]
            for word, best in zip(words, found, strict=True)
        }

    def _morphs(self, typed: str, word: str, guesses: Guesses) -> list[str]:
        if word == typed and (guessed := guesses.get(word)):
            stem, affix, _ = guessed[0]
            return texts(self._table.derived(stem, affix))
        if word == typed and word in self._lexicon.counts:
            return texts(self._table[word])
        return texts(_as_typed(typed, word, self._pieces(word, guesses)))

    def _parts(self, word: str) -> list[str]:
        return [word] if word in self._lexicon.counts or not _is_cuttable(word) else parts(word)

    def _origin(self, part: str, guesses: Guesses) -> tuple[str, Affix]:
        if guessed := guesses.get(part):
            return guessed[0].stem, guessed[0].affix
        return self._lexicon.derivations.get(part, (part, NULL))

    def _pieces(self, word: str, guesses: Guesses) -> Pieces:
        pieces: Pieces = ()
        for place, part in enumerate(self._parts(word)):
            stem, affix = (part, NULL) if place % 2 else self._origin(part, guesses)
            pieces += self._table.derived(stem, affix) if affix else ((part, "stem", part),)
        return pieces

    def _analysis(self, typed: str, word: str, guesses: Guesses) -> Analysis:
        flat = analysis_of(_as_typed(typed, word, self._pieces(word, guesses)))
        derivation: tuple[Derivation, ...] = ()
        for part in self._parts(word)[::2]:
            stem, affix = self._origin(part, guesses)
            if affix:
                layers = (*self._table.layers(stem), Derivation(stem, affix))
                derivation, (stem, affix) = derivation + layers, layers[0]
        signature = self._signature_name(stem, affix)
        seen = word in self._seen
        return Analysis(typed, flat.morphs, stem, signature, seen, flat.forms, derivation)

    def _signature_name(self, stem: str, affix: Affix) -> str:
        if stem not in self._lexicon:
            return signature_name([bare(affix)])
        if stem not in self._signature_names:
            signature = self._lexicon.signature(stem)
            more = ".…" if len(signature) > MAX_NAMED_AFFIXES else ""
            self._signature_names[stem] = signature_name(signature[:MAX_NAMED_AFFIXES]) + more
        return self._signature_names[stem]


def _is_cuttable(word: str) -> bool:
    return 0 < len(word) <= MAX_WORD_LETTERS


def _as_typed(typed: str, word: str, pieces: Pieces) -> Pieces:
    """The same pieces in the typed spelling. Two cuts may fall together there."""
    spelled = [typed]
    if len(pieces) > 1:
        spelled = cut_at(typed, typed_cuts(typed, word, cuts_between(texts(pieces))))
    return tuple((text, *piece[1:]) for text, piece in zip(spelled, pieces, strict=True) if text)
