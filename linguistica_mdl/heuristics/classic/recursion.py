"""Recursion on stems (Goldsmith 2001, §3.2; Linguistica 4's layers)."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.known_stems import cut_at_known_stems
from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.derivation import Edit


def recurse_on_stems(side: Side) -> Iterator[Edit]:
    """Treat the roots that are not words as words: `modern` + `iz` beneath `modernizing`."""
    inner = (root for root in side.roots if root not in side.words)
    return cut_at_known_stems(side, "recursion on stems", inner)
