"""First cuts at peaks of successor frequency (Harris 1955, as Linguistica 4 uses it)."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from os.path import commonprefix

from linguistica_mdl.heuristics.classic.regular import regular_signatures
from linguistica_mdl.heuristics.classic.side import Cut, Side, possible_cuts
from linguistica_mdl.lexicon.derivation import Edit


def successor_frequency(side: Side) -> Iterator[Edit]:
    """Cut the unanalysed words where their continuations branch."""
    cuts = peak_cuts(side.unanalysed, side.words)
    return regular_signatures(side, "successor frequency", cuts)


def peak_cuts(strings: Collection[str], among: Collection[str]) -> list[Cut]:
    """Cut each string at its last branch point that has no other next to it.

    A prefix branches if `among` continues it in more than one way; ending is one way. Those are
    the prefixes at which alphabetical neighbours part.
    """
    branches = set(map(commonprefix, pairwise(sorted(among))))
    cuts = []
    for string in strings:
        for cut in reversed(possible_cuts(string)):
            stem = string[:cut]
            is_branch = stem in branches
            if is_branch and stem[:-1] not in branches and string[: cut + 1] not in branches:
                cuts.append((stem, string[cut:]))
                break
    return cuts
