"""Find copies of the start of a stem: su~sulat."""

from itertools import product

from linguistica_mdl.heuristics.repairs.gaps import Gaps
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.operations.reduplicant import COPY

AT_START = [(0, size) for size in range(1, 7)]
AFTER_PREFIX = list(product(range(1, 5), (2, 3)))
"""Where a copy may begin, and its length: mag-lu~luto."""


def copies(gaps: Gaps) -> list[Step]:
    """One step for each length of copy. Once one length is proved, the others need less."""
    showing = {
        (start, end): [w for w in gaps.sample if w[end : end + size] == w[start:end] != ""]
        for start, size in (*AT_START, *AFTER_PREFIX)
        for end in [start + size]
    }
    proved = [gap for gap, shown in showing.items() if gaps.proves(shown, *gap, initial=gap[0])]
    starts = {0, *(start for start, _ in proved)} if proved else ()
    texts = {
        end - start: shown[0][start:end]
        for (start, end), shown in showing.items()
        if start in starts and gaps.holds(shown, start, end)
    }
    return [Step("reduplicant", text, morpheme=COPY) for text in texts.values()]
