"""The guard on first cuts: only regular signatures are proposed (Goldsmith 2001, §5).

The formula gains by stripping any common ending, so it cannot be left to refuse these itself.
"""

from collections import Counter
from collections.abc import Collection, Iterator

from linguistica_mdl.heuristics.classic.side import MIN_STEM, Cut, Side, start_alike
from linguistica_mdl.lexicon.derivation import Edit

MIN_SUPPORT = 0.25
"""The share of the strings with an ending whose remainder has to be attested too."""

MIN_WEIGHT = 2
MIN_STEMS_IF_LIGHT = 25


def regular_signatures(side: Side, move: str, cuts: Collection[Cut]) -> Iterator[Edit]:
    """One edit for each signature of two or more stems and two or more well-supported suffixes.

    A signature's weight is its letters less one a suffix, and one for NULL; a light one needs many
    stems. One whose suffixes all start alike is cut too early, and is left out.
    """
    regular = supported_suffixes(side, cuts)
    for suffixes, stems in side.grouped(cut for cut in cuts if cut[1] in regular).items():
        weight = sum(abs(len(suffix) - 1) for suffix in suffixes)
        enough_stems = len(stems) >= (2 if weight >= MIN_WEIGHT else MIN_STEMS_IF_LIGHT)
        if enough_stems and len(suffixes) > 1 and not start_alike(suffixes):
            yield from side.edit(move, [(t, f) for t in stems for f in suffixes])


def supported_suffixes(side: Side, cuts: Collection[Cut]) -> set[str]:
    """The suffixes of `cuts` that mostly follow something attested, and do so often enough.

    A remainder is attested if it is a node already, or if `cuts` gives it another suffix.
    """
    takes = Counter(stem for stem, _ in cuts)
    attested = side.nodes | {stem for stem, suffixes in takes.items() if suffixes > 1}
    uses = Counter(suffix for stem, suffix in cuts if stem in attested) + side.uses
    frequent = {suffix for suffix, count in uses.items() if count >= side.min_uses} - side.known
    endings: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    for size in {len(suffix) for suffix in frequent}:
        words = [w for w in side.words if w[-size:] in frequent and len(w) >= MIN_STEM + size]
        endings.update(word[-size:] for word in words)
        hits.update(word[-size:] for word in words if word[:-size] in attested)
    return {f for f in frequent if hits[f] >= MIN_SUPPORT * endings[f]} | side.known
