"""Count the squares that support a cut: walk-s, walk-ed, jump-s, jump-ed (Greenberg 1957).

A square holds wherever its four strings may be cut, so it is counted at one place only: where the
two endings start differently, and the two beginnings have not already parted from other strings
by the same letters. So it supports walk-ed, and puell-am beside puell-is, but not puella-m.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

from linguistica_mdl.lexicon.letters import Letters, cuts_between

START = "\n"
"""Stands before a string's first letter, so that a- and ya- do not end alike."""

Supports = dict[str, Counter[int]]
"""For each string, the number of squares that cut it at each inner offset."""


def supports(strings: Iterable[str], letters: Letters) -> Supports:
    """A beginning or an ending may be empty, as in walk, walk-s, jump, jump-s."""
    found: Supports = {string: Counter() for string in sorted(strings)}
    forks = _forks(found, letters)
    approaches = {start: _approach(start, forks) for start in forks}
    for first, second in combinations(forks, 2):
        shared = forks[first].keys() & forks[second].keys()
        one, other = approaches[first], approaches[second]
        if len(shared) < 2 or one.endswith(other) or other.endswith(one):
            continue
        initials = Counter(forks[first][ending] for ending in shared)
        for ending in shared:
            squares = len(shared) - initials[forks[first][ending]]
            for start in (first, second):
                if start and ending and squares:
                    found[start + ending][len(start)] += squares
    return found


def _forks(strings: Iterable[str], letters: Letters) -> dict[str, dict[str, str]]:
    """The beginnings that go on in several ways, with their endings and how those start."""
    endings: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for string in strings:
        spelled = [*letters.uncuttable(string), ""]
        for cut, letter in zip([0, *cuts_between(spelled)], spelled, strict=True):
            endings[string[:cut]][string[cut:]] = letter
    return {start: row for start, row in endings.items() if len(set(row.values())) > 1}


def _approach(start: str, forks: dict[str, dict[str, str]]) -> str:
    """The letters of a beginning since the fork before it."""
    since = next((cut for cut in range(len(start) - 1, 0, -1) if start[:cut] in forks), 0)
    return start[since:] if since else START + start
