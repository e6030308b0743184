"""Decide, from a sample of rows, which columns of a table hold its words and its counts."""

import re
import shlex
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.fields import ask_for_field, likely_fields
from linguistica_mdl.formats.headings import (
    names_counts,
    names_other_numbers,
    names_text,
    names_words,
)
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.rows import Row, cell_at, column_of, with_tabs
from linguistica_mdl.formats.shape import MAX_COLUMNS, Shape, find_shape
from linguistica_mdl.formats.tables import find_column

ENTRY_WORDS = 4
"""Anything longer is a sentence, not an entry of a list."""
SENTENCE = re.compile(r"[^\W\d][.!?…][\"”’']?$|[，。、！？；।။។།]|\w[,;]\w+[,;]\w")

_INDEX_ROWS = 12  # Further down, the sample skips rows.


class Columns(NamedTuple):
    """Indexes from 0. A cell of `entries` is one word, and a cell of `prose` is running text."""

    shape: Shape
    header: Sequence[str]
    entries: list[int]
    prose: list[int]
    counts: int | None

    def describe(self) -> str:
        def named(columns: list[int]) -> str:
            headings = (f" ({h:.30})" if (h := cell_at(self.header, i)) else "" for i in columns)
            return " and ".join(
                f"column {i + 1}{h}" for i, h in zip(columns, headings, strict=True)
            )

        parts = [f"words in {named(self.entries)}"] if self.entries else []
        parts += [f"running text in {named(self.prose)}"] if self.prose else []
        counted = "no counts" if self.counts is None else f"counts in {named([self.counts])}"
        parts += [counted] if self.entries else []
        return ", ".join(parts + ["no header"] * self.shape.is_guess)


def choose_columns(sample: Sequence[Row], options: ReadOptions, name: str) -> Columns:
    """Whatever the options leave open must be plain from the table, or it is refused."""
    asked = options.count_column if options.count_column != "none" else None
    is_single = all(len(cells) == 1 for _, cells in sample)
    chosen = [*options.fields, *filter(None, [asked])]
    shape = find_shape(sample, name, options.header, chosen, in_doubt=is_single)
    header, body = shape.header, list(shape.body(sample, []))
    if not body:
        return Columns(shape, header, [0], [], None)
    if header and header[0] and body[0][1][0] == "1" and shape.width == len(header) + 1:
        header = ["", *header]  # R numbers its rows in a column that has no heading at all.
    width = max(2, len(header), *(len(cells) for _, cells in body))
    counts = find_column(asked, header, width, name) if asked else None
    words = list(dict.fromkeys(find_column(field, header, width, name) for field in options.fields))
    columns = {i: column_of(body, i) for i in [*range(min(width, MAX_COLUMNS)), *words]}
    labels = {i: _label(header, i) for i in columns}
    if not words:
        others = [i for i in columns if i != counts and any(columns[i])]
        texts = {labels[i]: i for i in [i for i in others if i not in shape.numeric] or others}
        likely = likely_fields({t: columns[i] for t, i in texts.items()}, are_columns=True)
        words = [texts[label] for label in likely]
        if len(words) != 1:
            shown = {labels[i]: columns[i] for i in words or columns if any(columns[i])}
            raise ask_for_field(name, "column", shown, "" if words else "no words, only numbers")
    prose = [i for i in words if not asked and _is_prose(columns, i, cell_at(header, i), shape)]
    entries = [i for i in words if i not in prose]
    if options.count_column is None and entries and not prose:
        numbers = {i: columns[i] for i in shape.numeric if i not in words and i in columns}
        counts = _count_column(numbers, header, entries[0], name)
    return Columns(shape, header, entries, prose, counts)


def _label(header: Sequence[str], at: int) -> str:
    """What an option calls the column."""
    heading = cell_at(header, at)
    is_usable = heading.isprintable() and header.count(heading) == 1 and len(heading) > 0
    is_position = heading.isdecimal() and len(heading) < 4
    return heading if is_usable and not is_position else str(at + 1)


def _is_prose(columns: dict[int, list[str]], at: int, heading: str, shape: Shape) -> bool:
    """Phrases are entries only under a heading such as `word`, or beside counts.

    With no header, numbers after a phrase count it, and those before a long one number it.
    """
    cells = [*filter(None, columns[at])]
    if not cells or names_words(heading):
        return False
    size = median_low(len(with_tabs(cell).split()) for cell in cells)
    if size > ENTRY_WORDS or 2 * sum(bool(SENTENCE.search(cell)) for cell in cells) >= len(cells):
        return True
    if shape.header:
        is_counted = any(map(names_counts, shape.header))
    else:
        is_counted = any(
            i > at or (size < 3 and not _is_index(columns[i], True))
            for i in shape.numeric
            if i in columns
        )
    return not is_counted and (size > 1 or names_text(heading))


def count_candidates(columns: dict[int, list[str]], header: Sequence[str], word: int) -> list[int]:
    """Of a table's columns of numbers, those that are not ranks, ids, years or rates."""
    named = [i for i in columns if names_counts(cell_at(header, i))]
    left = named or [i for i in columns if not names_other_numbers(cell_at(header, i))]
    if not named and left and left[0] < word:
        is_unnamed = bool(header) and not cell_at(header, left[0])
        left = left[is_unnamed or _is_index(columns[left[0]], gaps=len(columns) > 1) :]
    if len(left) > 1:  # Counts beside their ranks, percentages or rates.
        whole = [i for i in left if all(cell.isdecimal() or not cell for cell in columns[i])]
        left = [i for i in whole if not _is_index(columns[i], gaps=False)] or left
    return left


def _count_column(
    columns: dict[int, list[str]], header: Sequence[str], word: int, name: str
) -> int | None:
    left = count_candidates(columns, header, word)
    if len(left) > 1:
        shown = (f"{_label(header, i)} ({', '.join(columns[i][:2])!r:.30})" for i in left[:8])
        raise InputError(
            f"{name}: more than one column could hold the counts; choose among {', '.join(shown)}, "
            f"as in --count-column {shlex.quote(_label(header, left[0]))}, or give "
            "--count-column none"
        )
    return left[0] if left else None


def _is_index(cells: list[str], gaps: bool) -> bool:
    """Whether the cells number their rows: 1, 2, 3, or with `gaps` any rising whole numbers."""
    plain = [cell.rstrip(".)") for cell in cells if cell]
    if not plain or not all(cell.isdecimal() and len(cell) < 20 for cell in plain):
        return False
    numbers = [int(cell) for cell in plain]
    if gaps:
        return numbers[0] < numbers[-1] and all(a <= b for a, b in pairwise(numbers))
    start = numbers[:_INDEX_ROWS]
    is_long_enough = len(start) > 2 or start == [0, 1] or plain != cells
    return is_long_enough and start[0] <= 1 and all(b == a + 1 for a, b in pairwise(start))
