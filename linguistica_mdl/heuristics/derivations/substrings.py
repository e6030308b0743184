"""Number the substrings of a text once, so that the kernels never handle a string."""

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.compiled import kernel
from linguistica_mdl.heuristics.derivations.records import LONGEST_AFFIX, STRING, Records, blank
from linguistica_mdl.heuristics.derivations.text import Ints, Text


class Substrings:
    """A trie of every beginning of a word and, unless told not to, every repeated substring.

    Numbers rise with length and then with spelling, so a string's extensions are neighbours.
    Number 0 is the empty string, and stands for any that the trie lacks.
    """

    def __init__(self, text: Text, repeats: bool = True) -> None:
        positions, base = len(text.letters), len(text.alphabet.shares)
        self.longest = np.zeros(positions, np.int32)
        """The longest numbered string that starts at each position."""
        self.beginning = np.zeros(positions, np.int64)
        """The string from its word's start through each position."""
        self.short = np.zeros((LONGEST_AFFIX + 1, positions), np.int32)
        """The string of each affix length that starts at each position."""

        levels: list[Ints] = [np.zeros(1, np.int64)]
        size = 1
        at = np.arange(positions) if repeats else text.starts[:-1]
        while len(at):
            length = len(levels)
            keys = self.longest[at].astype(np.int64) * base + text.letters[at + length - 1]
            distinct, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
            is_initial, is_kept = text.word_start[at] == at, counts > 1
            is_kept[which[is_initial]] = True
            numbers = np.where(is_kept, size - 1 + np.cumsum(is_kept), 0)[which]
            self.beginning[at[is_initial] + length - 1] = numbers[is_initial]
            at, numbers = at[numbers > 0], numbers[numbers > 0]
            self.longest[at] = numbers
            if length <= LONGEST_AFFIX:
                self.short[length, at] = numbers
            levels.append(distinct[is_kept])
            size += len(levels[-1])
            at = at[at + length < text.word_end[at]]

        self.table = blank(STRING, size + 1)
        heads, self.table.last[:size] = np.divmod(np.concatenate(levels), base)
        self.table.head[:size] = heads
        self.table.length[:size] = np.repeat(np.arange(len(levels)), list(map(len, levels)))
        self.table.extensions = 1 + np.searchsorted(heads[1:], np.arange(size + 1))
        self.at = np.zeros(size + 1, np.int64)
        """A position at which each string of an affix's length starts."""
        self.at[self.short] = np.arange(positions)
        self.words: Ints = self.beginning[text.starts[1:] - 1]
        """The number of each of the text's words."""

    def find(self, text: Text) -> NDArray[np.int32]:
        """The longest numbered string that starts at each position of another text."""
        longest = np.zeros(len(text.letters), np.int32)
        _descend(self.table, text.letters, text.word_end, longest)
        return longest


@kernel
def _descend(table: Records, letters: Ints, word_end: Ints, longest: NDArray[np.int32]) -> None:
    for start in range(len(letters)):
        string = 0
        for position in range(start, word_end[start]):
            low, high = int(table[string].extensions), int(table[string + 1].extensions)
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (
                    (low, middle) if letters[position] < table[middle].last else (middle, high)
                )
            if low == high or table[low].last != letters[position]:
                break
            string = low
        longest[start] = string
