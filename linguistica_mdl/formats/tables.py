"""Open a table, be it delimited text or a workbook, and read one whole."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from linguistica_mdl.collector import collector_paused
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.numbers import column_decimal, parse_number
from linguistica_mdl.formats.rows import (
    DELIMITERS,
    Row,
    column_of,
    filled,
    is_comment,
    split_rows,
    unquote,
)
from linguistica_mdl.formats.shape import SAMPLE_ROWS, find_shape, spread
from linguistica_mdl.formats.streams import Line, Source, name_of, open_text
from linguistica_mdl.formats.unsupported import refuse_markup
from linguistica_mdl.formats.workbook import is_workbook, read_sheet


@dataclass(frozen=True)
class Table:
    """Rows of (line number, cells), all of one width. Without a header, `header` is empty."""

    name: str
    delimiter: str
    header: list[str]
    rows: list[Row]
    decimal: str | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def width(self) -> int:
        return len(self.rows[0][1])

    def column(self, choice: str) -> int:
        """The index of a column given by its name or by its position from 1."""
        return find_column(choice, self.header, self.width, self.name)

    def cells(self, column: int) -> list[str]:
        return column_of(self.rows, column)

    def numbers(self, column: int, rows: Sequence[Row] | None = None) -> list[float]:
        """A column's values, in all rows or some. Anything else, even an empty cell, is refused."""
        cells = [(line, row[column]) for line, row in (self.rows if rows is None else rows)]
        others = (cell for _, row in self.rows for cell in row)
        decimal = self.decimal or column_decimal(cells, self.name, self.delimiter, others)
        values = []
        for line, cell in cells:
            if (value := parse_number(cell, decimal)) is None:
                found = f"{cell!r:.40}" if cell else "an empty cell"
                raise InputError(
                    f"{self.name}, line {line}: column {column + 1} needs a number, not {found}"
                )
            values.append(value)
        return values


@collector_paused()
def read_table(
    source: Source,
    encoding: str | None = None,
    header: bool | None = None,
    decimal: str | None = None,
) -> Table:
    """A table whose first row is a header, unless it shows otherwise. Empty columns are dropped."""
    name, notes = name_of(source), list[str]()
    if is_workbook(source):
        delimiter, decimal, rows = "", decimal or ".", read_sheet(source, notes)
    else:
        lines = table_lines(source, encoding)
        delimiter = next(likely_delimiters(lines), " ")
        rows = list(filled(split_cells(lines, delimiter)))
    shape = find_shape(spread(rows), name, header, in_doubt=True)
    names, rows = list(shape.header), list(shape.body(rows, notes))
    if not rows:
        raise InputError(f"{name} holds {'a header and ' * bool(names)}no rows")
    every_row = [names, *(cells for _, cells in rows)]
    width = max(map(len, every_row))
    for cells in every_row[not names :]:
        cells.extend([""] * (width - len(cells)))
    used = [at for at in range(width) if any(cells and cells[at] for cells in every_row)]
    for cells in every_row[not names :] if len(used) < width else ():
        cells[:] = [cells[at] for at in used]
    return Table(name, delimiter, names, rows, decimal, notes)


def table_lines(source: Source, encoding: str | None) -> list[Line]:
    """All the lines of a file that has to be a table."""
    text = open_text(source, encoding)
    refuse_markup(text.head, text.name)
    return list(text.lines())


def split_cells(lines: Iterable[Line], delimiter: str) -> Iterator[Row]:
    """As `split_rows`, where a space as the delimiter stands for any run of white space."""
    if delimiter != " ":
        return split_rows(lines, delimiter)
    return (
        (number, [line] if line.startswith("# ") else [*map(unquote, line.split())])
        for number, line in lines
    )


def likely_delimiters(lines: Sequence[Line]) -> Iterator[str]:
    """The delimiters that divide at least half of the rows, those with the evenest rows first."""
    uneven = {}
    for delimiter in DELIMITERS:
        if any(delimiter in line for _, line in lines[:SAMPLE_ROWS]):
            rows = [cells for _, cells in islice(split_rows(lines, delimiter), SAMPLE_ROWS)]
            rows = [cells for cells in rows if "".join(cells).strip()]
            rows = [cells for cells in rows if not is_comment(cells[0])] or rows
            widths = Counter(len(cells) for cells in rows if len(cells) > 1)
            if widths and 2 * widths.total() >= len(rows):
                uneven[delimiter] = max(widths.values()) < len(rows)
    return iter(sorted(uneven, key=uneven.__getitem__))


def find_column(choice: str, header: Sequence[str], width: int, name: str) -> int:
    """The index of a column given by its name or by its position from 1."""
    names = [cell.casefold() for cell in header]
    if choice in map(str, range(1, width + 1)):
        return int(choice) - 1
    if choice.casefold() in names:
        return header.index(choice) if choice in header else names.index(choice.casefold())
    named = f", or one of {', '.join(filter(None, header))!r:.200}" if header else ""
    raise InputError(f"{name} has no column {choice!r}; give a number from 1 to {width}{named}")
