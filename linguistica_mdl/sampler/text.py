"""Words as one array of letter numbers."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.sampler.arrays import Floats, Longs

_CODE_POINTS = 0x110000


class Alphabet:
    """Numbers the letters of some words, the commonest first. All other letters share the last.

    A run of digits is one letter, so that no cut falls inside it.
    """

    def __init__(self, words: Sequence[str], letters: Letters) -> None:
        self._letters = letters
        self._clusters: dict[str, int] = {}
        if not letters.are_uncuttable_alone("".join(words)):
            clusters = {piece for word in words for piece in letters.uncuttable(word) if piece[1:]}
            self._clusters = {piece: at for at, piece in enumerate(sorted(clusters), _CODE_POINTS)}
        codes, counts = np.unique(self._codes(words)[0], return_counts=True)
        ranked = np.argsort(-counts, kind="stable")
        self._known = np.append(codes, np.iinfo(np.int64).max)
        self._numbers = np.append(np.argsort(ranked), len(codes))
        self.shares: Floats = np.append(counts[ranked], 1) / (counts.sum() + 1)
        self.bits: Floats = -np.log2(self.shares)

    def spell(self, words: Sequence[str]) -> tuple[Longs, Longs]:
        """The words' letter numbers, and where each letter starts in the words joined together."""
        codes, offsets = self._codes(words)
        places = np.searchsorted(self._known, codes)
        return self._numbers[np.where(self._known[places] == codes, places, -1)], offsets

    def _codes(self, words: Sequence[str]) -> tuple[Longs, Longs]:
        """A letter's code point, or a number above them all where it has several characters."""
        joined = "".join(words)
        if self._letters.are_uncuttable_alone(joined):
            encoded = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), "<u4")
            return encoded.astype(np.int64), np.arange(len(joined) + 1)
        letters = [letter for word in words for letter in self._letters.uncuttable(word)]
        codes = [
            self._clusters.get(letter, -1) if letter[1:] else ord(letter) for letter in letters
        ]
        return np.array(codes, np.int64), np.array([0, *accumulate(map(len, letters))])


class Text:
    """Words laid end to end. Word `w` fills the positions from `starts[w]` to `starts[w + 1]`."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.joined = "".join(words)
        self.letters, self.offsets = alphabet.spell(words)
        self.starts: Longs = np.searchsorted(self.offsets, [0, *accumulate(map(len, words))])
        self.lengths: Longs = self.starts[1:] - self.starts[:-1]
        self.word_start: Longs = self.starts[:-1].repeat(self.lengths)
        self.word_end: Longs = self.starts[1:].repeat(self.lengths)

    def strings(self, at: Longs, lengths: Longs) -> list[str]:
        """The stretches of these lengths that start at these positions."""
        starts, ends = self.offsets[at].tolist(), self.offsets[at + lengths].tolist()
        joined = self.joined
        return [joined[start:end] for start, end in zip(starts, ends, strict=True)]
