"""Find each word's stem: the piece in the slot that is never empty and holds the most letters."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from statistics import harmonic_mean

from linguistica_mdl.heuristics.paradigm.known import KnownAffixes
from linguistica_mdl.heuristics.paradigm.split import Split
from linguistica_mdl.heuristics.paradigm.squares import Supports

STRONG_SHARE = 0.4
"""Of a word's best support. The cuts between the slots of one paradigm have about the same."""

FIRST_LEAN = 2.5
"""How much heavier a later slot must be than the first, since suffixes are the commoner."""

EMPTY_SHARE = 0.3
"""A piece is optional if this share of its words are still words without it."""


def splits(supports: Supports, known: KnownAffixes) -> dict[str, Split]:
    """Each word on its own chooses among the pieces between its strong cuts."""
    pieces = {word: list(_pieces(word, squares)) for word, squares in supports.items()}
    ranks = _ranks(pieces)

    def standing(split: Split) -> tuple[bool, float]:
        return not known.spell_stem(split), ranks[split.stem] * (1 if split.before else FIRST_LEAN)

    return {word: max(row, key=standing) for word, row in pieces.items()}


def first_slot_as_stem(
    chosen: Mapping[str, Split], prefixes: Mapping[str, list[str]]
) -> dict[str, Split]:
    """New splits if the outermost prefixes outweigh the stems, which shows once all are cut."""
    firsts = {word: prefixes[split.before][0] for word, split in chosen.items() if split.before}
    if len(firsts) <= (1 - EMPTY_SHARE) * len(chosen):
        return {}
    stems = frozenset(chosen[word].stem for word in firsts)
    if FIRST_LEAN * _weight(frozenset(firsts.values())) <= _weight(stems):
        return {}
    return {word: Split("", first, word[len(first) :]) for word, first in firsts.items()}


def _pieces(word: str, squares: Counter[int]) -> Iterator[Split]:
    least = STRONG_SHARE * max(squares.values(), default=0)
    cuts = sorted(cut for cut, count in squares.items() if count >= least)
    for start, end in pairwise([0, *cuts, len(word)]):
        yield Split(word[:start], word[start:end], word[end:])


def _ranks(pieces: Mapping[str, list[Split]]) -> dict[str, float]:
    """The weight of each piece's slot, which holds the pieces that can take its place.

    It is nothing for a piece that its words can do without.
    """
    fillers: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    frames: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for row in pieces.values():
        for before, piece, after in row if len(row) > 1 else ():
            fillers[before, after].add(piece)
            frames[piece].append((before, after))
    ranks: defaultdict[str, float] = defaultdict(float)
    weight = cache(_weight)
    for piece, around in frames.items():
        spared = sum(before + after in pieces for before, after in around)
        if spared < EMPTY_SHARE * len(around):
            peers = frozenset[str]().union(*(fillers[frame] for frame in around))
            ranks[piece] = weight(peers)
    return ranks


def _weight(slot: frozenset[str]) -> float:
    """Its letters, times a mean length that short pieces pull down, as affixes are short.

    The letters are the edges of its minimal automaton. So affixes that no square has parted, as in
    dim, din, medim and medin, count once each.
    """
    return len(_edges(slot)) * harmonic_mean(sorted(map(len, slot)))


def _edges(strings: frozenset[str]) -> set[tuple[str, frozenset[str]]]:
    """Each letter with all that may follow it."""
    rests = defaultdict(set)
    for string in strings:
        for end in range(1, len(string) + 1):
            rests[string[:end]].add(string[end:])
    return {(start[-1], frozenset(row)) for start, row in rests.items()}
