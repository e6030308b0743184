"""Analyse words that the lexicon does not hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log2
from typing import NamedTuple

from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import NULL, Affix, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.scoring.prices import Prices

MIN_NEW_ROOT = 3


class Candidate(NamedTuple):
    """A node of the lexicon or a new root, what it takes to give the word, and the bits."""

    stem: str
    affix: Affix
    bits: float


class Analyser:
    """Prices a word as a stem and at most one known affix."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._prices = Prices(lexicon)
        self._uses = Counter(affix for _, affix in lexicon.derivations.values())
        self._nodes = sum(1 for _ in lexicon.nodes())

    def candidates(self, words: Sequence[str], n: int) -> list[list[Candidate]]:
        """Up to `n` analyses of each word, best first; for a seen word, its rivals."""
        return [sorted(self._all(word), key=lambda c: (c.bits, c))[:n] for word in words]

    def _all(self, word: str) -> Iterator[Candidate]:
        lexicon = self._lexicon
        options = [(word, NULL)]
        for cut in range(1, len(word)):
            options.append((word[:cut], (Step("suffix", word[cut:]),)))
            options.append((word[cut:], (Step("prefix", word[:cut]),)))
        present = lexicon.derivations.get(word, (word, NULL)) if word in lexicon else None
        for stem, affix in options:
            if (stem, affix) == present or attach(stem, affix) != word:
                continue
            if not affix:
                yield Candidate(stem, affix, self._prices.spelling_bits(stem))
            elif affix in self._uses and (stem in lexicon or len(stem) >= MIN_NEW_ROOT):
                known = stem in lexicon
                stem_bits = log2(self._nodes) if known else self._prices.spelling_bits(stem)
                yield Candidate(stem, affix, stem_bits + log2(self._nodes / self._uses[affix]))
