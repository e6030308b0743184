"""Loose fit: new stems under known suffixes (Linguistica 4)."""

from collections import Counter
from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Side, start_alike
from linguistica_mdl.lexicon.derivation import Edit

MIN_NEW_STEM = 4
MIN_LONE_SHARE = 0.7
"""A suffix may make a stem by itself if it is already cut from this share of what ends in it."""


def loose_fit(side: Side) -> Iterator[Edit]:
    """Propose the stem under a known suffix of two or more letters, with all its known suffixes."""
    cuts = [
        (stem, suffix)
        for root in side.roots
        for stem, suffix in side.known_cuts(root)
        if len(stem) >= MIN_NEW_STEM and stem not in side.nodes
    ]
    uncut = Counter(suffix for _, suffix in cuts)
    reliable = side.given | {
        f for f in uncut if side.uses[f] >= MIN_LONE_SHARE * (side.uses[f] + uncut[f])
    }
    for suffixes, stems in side.grouped(cuts).items():
        is_convincing = len(suffixes) > 1 or suffixes[0] in reliable
        if is_convincing and max(map(len, suffixes)) > 1 and not start_alike(suffixes):
            free = [t for t in stems if all(side.is_root(t + f) for f in suffixes)]
            yield from side.edit("loose fit", [(t, f) for t in free for f in suffixes])
