"""The ways in which a list divides its lines into cells."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from linguistica_mdl.formats.rows import DELIMITERS, Row, is_comment, split_rows, unquote
from linguistica_mdl.formats.streams import Line

_GROUPED = r"(\d{1,3}(?:\s\d{3}){1,6})"
_GROUPED_LAST = re.compile(rf"(.*?\S)\s{_GROUPED}")
_GROUPED_FIRST = re.compile(rf"{_GROUPED}\s(.+)")


class Dialect(NamedTuple):
    """Cells parted by a delimiter, or else by spaces.

    Between spaces a word may be a phrase, if the numbers of cells before and after it are given.
    """

    label: str
    delimiter: str = ""
    before: int = 0
    after: int = 0

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        if self.delimiter:
            return split_rows(lines, self.delimiter)
        return ((number, self.split(line)) for number, line in lines)

    def split(self, line: str) -> list[str]:
        """The cells of one line that is parted by spaces."""
        cells = [*map(unquote, line.split())] if '"' in line else line.split()
        numbers = self.before + self.after
        if len(cells) == numbers + 1 or not cells:
            return cells
        if len(cells) > 2 and cells[0].startswith("#") and (numbers or cells[0] == "#"):
            return [" ".join(cells)]  # A comment.
        if not numbers:
            return cells
        ends = cells[: self.before] + cells[len(cells) - self.after :]
        if not any(map(str.isdecimal, "".join(ends))):  # An entry with no count, or a title.
            return [""] * (self.before and not is_comment(cells[0])) + [" ".join(cells)]
        if len(cells) <= numbers:
            return cells
        grouped = _GROUPED_LAST if self.after else _GROUPED_FIRST
        if numbers == 1 and (found := grouped.fullmatch(" ".join(cells))):
            return list(found.groups())
        end = len(cells) - self.after
        return [*cells[: self.before], " ".join(cells[self.before : end]), *cells[end:]]


WORD_COUNT = Dialect("word and count", after=1)
COUNT_WORD = Dialect("number and word", before=1)
RANK_WORD_COUNT = Dialect("word between numbers", before=1, after=1)
SPACES = Dialect("columns parted by spaces")
COLONS = Dialect("columns parted by colons", ":")
DELIMITED = {mark: Dialect(f"columns parted by {name}", mark) for mark, name in DELIMITERS.items()}
