"""Find infixes near the start of a stem: s‹um›ulat."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from linguistica_mdl.heuristics.repairs.evidence import LEAST_REACH
from linguistica_mdl.heuristics.repairs.gaps import Gaps
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.vowels import Vowels

PLACES = range(1, 4)
LENGTHS = range(1, 4)


def infixes(gaps: Gaps, vowels: Vowels) -> list[Step]:
    """A proved infix may also stand before a stem's first vowel: gr‹um›adwet, ‹um›alis."""
    proved = set(_proved(gaps))
    steps = set(proved)
    for text, at in product({step.text for step in proved}, (0, *PLACES)):
        shown, end = _showing(gaps, text, at), at + len(text)
        hits = gaps.hits(shown, at, end)
        onsets = sum(vowels.letters.isdisjoint(word[:at]) for word in hits)
        if 2 * onsets > len(hits) and gaps.holds(shown, at, end):
            steps.add(Step("infix", text, at=at))
    return sorted(steps)


def _proved(gaps: Gaps) -> Iterator[Step]:
    for at, size in product(PLACES, LENGTHS):
        end = at + size
        for text, hits in Counter(w[at:end] for w in gaps.hits(gaps.sample, at, end)).items():
            is_common = hits >= LEAST_REACH * len(gaps.sample)
            if is_common and gaps.proves(_showing(gaps, text, at), at, end):
                yield Step("infix", text, at=at)


def _showing(gaps: Gaps, text: str, at: int) -> list[str]:
    return [word for word in gaps.sample if word.startswith(text, at)]
