"""Number the substrings of a text once, so that the kernels never handle a string.

This needs numpy alone, and so can run while numba loads.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from linguistica_mdl.sampler.arrays import GRAM, Floats, Indexes, Ints, Longs
from linguistica_mdl.sampler.text import Text


class Trie(NamedTuple):
    """Numbers rise with length and then with spelling, so a string's extensions are neighbours.

    Number 0 is the empty string, and stands for any that the trie lacks.
    """

    extensions: Ints
    """The first string that is this one and a letter more."""
    last: Ints


class Spans(NamedTuple):
    """A text, with the numbers of the strings that start at each position, the shortest first."""

    letters: Longs
    bits_before: Floats
    """What the text takes to spell up to each position, at each letter's own frequency."""
    word_start: Longs
    rows: Longs
    strings: Indexes


class Strings(NamedTuple):
    """Columns with a row for each string."""

    head: Longs
    """The string without its last letter."""
    at: Longs
    """A position at which it starts."""
    length: Longs
    occurrences: Longs


class Numbering(NamedTuple):
    text: Text
    strings: Strings
    trie: Trie
    spans: Spans


def numbering(text: Text, repeats: bool = True) -> Numbering:
    """Every beginning of a word, every string of up to GRAM letters, and perhaps every repeat."""
    levels = list(_levels(text, repeats))
    columns = zip(*(level.strings for level in levels), strict=True)
    strings = Strings(*(np.concatenate([[0], *column]) for column in columns))
    extensions = np.bincount(strings.head[1:], minlength=len(strings.head)).cumsum()
    last = text.letters[(strings.at + strings.length - 1)[1:]]
    trie = Trie(1 + np.append(0, extensions).astype(np.int32), np.append(0, last).astype(np.int32))

    reach = np.zeros(len(text.letters), np.uint8)
    for length, level in enumerate(levels, 1):
        reach[level.at] = length
    rows = np.append(0, reach.cumsum(dtype=np.int64))
    bits_before = np.append(0, text.alphabet.bits[text.letters].cumsum())
    spans = Spans(text.letters, bits_before, text.word_start, rows, np.zeros(rows[-1], np.uint32))
    for place, level in enumerate(levels):
        spans.strings[place:][rows[level.at]] = level.numbers
    return Numbering(text, strings, trie, spans)


class _Level(NamedTuple):
    """The strings of one length, and the position and number of each occurrence."""

    strings: Strings
    at: Longs
    numbers: Indexes


def _levels(text: Text, repeats: bool) -> Iterator[_Level]:
    """Equal strings lie together, and still do after a stable sort by the letter that follows."""
    letters = text.letters.astype(np.min_scalar_type(len(text.alphabet)))
    at, numbers = np.arange(len(letters)), np.zeros(len(letters), np.uint32)
    room, is_start = (text.word_end - at).astype(np.uint8), text.word_start == at
    size, length = 1, 1
    while len(at):
        last = letters[length - 1 :][at]
        order = np.argsort(last, kind="stable")
        at, numbers, last = at[order], numbers[order], last[order]
        is_end = np.append((numbers[1:] != numbers[:-1]) | (last[1:] != last[:-1]), True)
        ends = np.flatnonzero(is_end)
        counts = np.diff(ends, prepend=-1)
        is_kept = (length <= GRAM) | (repeats & (counts > 1))
        is_kept[np.searchsorted(ends, np.flatnonzero(is_start[at]))] = True
        ends, times = ends[is_kept], counts[is_kept]
        heads = numbers[ends].astype(np.int64)
        strings = np.stack([heads, at[ends], np.full(len(ends), length), times])
        order = np.argsort(heads, kind="stable")
        numbers = np.empty(len(ends), np.uint32)
        numbers[order] = np.arange(size, size + len(ends))
        at, numbers = at[is_kept.repeat(counts)], numbers.repeat(times)
        yield _Level(Strings(*strings.take(order, axis=1)), at, numbers)
        goes_on = room[at] > length
        at, numbers, size, length = at[goes_on], numbers[goes_on], size + len(ends), length + 1
