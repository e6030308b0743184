"""Change a lexicon's derivations, as few as possible, so that its words have the morphs wanted.

A word's stem has one analysis wherever it stands. So a word whose wanted stem is another word
that is cut gets those cuts too. Only a pin overrides that, by making its stem a root.
"""

from collections.abc import Collection, Container, Iterable, Mapping

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.layering import ancestral, derivation_among
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.pieces import Pieces, texts
from linguistica_mdl.lexicon.validity import fault


def roots_of(analyses: Iterable[Pieces]) -> set[str]:
    """The stems and the modifiers, as the lexicon spells them."""
    return {f for pieces in analyses for _, label, f in pieces if label in ("stem", "modifier")}


def grafted(
    word: str, pieces: Pieces, words: Container[str], table: MorphTable
) -> Derivation | None:
    """A valid derivation that gives these morphs, or as nearly as its stem allows.

    Failing the pieces as they are, modifiers become prefixes, and then the stem is as spelled.
    """
    nearest = None
    for way in (pieces, _unmodified(pieces), _unmodified(_as_spelled(pieces))):
        derivation = derivation_among(way, words, table)
        if derivation is None:
            return None
        if not fault({word: derivation}, table.derivations):
            if texts(table.derived(*derivation)) == texts(pieces):
                return derivation
            nearest = nearest or derivation
    return nearest


class Forest:
    """Derivations under change."""

    def __init__(self, derivations: Mapping[str, Derivation], words: Collection[str]) -> None:
        self.derivations, self._words = dict(derivations), words

    def uproot(self, nodes: Iterable[str]) -> None:
        for node in nodes:
            self.derivations.pop(node, None)

    def graft(self, word: str, pieces: Pieces, parents: Container[str] | None = None) -> None:
        """Derive a word anew, from its stem or from one of `parents`, by default any word."""
        self.derivations.pop(word, None)
        table = MorphTable(self.derivations)
        if derivation := grafted(word, pieces, self._words if parents is None else parents, table):
            self.derivations[word] = derivation

    def regrow(self, wanted: Mapping[str, Pieces], recut: Mapping[str, Pieces]) -> None:
        """Give the words that are `recut` their pieces, and keep every other's cuts as `wanted`."""
        self.uproot(root for root in roots_of(recut.values()) if root not in self._words)
        table = MorphTable(self.derivations)
        for word in sorted(wanted, key=len):
            pieces = recut.get(word, wanted[word])
            if table[word] != pieces and texts(table[word]) != texts(pieces):
                self.graft(word, pieces)
                table.pop(word, None)

    def hold(self, pins: Mapping[str, Pieces]) -> None:
        """Derive straight from its stem each pinned word that has lost its cuts, and prune."""
        regrafted: set[str] = set()
        while True:
            self.derivations = ancestral(self.derivations, self._words)
            table = MorphTable(self.derivations)
            broken = [word for word, pieces in pins.items() if table.texts(word) != texts(pieces)]
            if not broken:
                return
            if regrafted.issuperset(broken):
                raise InputError(
                    f"{broken[0]!r} cannot be {' '.join(texts(pins[broken[0]]))!r} beside the "
                    "other annotations; make them agree"
                )
            regrafted.update(broken)
            for word in broken:
                self.graft(word, _unmodified(pins[word]), ())


def _unmodified(pieces: Pieces) -> Pieces:
    """With prefixes in place of the modifiers and their suffixes."""
    stems = (at for at, (_, label, form) in enumerate(pieces) if label == "stem" and form)
    stem = max(stems, default=0)
    return tuple(
        (piece[0], "prefix", piece[0])
        if at < stem and piece[1] in ("stem", "modifier", "suffix")
        else piece
        for at, piece in enumerate(pieces)
    )


def _as_spelled(pieces: Pieces) -> Pieces:
    """With no underlying forms, and so with no infix."""
    stem = max((at for at, (_, label, _) in enumerate(pieces) if label == "stem"), default=0)
    return tuple(
        (text, "stem" if at == stem else "prefix" if at < stem else "suffix", text)
        for at, (text, _, _) in enumerate(pieces)
    )
