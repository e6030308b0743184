"""Extension by known stems and known suffixes (Linguistica 4)."""

from collections.abc import Iterable, Iterator

from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.derivation import Edit

MIN_STEM_LETTERS = 4
"""Unless it takes other suffixes: a three-letter word begins too many others by chance."""


def known_stems(side: Side) -> Iterator[Edit]:
    """Cut each root that is a word where it is a node of the lexicon plus a known suffix."""
    return cut_at_known_stems(side, "known stems", (r for r in side.roots if r in side.words))


def cut_at_known_stems(side: Side, move: str, roots: Iterable[str]) -> Iterator[Edit]:
    """One edit for each set of suffixes gained. Of several cuts, the commonest suffix wins."""
    stems = {stem for stem, _ in side.cuts.values()}
    cuts = []
    for root in roots:
        fitting = [
            (side.uses[suffix], stem, suffix)
            for stem, suffix in side.known_cuts(root)
            if stem in side.nodes and (len(stem) >= MIN_STEM_LETTERS or stem in stems)
        ]
        if fitting:
            cuts.append(max(fitting)[1:])
    for suffixes, group in side.grouped(cuts).items():
        yield from side.edit(move, [(t, f) for t in group for f in suffixes])
