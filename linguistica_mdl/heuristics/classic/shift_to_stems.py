"""Shift letters from suffixes to stems (Goldsmith 2001, §6)."""

from collections.abc import Iterator
from os.path import commonprefix

from linguistica_mdl.heuristics.classic.side import Side, start_alike
from linguistica_mdl.lexicon.derivation import Edit


def shift_to_stems(side: Side) -> Iterator[Edit]:
    """Hand the stems what all their suffixes start with, if known suffixes are left: te.ting.ts."""
    for suffixes, stems in side.signatures.items():
        if not start_alike(suffixes):
            continue
        shared = commonprefix(suffixes)  # noqa: RUF071 (these are letters, not paths)
        rests = [suffix.removeprefix(shared) for suffix in suffixes]
        if side.known.issuperset(filter(None, rests)):
            longer = [stem + shared for stem in stems]
            cuts = [(stem, rest) for stem in longer for rest in rests]
            yield from side.edit("shift letters to stems", cuts, longer if "" in rests else ())
