"""Cut what stands on one side of the stems into affixes: ler-de and ni-na, but not de-n."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import pairwise

from linguistica_mdl.heuristics.paradigm.squares import supports
from linguistica_mdl.lexicon.letters import Letters, cut_at

LEAST_OVERLAP = 0.5
"""Two stems are of one class if they share more than this of the smaller one's strings."""

LEAST_DENSITY = 0.12
"""The squares of a cut, for each string of its paradigm."""

TELLING_LENGTH = 2
"""Shorter affixes often match by chance."""

CHANCE_SQUARES = 1
"""So many squares cut off a single letter by chance: i, i-s, o, o-s."""

LEAST_VOTES = 0.5
"""The share of a string's stems whose paradigms must cut it."""


def affixes(
    uses: Iterable[tuple[str, str]], letters: Letters, known: Collection[str]
) -> dict[str, list[str]]:
    """The affixes in each string, given the pairs of a stem and a string that it takes.

    Squares count only inside one paradigm, since de, de-n, da, da-n is none of any stem's.
    """
    rows: defaultdict[str, set[str]] = defaultdict(set)
    for stem, string in uses:
        rows[stem].add(string)

    @cache
    def cuts_in(paradigm: frozenset[str]) -> dict[str, list[int]]:
        return {
            string: [cut for cut, n in squares.items() if _is_cut(string, cut, n, paradigm)]
            for string, squares in supports(paradigm, letters).items()
        }

    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for row in rows.values():
        alike = (o for o in rows.values() if len(o & row) > LEAST_OVERLAP * min(len(o), len(row)))
        cuts = cuts_in(frozenset[str]().union(*alike))
        for string in row:
            votes[string].update(cuts[string])
    stems = Counter(string for row in rows.values() for string in row)
    cut = {
        string: spelled_by(string, known)
        or cut_at(string, sorted(c for c, n in row.items() if n >= LEAST_VOTES * stems[string]))
        for string, row in votes.items()
        if string
    }
    return _cut_alike(cut, known)


def _cut_alike(cut: Mapping[str, list[str]], known: Collection[str]) -> dict[str, list[str]]:
    """Missing cells hide squares, so cut an affix that others spell, or that is cut elsewhere."""
    telling = {affix for row in cut.values() for affix in row if len(affix) >= TELLING_LENGTH}
    pairs = {"".join(pair): pair for _, row in sorted(cut.items()) for pair in pairwise(row)}
    stacking = {affix for pair in pairs.values() for affix in pair}

    def parted(affix: str) -> list[str]:
        parts = pairs.get(affix) or spelled_by(affix, telling - {affix})
        if affix in known or stacking.isdisjoint(parts):  # Latin -atis is not -at and -is.
            return [affix]
        return [piece for part in parts for piece in parted(part)]

    return {string: [p for affix in row for p in parted(affix)] for string, row in cut.items()}


def _is_cut(string: str, cut: int, squares: int, paradigm: Collection[str]) -> bool:
    parts = cut_at(string, [cut])
    is_telling = min(map(len, parts)) >= TELLING_LENGTH or all(part in paradigm for part in parts)
    return squares >= LEAST_DENSITY * len(paradigm) and (is_telling or squares > CHANCE_SQUARES)


def spelled_by(string: str, known: Collection[str]) -> list[str]:
    """The fewest known affixes that spell the string, if any do."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(string) + 1):
        ways = [[*way, string[at:end]] for at, way in best.items() if string[at:end] in known]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(string), [])
