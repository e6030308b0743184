"""Triage (Goldsmith 2001, §8)."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Side, robustness
from linguistica_mdl.lexicon.derivation import Edit

MAX_ROBUSTNESS = 15
"""A signature that saves more letters is safe; the paper lost NULL.ness by trying them all."""


def triage(side: Side) -> Iterator[Edit]:
    """Propose to undo each weak signature, leaving its words unanalysed."""
    for suffixes, stems in reversed(side.signatures.items()):
        if robustness(suffixes, stems) <= MAX_ROBUSTNESS:
            yield from side.edit("triage", (), [t + f for t in stems for f in suffixes if f])
