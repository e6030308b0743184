"""Which characters are vowels, learned from how they alternate, and what an affix sees of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import fsum, isqrt, log2
from typing import NamedTuple

from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.measure.codes import multinomial_bits

SAMPLE_WORDS = 2500
"""About this many words, evenly spread over the sorted list, settle the vowels."""

MOST_CHARACTERS = 100
"""Only the commonest can be vowels, which keeps a script of thousands of signs quick."""

_REMEMBERED, _NEAR = 1 << 16, 3


class Edge(NamedTuple):
    """One end of a host, as the affix that attaches there sees it. A missing vowel is empty."""

    letter: str
    vowel: str
    """The nearest, which may be `letter` itself."""
    harmonic: str
    """The nearest vowel that is not neutral."""


Site = tuple[Edge, Step]
"""One use of a morpheme."""


class Vowels:
    """The vowels of a sorted word list, and those of them that vowel harmony does not skip."""

    def __init__(self, words: Sequence[str]) -> None:
        sample = words[:: len(words) // SAMPLE_WORDS + 1]
        self.letters = _sukhotin(sample)
        tiers = ("".join(filter(self.letters.__contains__, word)) for word in sample)
        self.harmonic = self.letters - _neutral(tiers)
        self._remembered = lru_cache(_REMEMBERED)(self._edge)

    def __contains__(self, letter: str) -> bool:
        return letter in self.letters

    def edge(self, host: str, at_end: bool) -> Edge:
        """The end of `host`, or its start. Many hosts share the few letters that mostly tell."""
        near = self._remembered(host[-_NEAR:] if at_end else host[:_NEAR], at_end)
        return near if near.harmonic else self._remembered(host, at_end)

    def _edge(self, host: str, at_end: bool) -> Edge:
        inward, vowel = host[::-1] if at_end else host, ""
        for letter in inward:
            if letter in self.letters:
                vowel = vowel or letter
                if letter in self.harmonic:
                    return Edge(inward[0], vowel, letter)
        return Edge(inward[:1], vowel, "")

    def sites(self, parent: str, affix: Affix) -> Iterator[Site]:
        """Each step of `affix` with the edge that it attaches to, spelling changes aside."""
        for step in affix:
            operation = OPERATIONS[step.kind]
            yield self.edge(parent, operation.follows), step
            parent = operation.join(parent, step)


def _sukhotin(words: Sequence[str]) -> frozenset[str]:
    """Sukhotin's method: vowels stand next to consonants more often than next to each other.

    The letter with the greatest surplus of neighbours in its own class changes class, until none
    has a surplus. Neighbours are counted beyond chance, or else a common consonant joins the
    vowels to balance the classes. The vowels are the class of lower entropy. A pair of letters
    weighs the square root of its count, so that one common affix does not decide.
    """
    neighbours: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (left, right), count in Counter(pairwise(" ".join(words))).items():
        if left != right and left.isalpha() and right.isalpha():
            neighbours[left][right] += isqrt(count)
            neighbours[right][left] += isqrt(count)
    totals = Counter({letter: neighbours[letter].total() for letter in sorted(neighbours)})
    common, pairs = dict(totals.most_common(MOST_CHARACTERS)), totals.total()

    def excess(one: str, other: str) -> int:
        return neighbours[one][other] * pairs - common[one] * common[other] if one != other else 0

    surplus = {one: sum(excess(one, other) for other in common) for one in common}
    moved: set[str] = set()
    while surplus and surplus[letter := max(surplus, key=surplus.__getitem__)] > 0:
        moved ^= {letter}
        surplus[letter] *= -1
        for other in surplus:
            is_alike = (other in moved) == (letter in moved)
            surplus[other] += (2 if is_alike else -2) * excess(letter, other)
    classes = [[common[letter] for letter in part] for part in (moved, common.keys() - moved)]
    first, second = (multinomial_bits(counts) / max(sum(counts), 1) for counts in classes)
    return frozenset(moved if first <= second else common.keys() - moved)


def _neutral(tiers: Iterable[str]) -> set[str]:
    """The vowels that say less about the next vowel than the one before them does: Finnish i, e."""
    triples = Counter(
        triple for tier in tiers for triple in zip(tier, tier[1:], tier[2:], strict=False)
    )
    counts: Counter[tuple[str, str, str]] = Counter()
    for (before, vowel, after), count in triples.items():
        for given in ((before, vowel), ("", vowel), ("", "")):
            counts[(*given, after)] += count
            counts[(*given, "")] += count

    def bits(before: str, vowel: str, after: str) -> float:
        return log2(counts[before, vowel, ""] / counts[before, vowel, after])

    gains: defaultdict[str, list[float]] = defaultdict(list)
    for (before, vowel, after), count in triples.items():
        own = bits("", "", after) - bits("", vowel, after)
        earlier = bits("", vowel, after) - bits(before, vowel, after)
        gains[vowel].append(count * (earlier - own))
    return {vowel for vowel, terms in gains.items() if fsum(terms) > 0}
