"""Extension by known signatures (Linguistica 4)."""

from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Side, start_alike
from linguistica_mdl.lexicon.derivation import Edit


def known_signatures(side: Side) -> Iterator[Edit]:
    """A string that occurs with all the suffixes of a well-attested signature becomes a stem."""
    bases: dict[str, set[str]] = {"": side.words}
    for root in side.roots:
        for stem, suffix in side.known_cuts(root):
            bases.setdefault(suffix, set()).add(stem)
    for suffixes, stems in side.signatures.items():
        if len(suffixes) < 2 or len(stems) < side.min_uses or start_alike(suffixes):
            continue
        fitting = set.intersection(*sorted((bases.get(f, set()) for f in suffixes), key=len))
        free = [t for t in sorted(fitting) if all(side.is_root(t + f) for f in suffixes if f)]
        yield from side.edit("known signatures", [(t, f) for t in free for f in suffixes])
