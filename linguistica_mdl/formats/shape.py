"""The one rule for a table's title, header and comments, whatever the table holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.headings import is_heading, names_text, names_words
from linguistica_mdl.formats.numbers import is_number, mostly_numbers
from linguistica_mdl.formats.rows import Row, cell_at, column_of, is_comment

SAMPLE_ROWS = 300
MAX_COLUMNS = 200
"""Columns beyond these are read, but tell nothing about the table."""

_TOP_ROWS = 12  # A header is looked for this far down.
_NO_VALUE = re.compile(r"nan?|n/a|null|#n/a|#.*[!?]|-?inf|[-.?]?|-?\d+\w?", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")
_DATED = re.compile(rf"[A-Z]\D+ {_YEAR.pattern}")  # A title, or a word and its count.
_RULE = re.compile(r":?---[-:]*")  # Under the header of a Markdown table.
_LABEL = re.compile(r"[^\W\d][^:]*\w:( |$)")  # As in `Source: survey`.
Item = TypeVar("Item")


@dataclass(frozen=True)
class Shape:
    width: int
    """The usual number of cells in a row."""
    numeric: Sequence[int] = ()
    is_terse: bool = False
    """Whether the rows are made of words and numbers, so that a remark stands out."""
    title: Sequence[Row] = ()
    header: Sequence[str] = ()
    header_line: int = 0
    is_guess: bool = False
    """Whether the first row is taken as data only for want of any sign that it is a header."""

    @property
    def last_top_line(self) -> int:
        return max([self.header_line, *(line for line, _ in self.title)])

    def is_remark(self, cells: Sequence[str]) -> bool:
        """A row that starts with # is data if it has the shape of data, like `#1 red,1,2`."""
        first = cells[0]
        if not first.startswith(("#", "```")):
            return self.is_terse and len(cells) == 1 and bool(_LABEL.match(first))
        if len(cells) == 1 or first[0] == "`" or (first[:2] == "# " and self.width < 3):
            return is_comment(first) or (self.width > 1 and not self.numeric)
        if self.numeric:
            return not any(is_number(cell_at(cells, at)) for at in self.numeric)
        return len(cells) < self.width or first[:2] == "# "

    def body(self, rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
        """The rows of data, from all the filled rows. `notes` is told of each other kind of row."""
        top, header, remarks, repeats = self.last_top_line, list(self.header), [], []
        for row in rows:
            line, cells = row
            if not cells[0].isalnum() and line != self.header_line and self.is_remark(cells):
                remarks.append(row)
            elif line <= top or (line == top + 1 and header and _RULE.fullmatch("".join(cells))):
                continue
            elif cells == header and len(header) > 1:  # Joined files repeat it.
                repeats.append(row)
            else:
                yield row
        notes += skipped("title", self.title)
        notes += [f"header on line {self.header_line}"] if header else []
        notes += skipped("comment", remarks) + skipped("repeated header", repeats)


def skipped(kind: str, rows: Sequence[Row]) -> list[str]:
    """The note for some rows that were left out, if there were any."""
    if not rows:
        return []
    (line, cells), more = rows[0], f", and {len(rows) - 1:,} more" if rows[1:] else ""
    return [f"skipped the {kind} on line {line}, {' '.join(filter(None, cells))!r:.40}{more}"]


def as_sentences(notes: Iterable[str]) -> list[str]:
    """The notes on what was skipped, each able to stand alone."""
    return [f"S{note[1:]}." for note in notes if note.startswith("skipped")]


def spread(rows: Sequence[Item]) -> list[Item]:
    """The first rows and a spread of the rest, since a sorted list opens with its oddest words."""
    return [*rows[:SAMPLE_ROWS], *rows[SAMPLE_ROWS :: len(rows) // SAMPLE_ROWS + 1]]


def find_shape(
    sample: Sequence[Row],
    name: str,
    header: bool | None = None,
    chosen: Collection[str] = (),
    in_doubt: bool = False,
) -> Shape:
    """Judge by a sample of filled rows. `chosen` are the headings that the user has asked for.

    `header` overrides the rule of `_is_header`, and `in_doubt` stands in where that is silent.
    """
    rows = [row for row in sample if not row[1][0].startswith(("# ", "```"))] or sample
    if not rows:
        return Shape(1)
    widths = Counter(len(cells) for _, cells in reversed(rows))
    far_end = rows[min(len(rows) // 2, _TOP_ROWS) :][-SAMPLE_ROWS:]
    columns = range(min(max(widths), MAX_COLUMNS))
    numeric = [at for at in columns if mostly_numbers(column_of(far_end, at))]
    is_terse = bool(numeric) and all(c[0].count(" ") < 2 for _, c in far_end if len(c) > 1)
    shape = Shape(widths.most_common(1)[0][0], numeric, is_terse and max(widths) > 1)
    rows = [row for row in sample if not shape.is_remark(row[1]) or _known(row[1]) > 1]
    if not rows:
        return shape
    if all(len(cells) == 1 for _, cells in rows) and not numeric:
        return _top_of_list(shape, rows, name, header, chosen, in_doubt)
    start = _title_rows(shape, rows)
    if header is False:
        return replace(shape, title=rows[:start] if shape.width > 2 or in_doubt else ())
    at, verdict = _header_row(shape, rows, start, chosen)
    if header or verdict or (verdict is None and in_doubt):
        return replace(shape, title=rows[:at], header=rows[at][1], header_line=rows[at][0])
    if _stands_apart(rows, at + 1) and _DATED.fullmatch(" ".join(rows[at][1])):
        raise ask_header(name, rows[at])
    return replace(shape, title=rows[:start], is_guess=verdict is None)


def _title_rows(shape: Shape, rows: Sequence[Row]) -> int:
    """How many rows at the top are too narrow for the table, or end in the likes of `Tokens: 90`.

    A lone word may be an entry with no count, so it takes a capital and a gap to be a title.
    """
    top = range(1, min(len(rows), _TOP_ROWS))
    for at in top:
        if shape.is_terse and _stands_apart(rows, at) and _LABEL.match(" ".join(rows[at - 1][1])):
            return at
    at = next((at for at in (0, *top) if not _is_narrow(shape, rows[at][1])), 0)
    text = "".join(rows[at - 1][1])
    is_title = not text.islower() and (" " in text or _stands_apart(rows, at))
    return at if is_title or (shape.width > 1 and 0 in shape.numeric and rows[0][1][0]) else 0


def _header_row(
    shape: Shape, rows: Sequence[Row], start: int, chosen: Collection[str]
) -> tuple[int, bool | None]:
    """The place of the header, or else of the first row, and `_is_header` of it.

    Of several rows above the data that could be headers, the one with the most common headings
    is, or else the plainest.
    """
    verdicts: dict[int, bool | None] = {}
    ranked = []
    for at, (_, cells) in enumerate(rows[:_TOP_ROWS]):
        if _is_chosen(cells, chosen, shape.width):
            return at, True
        if at >= start and not _is_narrow(shape, cells):
            known, is_apart = _known(cells), _stands_apart(rows, at)
            is_above = False not in verdicts.values() or (is_apart and known > 1)
            may_be = is_above and (shape.numeric or not verdicts or known > 1)
            verdicts[at] = _is_header(shape, cells, rows[at + 1 :])
            if verdicts[at] and may_be and all(cells != above for _, above in rows[:at]):
                ranked.append((-known, not is_apart, " ".join(cells).count(" "), at))
    return (min(ranked)[-1], True) if ranked else next(iter(verdicts.items()), (start, None))


def _is_header(shape: Shape, cells: Sequence[str], below: Sequence[Row]) -> bool | None:
    """A header is unlike the rows below it. None if the table does not show.

    Text above a column of numbers decides. In a table without numbers each cell has a vote: for,
    if it is a common heading or a label above codes or sentences; against, if it recurs below.
    """
    if list(cells) == ["", *map(str, range(len(cells) - 1))]:  # A data frame with no names.
        return True
    if not cells[0] and len(cells) > 2 and below and all(column_of(below, 0)):  # A grid's corner.
        return not any(map(is_number, cells))
    if len(cells) > 2 and names_words(cells[0]) and all(map(_YEAR.fullmatch, cells[1:])):
        return True
    above_numbers = [cell for at in shape.numeric if (cell := cell_at(cells, at))]
    if above_numbers:
        is_text = [
            not is_number(c.rstrip("% )")) and not _NO_VALUE.fullmatch(c) for c in above_numbers
        ]
        return any(is_text) and (is_text[0] or not is_number(above_numbers[0]))
    if not below:
        return _known(cells) > 1 or None
    votes, stand_out = 0, []
    for at, cell in enumerate(cells[:MAX_COLUMNS]):
        column = [*filter(None, column_of(below, at))]
        kinds = set(map(_kind, column))
        stand_out.append(len(column) > 1 and len(kinds) == 1 and _kind(cell) not in kinds)
        if is_heading(cell):
            votes += 1
        elif cell in column:
            votes -= 1
        elif cell and len(column) > 1 and kinds in ({"code"}, {"sentence"}):
            votes += 1 if stand_out[-1] else -1
        elif cell and 2 * len(set(column)) <= len(column):
            votes += 1
    if votes > 0 or 2 * sum(stand_out) > len(cells):
        return True
    return False if 2 * votes < -len(cells) else None


def _top_of_list(
    shape: Shape,
    rows: Sequence[Row],
    name: str,
    header: bool | None,
    chosen: Collection[str],
    is_sheet: bool,
) -> Shape:
    """One column gives little to go by, so what may be an entry is kept or asked about."""
    entries = column_of(rows, 0)
    phrases = next((at for at, entry in enumerate(entries[:_TOP_ROWS]) if " " not in entry), 0)
    first, below = entries[phrases], entries[phrases + 1 :]
    is_named = bool(below) and (names_words(first) or names_text(first))
    is_named = is_named and not below[0].lower().startswith(first.lower())
    is_sure = is_named and (is_sheet or (first.istitle() and below[0].islower()))
    if header is False:
        return shape
    if header or is_sure or _is_chosen([first], chosen, 1):
        at = phrases if is_named or chosen else max(0, phrases - 1)
        return replace(shape, title=rows[:at], header=rows[at][1], header_line=rows[at][0])
    is_title = phrases and not any(" " in entry for entry in below[:_TOP_ROWS])
    is_name = entries[0].istitle() and entries[0].count(" ") == 1 and ":" not in entries[0]
    if is_title and (_stands_apart(rows, phrases) or not (entries[0].islower() or is_name)):
        raise ask_header(name, rows[0])
    if is_named and not phrases and (first[0].isupper() or first.startswith(("word", "token"))):
        raise ask_header(name, rows[0])
    return shape


def ask_header(name: str, row: Row) -> InputError:
    return InputError(
        f"{name}, line {row[0]}: {' '.join(row[1])!r:.60} may be a heading or data; "
        "say which with --header or --no-header"
    )


def _is_narrow(shape: Shape, cells: Sequence[str]) -> bool:
    filled = sum(map(bool, cells))
    is_short = filled < shape.width and 2 * filled <= shape.width + (len(cells) < shape.width)
    if len(cells) >= shape.width and _known(cells):  # Above a data frame's nameless index.
        return False
    return is_short and not any(is_number(cell_at(cells, at)) for at in shape.numeric)


def _is_chosen(cells: Sequence[str], chosen: Collection[str], width: int) -> bool:
    names = {name.casefold() for name in chosen} - set(map(str, range(1, width + 1)))
    return not names.isdisjoint(map(str.casefold, cells))


def _stands_apart(rows: Sequence[Row], at: int) -> bool:
    """Whether an empty line comes before this row and not after it."""

    def follows_gap(at: int) -> bool:
        line, cells = rows[at - 1]
        return 0 < at < len(rows) and rows[at][0] > line + 1 + "".join(cells).count("\n")

    return 0 < at < len(rows) and follows_gap(at) and not follows_gap(at + 1)


def _known(cells: Sequence[str]) -> int:
    return sum(map(is_heading, cells))


def _kind(cell: str) -> str:
    if cell.count(" ") > 1:
        return "sentence"
    if cell.isupper() or any(map(str.isdecimal, cell)):
        return "code"
    return "capitalised" if cell[:1].isupper() else "word"
