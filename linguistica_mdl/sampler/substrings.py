"""Look strings up among the numbered ones."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from linguistica_mdl.compiled import kernel, routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import GRAM, Floats, Longs
from linguistica_mdl.sampler.numbering import Numbering, Spans, Trie


class Substrings:
    """A numbering, and the questions that it answers."""

    def __init__(self, numbering: Numbering) -> None:
        self.text, strings, self.trie, self.spans = numbering
        self.head, self.at, self.length, self.occurrences = strings
        self.words = self.numbers(self.text.starts[:-1], self.text.lengths)
        """The number of each of the text's words."""

    @cached_property
    def tails(self) -> Longs:
        """Each string of up to GRAM letters without its first."""
        lengths = self.length[self.length <= GRAM]
        return self.numbers(self.at[: len(lengths)] + (lengths > 1), np.maximum(lengths - 1, 0))

    def numbers(self, at: Longs, lengths: Longs | int) -> Longs:
        """The strings of these lengths at these positions."""
        numbers = np.empty(len(at), np.int64)
        _number(self.spans, at, np.zeros(len(at), np.int64) + lengths, numbers)
        return numbers

    def bits(self, strings: Longs) -> Floats:
        """What these strings take to spell, at each letter's own frequency."""
        at, before = self.at[strings], self.spans.bits_before
        bits: Floats = before[at + self.length[strings]] - before[at]
        return bits

    def find(self, spellings: Sequence[str]) -> Longs:
        """The number of each of these strings."""
        text, numbers = self.text.beside(spellings), np.zeros(len(spellings), np.int64)
        _find(self.trie, text.letters, text.starts, numbers)
        return numbers


def word_space() -> Spans:
    """Room for `lay_word`."""
    size = MAX_WORD_LETTERS + 1
    letters, word_start, rows = np.zeros((3, size), np.int64)
    return Spans(letters, np.zeros(size), word_start, rows, np.zeros(size**2, np.uint32))


@routine
def lay_word(trie: Trie, letter_bits: Floats, word: Longs, spans: Spans) -> None:
    """Make the spans those of one word, which the trie need not hold."""
    filled = 0
    for start, letter in enumerate(word):
        spans.letters[start] = letter
        spans.bits_before[start + 1] = spans.bits_before[start] + letter_bits[letter]
        string = 0
        for place in range(start, len(word)):
            string = extension(trie, string, word[place])
            if not string:
                break
            spans.strings[filled] = string
            filled += 1
        spans.rows[start + 1] = filled


@routine
def string_at(spans: Spans, at: int, length: int) -> int:
    """The number of a stretch of the text."""
    place = spans.rows[at] + length - 1
    return int(spans.strings[place]) if place < spans.rows[at + 1] else 0


@routine
def extension(trie: Trie, string: int, letter: int) -> int:
    """The number of a string with one more letter."""
    low, high = int(trie.extensions[string]), int(trie.extensions[string + 1])
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if letter < trie.last[middle] else (middle, high)
    return low if low < high and trie.last[low] == letter else 0


@kernel
def _number(spans: Spans, at: Longs, lengths: Longs, numbers: Longs) -> None:
    for row in range(len(numbers)):
        numbers[row] = string_at(spans, at[row], lengths[row]) if lengths[row] else 0


@kernel
def _find(trie: Trie, letters: Longs, starts: Longs, numbers: Longs) -> None:
    for row in range(len(numbers)):
        for place in range(starts[row], starts[row + 1]):
            numbers[row] = extension(trie, numbers[row], letters[place])
            if not numbers[row]:
                break
