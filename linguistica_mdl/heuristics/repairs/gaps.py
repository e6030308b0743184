"""Test whether one stretch of some words is a morph: is a word left when it is taken out?"""

from collections.abc import Container, Sequence

from linguistica_mdl.heuristics.repairs.evidence import (
    LEAST_REACH,
    SHORTEST_HOST,
    Evidence,
    variety,
)

LEAST_SHARE = 1 / 3
"""Of the words that show the letters there, those that must leave a word."""

LEAST_VARIETY = 1 / 3
"""The variety of the hosts' first letters, against that of all words. Less marks a prefix."""

FEWEST_INITIALS = 3.5
"""The same variety as a number of letters, for a language whose words begin with few."""

LEAST_DISTINCT = 0.75
"""The share of the hosts that must differ in what follows. Less marks a row of affixes."""

DECOYS = 12
"""How many other first letters are tried on each host."""


class Gaps:
    """Takes stretches out of the words of a sample."""

    def __init__(self, sample: Sequence[str], words: Container[str]) -> None:
        self.sample, self._words = sample, words
        initials = [word[0] for word in sample]
        self._least_variety = max(LEAST_VARIETY * variety(initials), FEWEST_INITIALS)
        self._decoys = initials[:: len(initials) // DECOYS + 1]

    def hits(self, shown: Sequence[str], start: int, end: int) -> list[str]:
        """Those that leave a word, of which some stands after the gap."""
        words, least = self._words, _least_length(start, end)
        return [w for w in shown if len(w) >= least and w[:start] + w[end:] in words]

    def evidence(self, shown: Sequence[str], start: int, end: int) -> Evidence:
        """Chance is how often what is left would be a word with another first letter."""
        hosts = [w[:start] + w[end:] for w in shown if len(w) >= _least_length(start, end)]
        decoys = [c + host[1:] for host in hosts for c in self._decoys if c != host[0]]
        chance = sum(decoy in self._words for decoy in decoys) / max(len(decoys), 1)
        return Evidence(len(hosts), len(self.hits(shown, start, end)), chance * len(hosts))

    def holds(self, shown: Sequence[str], start: int, end: int) -> bool:
        """Whether most of the words that the gap leaves are no accident."""
        return self.evidence(shown, start, end).holds(LEAST_SHARE)

    def proves(self, shown: Sequence[str], start: int, end: int, initial: int = 0) -> bool:
        """Whether they hold a common morph here, on stems of any kind that begin at `initial`."""
        hits = self.hits(shown, start, end)
        return (
            variety(word[initial] for word in hits) >= self._least_variety
            and len({word[end:] for word in hits}) >= LEAST_DISTINCT * len(hits)
            and (evidence := self.evidence(shown, start, end)).proves(LEAST_SHARE, tried=1)
            and evidence.surplus >= LEAST_REACH * len(self.sample)
        )


def _least_length(start: int, end: int) -> int:
    return max(end + 1, end - start + SHORTEST_HOST)
