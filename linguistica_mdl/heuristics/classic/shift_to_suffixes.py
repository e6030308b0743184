"""Shift letters from stems to suffixes: Linguistica 4's check of signatures."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import MIN_STEM, Side
from linguistica_mdl.lexicon.derivation import Edit

MAX_SHIFT = 4


def shift_to_suffixes(side: Side) -> Iterator[Edit]:
    """Hand the suffixes an ending that their stems share: on.ve becomes ion.ive.

    The longer suffixes have to be known and the stems must not be words. Otherwise the formula
    would turn NULL.ed.ing.s into t.ted.ting.ts wherever enough stems end in t.
    """
    for suffixes, stems in side.signatures.items():
        if "" in suffixes:
            continue
        sharing: dict[str, list[str]] = {}
        for stem in filter(side.is_root, stems):
            for cut in range(max(MIN_STEM, len(stem) - MAX_SHIFT), len(stem)):
                sharing.setdefault(stem[cut:], []).append(stem[:cut])
        for ending, shorter in sorted(sharing.items()):
            longer = [ending + suffix for suffix in suffixes]
            if len(shorter) > 1 and side.known.issuperset(longer):
                cuts = [(stem, suffix) for stem in shorter for suffix in longer]
                yield from side.edit("shift letters to suffixes", cuts)
