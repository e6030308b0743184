"""The segmenter of a model that may have been corrected."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from linguistica_mdl.learned import Learned, Teaching
from linguistica_mdl.segmenter import Guesses, Segmenter

if TYPE_CHECKING:
    from linguistica_mdl.correcting.unseen import Recutter


def segmenter_of(learned: Learned) -> Segmenter:
    if learned.teaching:
        return _CorrectedSegmenter(learned, learned.teaching)
    return Segmenter(learned.lexicon, learned.counts, learned.code)


class _CorrectedSegmenter(Segmenter):
    """Its own words are looked up as ever, and need none of the corrector's arrays."""

    def __init__(self, learned: Learned, teaching: Teaching) -> None:
        super().__init__(learned.lexicon, learned.counts, learned.code)
        self._learned, self._lessons = learned, teaching.lessons

    @cached_property
    def _recutter(self) -> "Recutter":
        from linguistica_mdl.correcting.baseline import Baseline
        from linguistica_mdl.correcting.unseen import Recutter

        return Recutter(self._lexicon, self._lessons, Baseline(self._learned))

    def _chosen(self, unseen: Sequence[str]) -> Guesses:
        if not unseen:
            return {}
        from linguistica_mdl.sampler.decoder import Candidate

        found = self._recutter.derivations(unseen)
        named = self._precedents.named if self._lexicon.settings.allomorphs else tuple
        return {word: [Candidate(stem, named(affix), 0.0)] for word, (stem, affix) in found.items()}
