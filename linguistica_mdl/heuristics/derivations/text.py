"""Words as one array of letter numbers."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.lexicon.letters import Letters

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_CODE_POINTS = 0x110000


class Alphabet:
    """Numbers the letters of some words, the commonest first. All other letters share the last."""

    def __init__(self, words: Sequence[str], letters: Letters) -> None:
        self._letters = letters
        self._clusters: dict[str, int] = {}
        counts = np.bincount(self._codes(words)[0])
        codes = np.flatnonzero(counts)
        codes = codes[np.argsort(-counts[codes], kind="stable")]
        self._numbers = np.full(len(counts) + 1, len(codes))
        self._numbers[codes] = np.arange(len(codes))
        self.shares: Floats = np.append(counts[codes], 1) / (counts.sum() + 1)

    def spell(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """The words' letter numbers, and where each letter starts in the words joined together."""
        codes, offsets = self._codes(words)
        return self._numbers.take(codes, mode="clip"), offsets

    def _codes(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """A letter's code point, or a number above them all where it has several characters."""
        joined = "".join(words)
        if self._letters.are_characters(joined):
            encoded = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), "<u4")
            return encoded.astype(np.int64), np.arange(len(joined) + 1)
        letters = [letter for word in words for letter in self._letters.split(word)]
        clusters = self._clusters
        codes = [
            _CODE_POINTS + clusters.setdefault(letter, len(clusters)) if letter[1:] else ord(letter)
            for letter in letters
        ]
        return np.array(codes, np.int64), np.array([0, *accumulate(map(len, letters))])


class Text:
    """Words laid end to end. Word `w` fills the positions from `starts[w]` to `starts[w + 1]`."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.joined = "".join(words)
        self.letters, self.offsets = alphabet.spell(words)
        self.starts: Ints = np.searchsorted(self.offsets, [0, *accumulate(map(len, words))])
        self.lengths: Ints = np.diff(self.starts)
        self.word_start: Ints = np.repeat(self.starts[:-1], self.lengths)
        self.word_end: Ints = np.repeat(self.starts[1:], self.lengths)

    def strings(self, at: Ints, lengths: Ints) -> list[str]:
        """The stretches of these lengths that start at these positions."""
        starts, ends = self.offsets[at].tolist(), self.offsets[at + lengths].tolist()
        joined = self.joined
        return [joined[start:end] for start, end in zip(starts, ends, strict=True)]

    def letter_bits(self, at: Ints, lengths: Ints) -> Floats:
        """What each such stretch takes to spell, at each letter's own frequency."""
        bits: Floats = self._bits_before[at + lengths] - self._bits_before[at]
        return bits

    @cached_property
    def _bits_before(self) -> Floats:
        return np.append(0.0, np.cumsum(-np.log2(self.alphabet.shares)[self.letters]))
