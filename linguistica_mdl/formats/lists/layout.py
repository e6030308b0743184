"""Decide once, from the start of a plain file, whether it is a list, a table or running text."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from linguistica_mdl.formats.headings import is_heading
from linguistica_mdl.formats.lists import dialects
from linguistica_mdl.formats.lists.columns import ENTRY_WORDS, SENTENCE
from linguistica_mdl.formats.lists.dialects import DELIMITED, Dialect
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.rows import filled, is_comment
from linguistica_mdl.formats.shape import SAMPLE_ROWS, spread
from linguistica_mdl.formats.streams import Line
from linguistica_mdl.formats.tables import likely_delimiters

_UNIQ_C = re.compile(r"(?=[ \d]{7} )\s*\d+ \D")
_PHONEME_CHARACTERS = 2.5
Item = TypeVar("Item")


def sample_lines(head: Sequence[Line]) -> list[str]:
    """A spread of the lines that are neither empty nor comments."""
    lines = [line for _, line in spread(head) if line.strip()]
    return [line for line in lines if not is_comment(line)] or lines


def share(items: Sequence[Item], holds: Callable[[Item], object]) -> float:
    return sum(bool(holds(item)) for item in items) / max(len(items), 1)


def find_dialect(head: Sequence[Line], extension: str, has_options: bool) -> Dialect | None:
    """How a table divides its lines, or None for a file that is not one."""
    return next(_dialects(head, extension, has_options), None)


def is_list(lines: Sequence[str]) -> bool:
    """Whether lines that are no table hold an entry each, as opposed to running text."""
    sizes = [len(line.split()) for line in lines]
    sizes = sizes[len(sizes) > 3 and sizes[0] <= 5 * ENTRY_WORDS :]  # The first may be a title.
    in_sentences = sum(size for size in sizes if size > ENTRY_WORDS)
    is_terse = share(sizes, lambda size: size == 1) > 0.5 and 3 * in_sentences < sum(sizes)
    return is_terse and share(lines, lambda line: SENTENCE.search(line.strip())) < 0.5


def is_transcribed(lines: Sequence[str]) -> bool:
    """`word count phoneme ...`, where the phonemes are shorter than the words of a sentence."""

    def holds(row: list[str]) -> bool:
        is_terse = len("".join(row[2:])) <= _PHONEME_CHARACTERS * len(row[2:])
        is_plain = not is_number(row[0]) and not is_number(row[-1]) and not SENTENCE.search(row[-1])
        return len(row) > 3 and row[1].isdecimal() and is_terse and is_plain

    return len(lines) > 1 and share([line.split(" ") for line in lines], holds) > 0.65


def _dialects(head: Sequence[Line], extension: str, has_options: bool) -> Iterator[Dialect]:
    is_sheet, lines = extension in (".csv", ".tsv") or has_options, sample_lines(head)
    if share(lines, _UNIQ_C.match) < 0.9:
        for mark in likely_delimiters(head):
            rows = [cells for _, cells in islice(filled(DELIMITED[mark].rows(head)), SAMPLE_ROWS)]
            if rows and _is_delimited(lines, rows, mark, is_sheet):
                yield DELIMITED[mark]
    if share(lines, lambda line: line.count(":") == 1 and re.search(r": +\d+$", line)) > 0.9:
        yield dialects.COLONS
    yield from _spaced([line.split() for line in lines], has_options)
    has_tabs = any("\t" in line.strip() for line in lines)
    if has_tabs and share(lines, lambda line: " " not in line.strip()) > 0.5:
        yield DELIMITED["\t"]
    if is_sheet or share(lines, lambda line: re.fullmatch(r'"[^"]+"', line)) > 0.9:
        is_csv = extension == ".csv" or not any("," in line for line in lines)
        yield DELIMITED["," if is_csv and extension != ".tsv" else "\t"]


def _is_delimited(lines: list[str], rows: list[list[str]], mark: str, is_sheet: bool) -> bool:
    """Whether a mark found on most lines parts columns, as opposed to clauses or digits."""
    if mark == "\t":  # Runs of tabs that only line up a count are read as spaces.
        is_pairs = all(sum(map(bool, cells)) == 2 for cells in rows)
        is_indented = all(sum(map(bool, cells)) == 1 for cells in rows)
        return not is_indented and not (is_pairs and len({len(cells) for cells in rows}) > 1)

    def is_in_numbers(line: str) -> bool:
        tokens = line.split()
        return len(tokens) > 1 and mark in line and all(is_number(t) for t in tokens if mark in t)

    if share(lines, is_in_numbers) > 0.4:
        return False
    if is_sheet or any(sum(map(is_heading, cells)) > 1 for cells in rows[:3]):
        return True
    if share(rows[len(rows) // 3 :], lambda cells: cells[1:] and any(map(is_number, cells))) > 0.4:
        return True
    is_even = len(rows) > 1 and share(rows, lambda cells: len(cells) == len(rows[-1])) > 0.7
    is_tight = share(lines, lambda line: line.partition(mark)[2][:1].strip()) > 0.7
    is_terse = all(" " not in cell for cells in rows for cell in cells)
    return is_even and (is_tight or (is_terse and share(lines, lambda s: s[-1] in ".!?") < 0.3))


def _spaced(rows: list[list[str]], is_asked_for: bool) -> Iterator[Dialect]:
    rows = rows[next((at for at, row in enumerate(rows[:4]) if any(map(is_number, row))), 0) :]
    wide = [row for row in rows if len(row) > 1]
    if not wide or 4 * len(wide) < len(rows):
        return

    enough = 0.9 if len(wide) > 12 else 0.65

    def most(holds: Callable[[list[str]], object]) -> bool:
        return share(wide, holds) >= enough

    def is_entry(row: list[str]) -> bool:
        return sum(not is_number(cell) for cell in row) <= 2 and not SENTENCE.search(row[-1])

    first = share(wide, lambda row: is_number(row[0].rstrip(")")))
    last = share(wide, lambda row: is_number(row[-1]))
    is_even = len(wide) > 1 and share(wide, lambda row: len(row) == len(wide[-1])) >= 0.9
    is_tagged = most(lambda row: row[-1].isupper() and not row[0].isupper())
    has_count = most(lambda row: any(map(is_number, row[1:])) and not SENTENCE.search(row[-1]))
    if is_even and (is_asked_for or is_tagged or (len(wide[-1]) > 2 and has_count)):
        yield dialects.SPACES
    elif min(first, last) >= enough and len(wide) > 1 and most(lambda row: len(row) > 2):
        yield dialects.RANK_WORD_COUNT
    elif max(first, last) >= enough and share(wide, is_entry) > 0.5:
        yield dialects.WORD_COUNT if last >= first else dialects.COUNT_WORD
