"""Move the edges of stems until the words agree, since a word with few squares may choose badly.

The guide is the cost of three lists, of stems and of what stands before and after them: each
entry's letters, and a pointer for each use. It only shapes a proposal, which the total then judges.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from math import log2

from linguistica_mdl.heuristics.paradigm.split import Split
from linguistica_mdl.lexicon.letters import Letters, cuts_between

LETTER_BITS = log2(26)
LEAST_SAVING_BITS = 1e-6
MOST_ROUNDS = 6

LONGEST_SHIFT = 4
"""The characters by which the words of a stem may move its edge together."""

FEWEST_MERGERS = 2
MERGING_SHARE = 0.1
"""So many stems, and this share of all, do not take the same letters to make others by chance."""

Move = dict[str, Split]


def agreed(chosen: Mapping[str, Split], letters: Letters) -> dict[str, Split]:
    """A lexeme has one stem, so mergers that recur are made at any cost: am-o, ama-s to am-as."""
    lists = _Lists(chosen, letters)
    lists.settle()
    least = max(FEWEST_MERGERS, MERGING_SHARE * len({s.stem for s in lists.splits.values()}))
    for move in lists.mergers():
        if len({split.stem for split in move.values()}) >= least:
            lists.make(move)
    lists.settle()
    return lists.splits


class _Lists:
    def __init__(self, chosen: Mapping[str, Split], letters: Letters) -> None:
        self.splits = dict(chosen)
        self._uses = [Counter(column) for column in zip(*chosen.values(), strict=True)]
        self._edges = {w: {0, *cuts_between(letters.uncuttable(w)), len(w)} for w in chosen}

    def settle(self) -> None:
        """Take each move that shortens the lists, until there is none."""
        for _ in range(MOST_ROUNDS):
            if not sum(map(self._take_best, self._rivals())):
                break

    def _rivals(self) -> Iterator[list[Move]]:
        """Sets of moves, each made up after the set before it has been settled."""
        for word in self.splits:
            yield [{word: split} for split in self._readings(word)]
        for parts in (slice(1, 2), slice(0, 2), slice(1, 3)):
            groups = defaultdict(list)
            for word, split in self.splits.items():
                groups[split[parts]].append(word)
            for words in groups.values():
                yield [*self._shifts(words), self._dispersal(words)]
        yield self.mergers()

    def _take_best(self, moves: list[Move]) -> bool:
        """Make the move that saves most, if any saves."""
        best = max(moves, key=self._saving_bits, default={})
        if self._saving_bits(best) < LEAST_SAVING_BITS:
            return False
        self.make(best)
        return True

    def make(self, move: Move) -> None:
        for uses, changes in zip(self._uses, self._changes(move), strict=True):
            for text, change in changes.items():
                uses[text] += change
                if not uses[text]:
                    del uses[text]
        self.splits |= move

    def _readings(self, word: str) -> list[Split]:
        """Around a listed stem, or between listed affixes."""
        befores, _, afters = self._uses
        edges = sorted(self._edges[word])
        starts = [at for at in edges if word[:at] in befores]
        ends = [at for at in edges if word[at:] in afters]
        between = (self._split(word, start, end) for start in starts for end in ends)
        return sorted({*filter(None, between), *self._around_stems(word)})

    def _around_stems(self, word: str) -> Iterator[Split]:
        for stem in filter(word.__contains__, self._uses[1]):
            for start in (word.find(stem), word.rfind(stem)):
                if split := self._split(word, start, start + len(stem)):
                    yield split

    def _shifts(self, words: list[str]) -> Iterator[Move]:
        for size in range(1, LONGEST_SHIFT + 1):
            for shift in ((size, 0), (-size, 0), (0, size), (0, -size)):
                move = {word: split for word in words if (split := self._shifted(word, *shift))}
                if len(move) == len(words):
                    yield move

    def _dispersal(self, words: list[str]) -> Move:
        """Each word goes to its commonest other stem: ev-[lerde] and iz-[lerde] to ev and iz."""
        stems, move = self._uses[1], {}
        for word in words:
            others = [s for s in self._around_stems(word) if s.stem != self.splits[word].stem]
            if others:
                move[word] = max(others, key=lambda split: (stems[split.stem], split))
        return move

    def mergers(self) -> list[Move]:
        """All the stems that are others with the same letters added: rosa, porta and ros, port."""
        moves: defaultdict[tuple[str, str], Move] = defaultdict(dict)
        for word, (_, stem, _) in self.splits.items():
            for size in range(1, LONGEST_SHIFT + 1):
                for start, end in ((size, 0), (0, -size)):
                    split = self._shifted(word, start, end)
                    if split and split.stem in self._uses[1]:
                        moves[stem[:start], stem[len(stem) + end :]][word] = split
        return list(moves.values())

    def _shifted(self, word: str, start: int, end: int) -> Split | None:
        before, _, after = self.splits[word]
        return self._split(word, len(before) + start, len(word) - len(after) + end)

    def _split(self, word: str, start: int, end: int) -> Split | None:
        is_possible = start < end and {start, end} <= self._edges[word]
        return Split(word[:start], word[start:end], word[end:]) if is_possible else None

    def _changes(self, move: Move) -> list[defaultdict[str, int]]:
        changes: list[defaultdict[str, int]] = [defaultdict(int) for _ in self._uses]
        for word, split in move.items():
            for column, old, new in zip(changes, self.splits[word], split, strict=True):
                column[old] -= 1
                column[new] += 1
        return changes

    def _saving_bits(self, move: Move) -> float:
        return sum(
            _entry_bits(len(text), uses[text]) - _entry_bits(len(text), uses[text] + change)
            for uses, changes in zip(self._uses, self._changes(move), strict=True)
            for text, change in changes.items()
        )


@cache
def _entry_bits(length: int, uses: int) -> float:
    """Its letters and an end mark, and n·log(N/n) for its pointers less the constant n·log N."""
    return (length + 1) * LETTER_BITS - uses * log2(uses) if uses else 0.0
