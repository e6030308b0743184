"""Add up the words of a list or table whose layout is known."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.counts import parse_counts
from linguistica_mdl.formats.headings import names_total
from linguistica_mdl.formats.lists import dialects
from linguistica_mdl.formats.lists.columns import Columns
from linguistica_mdl.formats.notes import skipped
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.reading import Counts, Reading, add_counts
from linguistica_mdl.formats.rows import Row, cell_at, filled, is_comment, unguard, with_tabs
from linguistica_mdl.formats.shape import Shape
from linguistica_mdl.formats.streams import Line

_MOST_DIGITS = 15
_PLAIN_WORD = re.compile(r'\w[^\s"(]*')


def count_lines(batches: Iterable[list[str]], shape: Shape, reading: Reading) -> Counts:
    """One word a line. Only the few lines that may be something else are looked at one by one."""
    counts, comments, before = Counter[str](), list[Row](), 0
    for batch in batches:
        counts.update(map(str.strip, batch[max(0, shape.top - before) :]))
        text = "".join(batch)
        for line, entry in enumerate(batch, before + 1) if any(c in text for c in "\t#`") else ():
            if is_comment(entry.strip()):
                comments.append((line, [entry.strip()]))
            elif "\t" in entry.strip() and line > shape.top:
                raise InputError(
                    f"{reading.name}, line {line}: a tab in a list of one word a line; "
                    "use --layout tsv or --layout text"
                )
        before += len(batch)
    deque(shape.body(comments, reading.notes), 0)  # For its notes.
    return {word: count for word, count in counts.items() if word and not is_comment(word)}


class _Tally(NamedTuple):
    counts: Counts
    plain: dict[int, Line]
    """A count of each length that is digits alone, to help in reading the others."""


def count_table(
    lines: Iterable[Line], dialect: dialects.Dialect, columns: Columns, reading: Reading
) -> Counts:
    """The lines of a table."""
    tally, shape = _Tally({}, {}), columns.shape
    if columns[1:] == ([0], [], 1) and not shape.header:
        lines = _skimmed(iter(lines), dialect.delimiter, shape.top, tally)
    return count_rows(filled(dialect.rows(lines)), columns, dialect.delimiter, reading, tally)


def _skimmed(lines: Iterator[Line], delimiter: str, top: int, tally: _Tally) -> Iterator[Line]:
    """Count each line that is just a word and digits, as most lists are, and pass on the rest."""
    counts, plain = tally
    for line, text in lines:
        word, _, cell = text.partition(delimiter)
        is_word = word.isalpha() or _PLAIN_WORD.fullmatch(word)
        if is_word and cell.isdecimal() and len(cell) <= _MOST_DIGITS and line > top:
            counts[word] = counts.get(word, 0) + int(cell)
            plain[len(cell)] = line, cell
            continue
        yield line, text
        if '"' in text:  # It may open a cell that runs over the next lines.
            yield from lines


def count_rows(
    rows: Iterable[Row],
    columns: Columns,
    delimiter: str,
    reading: Reading,
    tally: _Tally | None = None,
) -> Counts:
    """The filled rows of a table. An empty count is 1."""
    counts, plain = tally or _Tally({}, {})
    written: list[tuple[str, int, str]] = []  # Counts such as 1.204 wait for the whole column.
    wordless, uncounted = list[Row](), list[int]()
    chosen = [*columns.entries, *columns.prose]
    first, width = chosen[0], max(*chosen, columns.counts or 0) + 1

    def prose() -> Iterator[str]:
        """Yields the running text, and counts the entries on the way."""
        for row in columns.body(rows, reading.options.fields, reading.name, reading.notes):
            line, cells = row
            if len(cells) != width:
                cells = _fitted(row, columns, width, delimiter, reading.name)
            if not cells[first] and not any(cells[at] for at in chosen):
                wordless.append(row)
            for at in columns.prose:
                yield with_tabs(cells[at]) + "\n\n"
            cell = "1" if columns.counts is None else cells[columns.counts]
            for at in columns.entries:
                if not (word := cells[at]).isalpha():
                    word = " ".join((unguard(word) if delimiter == "," else word).split())
                if not word:
                    continue
                if cell.isdecimal() and len(cell) <= _MOST_DIGITS:
                    counts[word] = counts.get(word, 0) + int(cell)
                    plain[len(cell)] = line, cell
                else:
                    counts.setdefault(word, 0)
                    written.append((word, line, cell or "1"))
                    uncounted.extend([] if cell else [line])

    passages = prose()
    text = reading.count_text(passages) if columns.prose else {}
    deque(passages, 0)  # With no running text, nothing has gone through the rows yet.
    cells = [(line, cell) for _, line, cell in written] + list(plain.values())
    values = parse_counts(cells, reading.name, reading.options.decimal, delimiter)
    for (word, _, _), value in zip(written, values, strict=False):
        counts[word] += value
    reading.notes += skipped("row without a word", wordless)
    if uncounted:
        reading.notes.append(
            f"{len(uncounted):,} without a count, from line {uncounted[0]}, count 1"
        )
    last = next(reversed(counts), "")
    if names_total(last) and len(counts) > 2 and 2 * counts[last] == sum(counts.values()):
        reading.notes.append(f"skipped the last row, {last}, which sums the others")
        del counts[last]
    return add_counts(counts, text)


def _fitted(row: Row, columns: Columns, width: int, delimiter: str, name: str) -> list[str]:
    """Pad a short row, and refuse one that an unquoted delimiter has shifted."""
    line, cells = row
    if len(cells) > len(columns.shape.header) > 0 and delimiter.strip():
        after = "" if columns.counts is None else cell_at(cells, columns.counts + 1)
        if columns.prose or (delimiter == "," and len(after) == 3 and after.isdigit()):
            raise InputError(
                f"{name}, line {line}: more cells than headings; put quotes round a cell that "
                f"holds a {delimiter!r}"
            )
    if len(cells) == 1 and width == 2 and columns.counts is not None:  # Spaces typed for a tab.
        dialect = dialects.WORD_COUNT if columns.counts else dialects.COUNT_WORD
        [(_, spaced)] = dialect.rows([(line, cells[0])])
        if len(spaced) == 2 and (is_number(spaced[columns.counts]) or not spaced[0]):
            return spaced
    return cells + [""] * (width - len(cells))
