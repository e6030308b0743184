"""Collapse signatures (Goldsmith 2001, §9)."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Cut, Side, Suffixes
from linguistica_mdl.lexicon.derivation import Edit


def collapse_signatures(side: Side) -> Iterator[Edit]:
    """Merge a stem that is no word into one a letter shorter, to fill a known signature.

    So `habl` with o.ó and `habla` with n.r become `habl` with an.ar.o.ó.
    """
    suffixes_of = {t: suffixes for suffixes, stems in side.signatures.items() for t in stems}
    cuts_for: dict[Suffixes, list[Cut]] = {}
    for stem, suffixes in suffixes_of.items():
        shorter = stem[:-1]
        if shorter in suffixes_of and stem not in side.words and side.is_root(stem):
            moved = [stem[-1] + suffix for suffix in suffixes]
            merged = tuple(sorted({*suffixes_of[shorter], *moved}))
            if merged in side.signatures:
                cuts_for.setdefault(merged, []).extend((shorter, suffix) for suffix in moved)
    for cuts in cuts_for.values():
        yield from side.edit("collapse signatures", cuts)
