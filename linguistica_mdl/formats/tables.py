"""Read a small table whole, whatever its delimiter, title, header and empty rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from linguistica_mdl.collector import collector_paused
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.numbers import decimal_mark, is_number, parse_number
from linguistica_mdl.formats.rows import DELIMITERS, Row, filled, is_comment, split_rows, unquote
from linguistica_mdl.formats.streams import Line, Source, name_of, read_lines

SAMPLE_LINES = 300


@dataclass(frozen=True)
class Table:
    """Rows of (line number, cells), all of one width. Without a header, `header` is empty."""

    name: str
    delimiter: str
    header: list[str]
    rows: list[Row]

    @property
    def width(self) -> int:
        return len(self.rows[0][1])

    def column(self, choice: str) -> int:
        """The index of a column given by its name or by its position from 1."""
        return find_column(choice, self.header, self.width, self.name)

    def cells(self, column: int) -> list[str]:
        return [cells[column] for _, cells in self.rows]

    def is_numeric(self, column: int) -> bool:
        return mostly_numbers(self.cells(column))

    def numbers(self, column: int, decimal: str | None = None) -> list[float]:
        """A column's values. Anything else in it, an empty cell too, is an error."""
        cells = self.cells(column)
        decimal = decimal or decimal_mark(cells) or self._usual_decimal(cells)
        values = []
        for (line, _), cell in zip(self.rows, cells, strict=True):
            if (value := parse_number(cell, decimal)) is None:
                found = f"{cell!r:.40}" if cell else "an empty cell"
                raise InputError(
                    f"{self.name}, line {line}: column {column + 1} needs a number, not {found}"
                )
            values.append(value)
        return values

    def _usual_decimal(self, undecided: list[str]) -> str:
        """Settle 1,234 by the other columns, else by the delimiter."""
        every_cell = [cell for _, cells in self.rows for cell in cells]
        shown = decimal_mark(cell for cell in every_cell if is_number(cell))
        has_comma = any("," in cell for cell in undecided)
        if shown or self.delimiter == "," or not has_comma:
            return shown or "."
        if self.delimiter == ";":
            return ","
        line, cell = next(
            (n, c) for (n, _), c in zip(self.rows, undecided, strict=True) if "," in c
        )
        raise InputError(
            f"{self.name}, line {line}: the comma in {cell} may mark decimals or thousands; "
            "write the numbers with a decimal point and no thousands separator"
        )


@collector_paused()
def read_table(source: Source, encoding: str | None = None, header: bool | None = None) -> Table:
    """With `header` None, the first row is a header if it has text above a column of numbers."""
    name = name_of(source)
    lines = [line for line in read_lines(source, encoding) if not is_comment(line[1])]
    delimiter = next(likely_delimiters(lines[:SAMPLE_LINES]), " ")
    if delimiter == " ":
        rows = list(filled((n, [*map(unquote, line.split())]) for n, line in lines))
    else:
        rows = list(filled(split_rows(lines, delimiter)))
    if not rows:
        raise InputError(f"{name} holds no rows")
    rows = _without_title(rows, delimiter)
    width = max(len(cells) for _, cells in rows)
    used = [i for i in range(width) if any(cell_at(cells, i) for _, cells in rows)]
    for _, cells in rows:
        cells.extend([""] * (width - len(cells)))
    if len(used) < width:
        rows = [(line, [cells[i] for i in used]) for line, cells in rows]
    first, below = rows[0][1], Table(name, delimiter, [], rows[1:])
    if header is None:
        header = any(not is_number(c) and below.is_numeric(i) for i, c in enumerate(first))
    if header and not below.rows:
        raise InputError(f"{name} holds a header and no rows")
    return Table(name, delimiter, first if header else [], below.rows if header else rows)


def likely_delimiters(sample: Sequence[Line]) -> Iterator[str]:
    """The delimiters that divide at least half of the lines, the most trusted first."""
    for delimiter in DELIMITERS:
        if any(delimiter in line for _, line in sample):
            rows = [cells for _, cells in split_rows(sample, delimiter) if "".join(cells).strip()]
            if rows and 2 * sum(len(cells) > 1 for cells in rows) >= len(rows):
                yield delimiter


def find_column(choice: str, header: Sequence[str], width: int, name: str) -> int:
    """The index of a column given by its name or by its position from 1."""
    names = [cell.casefold() for cell in header]
    if choice in map(str, range(1, width + 1)):
        return int(choice) - 1
    if choice.casefold() in names:
        return names.index(choice.casefold())
    named = f", or one of {', '.join(filter(None, header)):.200}" if header else ""
    raise InputError(f"{name} has no column {choice!r}; give a number from 1 to {width}{named}")


def cell_at(cells: Sequence[str], column: int) -> str:
    """A cell, which is empty beyond the end of a short row."""
    return cells[column] if column < len(cells) else ""


def mostly_numbers(cells: Sequence[str]) -> bool:
    """Whether numbers are half or more of the filled cells, from the first number on."""
    numeric = list(dropwhile(lambda found: not found, map(is_number, filter(None, cells))))
    return bool(numeric) and 2 * sum(numeric) >= max(len(numeric), sum(map(bool, cells)) - 3)


def _without_title(rows: list[Row], delimiter: str) -> list[Row]:
    """Drop the leading rows that are text and have not the shape of the table."""
    usual = Counter(len(cells) for _, cells in reversed(rows)).most_common(1)[0][0]

    def is_title(row: Row) -> bool:
        cells = row[1]
        if delimiter == " ":
            return len(cells) != usual and not all(map(is_number, cells))
        too_few = len(cells) < usual and 2 * sum(map(bool, cells)) <= usual + 1
        return too_few and not any(map(is_number, cells))

    return list(dropwhile(is_title, rows))
