"""The affixes that the user lists as known, or uses in a pin."""

from collections.abc import Collection, Mapping

from linguistica_mdl.heuristics.paradigm.slots import spelled_by
from linguistica_mdl.heuristics.paradigm.split import Split
from linguistica_mdl.lexicon.constraints import Constraints

LEAST_STEMS = 0.5
"""A known affix comes off the stems if more than this share have it. In fewer it is chance."""


class KnownAffixes:
    """They are never a stem, and are cut off even where no square parts them."""

    def __init__(self, constraints: Constraints) -> None:
        pinned = (step for origin in constraints.pinned.values() if origin for step in origin.affix)
        steps = {*constraints.known, *pinned}
        self.prefixes = {step.text for step in steps if step.kind == "prefix"}
        self.suffixes = {step.text for step in steps if step.kind == "suffix"}

    def spell_stem(self, split: Split) -> bool:
        """Whether what the split takes for a stem is only known affixes."""
        before, stem, after = split
        return bool(
            (after and spelled_by(stem, self.prefixes))
            or (before and spelled_by(stem, self.suffixes))
        )

    def peeled(self, chosen: Mapping[str, Split]) -> dict[str, Split]:
        """Take off an affix that never alternates, such as the -a of pend-a, som-a and fik-a."""
        stems = {split.stem for split in chosen.values()}
        prefix = _usual(stems, self.prefixes)
        suffix = _usual({s[::-1] for s in stems}, {s[::-1] for s in self.suffixes})[::-1]
        peeled = {}
        for word, (before, stem, after) in chosen.items():
            if stem.startswith(prefix) and stem != prefix:
                before, stem = before + prefix, stem.removeprefix(prefix)
            if stem.endswith(suffix) and stem != suffix:
                stem, after = stem.removesuffix(suffix), suffix + after
            peeled[word] = Split(before, stem, after)
        return peeled


def _usual(stems: Collection[str], starts: Collection[str]) -> str:
    least = LEAST_STEMS * len(stems)
    usual = [start for start in starts if sum(stem.startswith(start) for stem in stems) > least]
    return max(usual, key=len, default="")
