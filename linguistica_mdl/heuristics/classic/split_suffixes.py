"""Split compound suffixes (Goldsmith 2001, §6)."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.derivation import Edit

MIN_ATTESTED_SHARE = 0.5


def split_suffixes(side: Side) -> Iterator[Edit]:
    """Make `ings` into `ing` + `s`, if both are known and most of the inner forms are words."""
    stems_with: dict[str, list[str]] = {}
    for stem, suffix in side.cuts.values():
        stems_with.setdefault(suffix, []).append(stem)
    for suffix, stems in sorted(stems_with.items()):
        splits = [
            (sum(stem + suffix[:cut] in side.words for stem in stems), cut)
            for cut in range(1, len(suffix))
            if min(side.uses[suffix[:cut]], side.uses[suffix[cut:]]) > len(stems)
        ]
        attested, cut = max(splits, default=(0, 0))
        if attested > MIN_ATTESTED_SHARE * len(stems):
            inner, outer = suffix[:cut], suffix[cut:]
            cuts = [(stem, inner) for stem in stems if side.is_root(stem + inner)]
            cuts += [(stem + inner, outer) for stem in stems]
            yield from side.edit("split compound suffixes", cuts)
