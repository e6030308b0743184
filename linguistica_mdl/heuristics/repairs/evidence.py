"""Tell a pattern of the language from chance likenesses between words.

The total cannot: it gains a root's whole spelling from any two words that happen to be alike, such
as bead and b‹r›ead. So a repair proposes only patterns that pair words far more often than others.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import e, log2
from typing import NamedTuple, TypeVar

from linguistica_mdl.heuristics import FEW_WORDS
from linguistica_mdl.measure.codes import multinomial_bits, uniform_bits

SHORTEST_HOST = 3
"""Almost any shorter string is some word."""

SAMPLE_WORDS = 3000

LEAST_BITS = 7.0
"""The log likelihood ratio of a pattern against chance, less the bits of picking it out."""

LEAST_LIFT = 2.0
"""Hits for each one that chance would give, so that most are real."""

LEAST_REACH = 0.005
"""The share of all words that a new kind of step must explain, beyond chance."""

PRIOR_HITS = 0.25
"""What chance is granted where it gave nothing."""

Item = TypeVar("Item")


class Evidence(NamedTuple):
    """How many strings have a pattern's shape, how many undo to a word, and how many should."""

    trials: int
    hits: int
    expected: float

    @property
    def surplus(self) -> float:
        return self.hits - self.expected

    def holds(self, share: float) -> bool:
        """Whether at least this share of the trials hit, and most hits are not chance."""
        return self.hits >= max(share * self.trials, LEAST_LIFT * (self.expected + PRIOR_HITS))

    def proves(self, share: float, tried: int) -> bool:
        """Whether it holds, with too many hits for a Poisson count in one of `tried` patterns."""
        if not self.holds(share):
            return False
        hits, expected = self.hits, self.expected + PRIOR_HITS
        bits = hits * log2(hits / expected) - (hits - expected) * log2(e)
        return bits - uniform_bits(tried) >= LEAST_BITS


def against_rivals(trials: int, hits: Mapping[str, int], letter: str, words: int) -> Evidence:
    """Chance is what the second best other letter hits, since the best may be real: sang, sung.

    A language of three vowels has no second, so in a long list it is at least half of the best.
    """
    best, second, *_ = [*sorted((n for c, n in hits.items() if c != letter), reverse=True), 0, 0]
    return Evidence(trials, hits[letter], second if words < FEW_WORDS else max(second, best / 2))


def sample(items: Sequence[Item]) -> Sequence[Item]:
    """Evenly spread over a sorted list."""
    return items[:: len(items) // SAMPLE_WORDS + 1]


def variety(texts: Iterable[str]) -> float:
    """The number of equally common texts that would have the same entropy."""
    counts: Collection[int] = Counter(texts).values()
    return 2 ** (multinomial_bits(counts) / max(sum(counts), 1))
