"""Read a table as named columns of numbers, dates or text, with missing values."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.shape import as_sentences
from linguistica_mdl.formats.streams import Source
from linguistica_mdl.formats.tables import Table, read_table

MISSING = {"", "-", "–", "—", ".", "?", "na", "n/a", "#n/a", "nan", "nat", "none", "null"}

_ISO_DATE = re.compile(r"\d{4}-(0\d|1[0-2])(-\d\d|$)")
_OTHER_DATE = re.compile(
    r"\d{1,4}([/.-])\d\d?\1\d\d(\d\d)?\b|(\d\d?[ -][A-Z][a-z]+|[A-Z][a-z]+\.? \d\d?,?)[ -]\d\d"
)
_UNIT = re.compile(r"\(\D.*\)|\[\D.*\]|-?")
_TOTAL = re.compile(r"((grand )?totals?|sum|average|mean):?", re.IGNORECASE)


class ColumnFile:
    """A table's columns by name, and `notes` on how it was read."""

    def __init__(
        self,
        source: Source,
        encoding: str | None = None,
        header: bool | None = None,
        decimal: str | None = None,
    ) -> None:
        table = read_table(source, encoding, header, decimal)
        table = replace(table, header=[normalize("NFC", name) for name in table.header])
        self.notes = as_sentences(table.notes)
        if table.header and len(table.rows) > 1 and all(map(_UNIT.fullmatch, table.rows[0][1])):
            self.notes.append(f"Left out the units on line {table.rows.pop(0)[0]}.")
        if not table.header and header is None:
            self.notes.append("Found no header, so the columns are numbered; see --header.")
        while len(table.rows) > 1 and _ends_in_footer(table):
            self.notes.append(f"Left out the footer on line {table.rows.pop()[0]}.")
        self.table = table
        self.lines = [line for line, _ in table.rows]
        self.places = _places(table)

    def find(self, choice: str) -> str:
        """The name of a column given by its name, in any case, or by its position from 1."""
        if choice in self.places:
            return choice
        names = {place: name for name, place in self.places.items()}
        if (place := self.table.column(choice)) not in names:
            raise InputError(f"{self.table.name}: column {choice!r} has no heading; give it one")
        return names[place]

    @cached_property
    def _columns(self) -> dict[str, list[str]]:
        return {name: self.table.cells(place) for name, place in self.places.items()}

    def values(self, name: str) -> list[str]:
        """A column's distinct cells, without those that stand for a missing number."""
        return [cell for cell in dict.fromkeys(self._columns[name]) if cell.lower() not in MISSING]

    def text(self, name: str) -> NDArray[Any]:
        """A column of NFC text, with None for an empty cell."""
        cells = self._columns[name]
        clean = {cell: normalize("NFC", cell) or None for cell in set(cells)}
        return np.fromiter(map(clean.__getitem__, cells), object, len(cells))

    def quantities(self, name: str) -> NDArray[Any]:
        """A column of floats, or of UTC dates. A missing value is NaN or NaT."""
        place, cells = self.places[name], self._columns[name]
        # Each distinct cell is parsed once, in the first row that holds it.
        first_rows = dict(zip(reversed(cells), reversed(self.table.rows), strict=True))
        rows = sorted(row for cell, row in first_rows.items() if cell.lower() not in MISSING)
        if rows and is_like_a_date(rows[0][1][place]):
            dates = [self._date(line, row[place]) for line, row in rows]
            parsed = np.array([*dates, None], dtype="datetime64[us]")
        else:
            parsed = np.array([*self.table.numbers(place, rows), np.nan])
        found = dict.fromkeys(first_rows, -1) | {row[place]: at for at, (_, row) in enumerate(rows)}
        return parsed[np.fromiter(map(found.__getitem__, cells), np.int64, len(cells))]

    def _date(self, line: int, cell: str) -> datetime:
        try:
            date = datetime.fromisoformat(cell + "-01" if len(cell) == len("2024-01") else cell)
            return date.astimezone(UTC).replace(tzinfo=None) if date.tzinfo else date
        except (ValueError, OverflowError):
            raise InputError(
                f"{self.table.name}, line {line}: {cell!r:.40} is not an ISO date;"
                " write dates as 2024-01-31"
            ) from None


def is_like_a_date(cell: str) -> bool:
    return bool(_ISO_DATE.match(cell) or _OTHER_DATE.match(cell))


def count_quantities(cells: Sequence[str]) -> int:
    """How many of the cells are numbers or ISO dates."""
    return sum(is_number(cell) or bool(_ISO_DATE.match(cell)) for cell in cells)


def _ends_in_footer(table: Table) -> bool:
    """Whether the last row holds totals, or a remark and nothing else."""
    label, *others = table.rows[-1][1]
    is_remark = bool(others) and not any(others) and not count_quantities([label])
    return bool(is_remark or _TOTAL.fullmatch(label)) and table.cells(0).count(label) == 1


def _places(table: Table) -> dict[str, int]:
    """Each column's place, by name. Without a header the names are 1, 2, 3 and so on."""
    places: dict[str, int] = {}
    for place, name in enumerate(table.header or map(str, range(1, table.width + 1))):
        if name in places:
            raise InputError(f"{table.name} has two columns named {name!r}; rename one")
        if name:
            places[name] = place
        # The first column may be nameless: pandas and R put row labels there.
        elif place and (lines := [line for line, cells in table.rows if cells[place]]):
            raise InputError(
                f"{table.name}, line {lines[0]}: cell {place + 1} has no heading; name its column,"
                " or put quotes round a cell that holds the delimiter"
            )
    return places
