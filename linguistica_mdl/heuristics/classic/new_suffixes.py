"""New suffixes from known stems (Linguistica 4)."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.regular import supported_suffixes
from linguistica_mdl.heuristics.classic.side import Cut, Side, possible_cuts
from linguistica_mdl.lexicon.derivation import Edit


def new_suffixes(side: Side) -> Iterator[Edit]:
    """An unknown ending that usually follows a node of the lexicon becomes a suffix."""
    cuts = [
        (root[:cut], root[cut:])
        for root in side.roots
        for cut in possible_cuts(root)
        if root[:cut] in side.nodes and root[cut:] not in side.known
    ]
    cuts_with: dict[str, list[Cut]] = {f: [] for f in supported_suffixes(side, cuts)}
    for stem, suffix in cuts:
        if suffix in cuts_with:
            cuts_with[suffix].append((stem, suffix))
    for suffix in sorted(cuts_with, key=lambda suffix: (-len(cuts_with[suffix]), suffix)):
        free = [(t, f) for t, f in cuts_with[suffix] if side.is_root(t + f)]
        if len(free) >= side.min_uses:
            yield from side.edit("new suffixes", free)
