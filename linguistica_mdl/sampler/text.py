"""Words as one array of letter numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.sampler.arrays import Floats, Longs


class Alphabet(dict[str, int]):
    """Numbers the letters of some words, the commonest first. All other letters share the last."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        ranked = sorted(counts, key=lambda letter: (-counts[letter], len(letter) > 1, letter))
        super().__init__({letter: number for number, letter in enumerate(ranked)})
        self.shares: Floats = np.array([*map(counts.get, ranked), 1]) / (sum(counts.values()) + 1)
        self.bits: Floats = -np.log2(self.shares)

    def __missing__(self, letter: str) -> int:
        return len(self)


class Text:
    """Words laid end to end. Word `w` fills the positions from `starts[w]` to `starts[w + 1]`.

    A run of digits is one letter, so that no cut falls inside it. The alphabet is the words' own,
    unless one is given.
    """

    def __init__(
        self, words: Sequence[str], letters: Letters, alphabet: Alphabet | None = None
    ) -> None:
        self.words, self.joined, self._letters = words, "".join(words), letters
        spelled = self.split(words)
        kinds, counts, which = _distinct(spelled)
        self.alphabet = alphabet or Alphabet(dict(zip(kinds, counts, strict=True)))
        self.letters: Longs = np.array([self.alphabet[kind] for kind in kinds], np.int64)[which]
        self.offsets: Longs = np.append(0, lengths_of(kinds)[which].cumsum())
        self.starts: Longs = np.searchsorted(self.offsets, np.append(0, lengths_of(words).cumsum()))
        self.lengths: Longs = self.starts[1:] - self.starts[:-1]
        self.word_start: Longs = self.starts[:-1].repeat(self.lengths)
        self.word_end: Longs = self.starts[1:].repeat(self.lengths)

    def split(self, words: Sequence[str]) -> Sequence[str]:
        """The letters of any words, laid end to end: a string, where each is one character."""
        joined = "".join(words)
        if self._letters.are_uncuttable_alone(joined):
            return joined
        return list(chain.from_iterable(map(self._letters.uncuttable, words)))

    def beside(self, words: Sequence[str]) -> "Text":
        """Other words in this text's alphabet."""
        return Text(words, self._letters, self.alphabet)

    def strings(self, at: Longs, lengths: Longs) -> list[str]:
        """The stretches of these lengths that start at these positions."""
        starts, ends = self.offsets[at].tolist(), self.offsets[at + lengths].tolist()
        joined = self.joined
        return [joined[start:end] for start, end in zip(starts, ends, strict=True)]


def lengths_of(strings: Sequence[str]) -> Longs:
    """In characters."""
    return np.fromiter(map(len, strings), np.int64, len(strings))


def _distinct(letters: Sequence[str]) -> tuple[list[str], list[int], Longs]:
    """The different letters, how often each occurs, and which one stands at each position."""
    if isinstance(letters, str):
        codes = np.frombuffer(letters.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.int64)
        times = np.bincount(codes)
        used = np.flatnonzero(times)
        return list(map(chr, used)), times[used].tolist(), (np.cumsum(times > 0) - 1)[codes]
    counts = Counter(letters)
    places = {letter: place for place, letter in enumerate(counts)}
    which = np.fromiter(map(places.__getitem__, letters), np.int64, len(letters))
    return list(counts), list(counts.values()), which
