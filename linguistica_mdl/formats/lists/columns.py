"""Decide, from a sample of rows, which columns of a list hold its words and its counts."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.headings import names_counts, names_other_numbers, names_words
from linguistica_mdl.formats.lists.headers import header_index, without_title
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.rows import Row
from linguistica_mdl.formats.tables import cell_at, find_column, mostly_numbers

_MAX_WIDTH = 200
_INDEX_ROWS = 12  # Further down, the sample skips rows.
_JUDGED_CELLS = 200
_PHRASE_WORDS = 2  # A column with more words than this in most cells holds sentences.
_NEARLY_AS_VARIED = 0.8  # Homonyms leave words a little less varied than their glosses.


class Columns(NamedTuple):
    """Indexes from 0. `first_line` is that of the first row of data."""

    word: int
    counts: int | None
    header: list[str]
    first_line: int


def choose_columns(rows: Sequence[Row], options: ReadOptions, name: str) -> Columns | None:
    """None if no column holds words, as in a table of sentences."""
    width = min(_MAX_WIDTH, max(2, *(len(cells) for _, cells in rows)))
    numeric = [i for i in range(width) if _is_numeric(_column(rows, i))]
    at = header_index(rows, numeric, options)
    header = rows[at][1] if at is not None else []
    body = rows[at + 1 :] if at is not None else without_title(rows, options)
    if not body:
        return Columns(0, None, header, rows[-1][0] + 1)
    if header and _has_row_names(header, body):
        header = ["", *header]
    columns = {i: cells for i in range(width) if any(cells := _column(body, i))}
    numeric = [i for i in columns if _is_numeric(columns[i])]
    counts = None
    if options.count_column not in (None, "none"):
        counts = find_column(str(options.count_column), header, width, name)
    if options.word_column:
        word: int | None = find_column(options.word_column, header, width, name)
    else:
        others = {i: cells for i, cells in columns.items() if i != counts}
        word = _word_column(others, numeric, header, name)
    if word is None:
        return None
    if options.count_column is None:
        counts = _count_column({i: columns[i] for i in numeric if i != word}, header, word, name)
    return Columns(word, counts, header, body[0][0])


def _column(rows: Sequence[Row], index: int) -> list[str]:
    return [cell_at(cells, index) for _, cells in rows]


def _is_numeric(cells: Sequence[str]) -> bool:
    """Judged at the far end, since a sorted list of words opens with its numbers."""
    return mostly_numbers([cell.rstrip("% \u00a0)") for cell in cells if cell][-_JUDGED_CELLS:])


def _has_row_names(header: list[str], body: Sequence[Row]) -> bool:
    """R numbers its rows in a column that has no heading at all."""
    is_wider = all(len(cells) == len(header) + 1 for _, cells in body)
    return is_wider and bool(header[0]) and body[0][1][0] == "1"


def _word_column(
    columns: dict[int, list[str]], numeric: list[int], header: list[str], name: str
) -> int | None:
    """The column named as such, else the first of the most varied columns of short text."""
    texts = {i: [*filter(None, cells)] for i, cells in columns.items() if i not in numeric}
    if not texts:
        texts = {i: cells for i, cells in columns.items() if any(map(str.isalpha, "".join(cells)))}
    if not texts:
        raise InputError(f"{name} holds numbers but no words; --word-column takes them as words")
    sizes = {i: median_low(len(cell.split()) for cell in cells) for i, cells in texts.items()}
    short = [i for i in texts if sizes[i] <= _PHRASE_WORDS]
    if not short and any(i > min(texts) for i in numeric):  # Counted phrases, not numbered verses.
        short = [i for i in texts if sizes[i] <= 2 * _PHRASE_WORDS]
    variety = {i: len(set(cells)) for i, cells in texts.items()}
    named = [i for i in short if names_words(cell_at(header, i))]
    if named and len(set(texts[named[0]])) * 10 < max(variety.values()):
        named = named[1:]  # A column headed `type` may hold classes.
    short = [i for i in short if 2 * variety[i] > max(variety.values())]
    short = named or [i for i in short if not _are_codes(texts[i])] or short
    if not short:
        return None
    enough = _NEARLY_AS_VARIED * max(variety[i] for i in short)
    word, *rivals = [i for i in short if variety[i] >= enough]
    alike = [i for i in rivals if _are_related(columns[word], columns[i])]
    if alike and not numeric and not header:
        raise InputError(
            f"{name}: columns {word + 1} and {alike[0] + 1} both hold words; choose one with "
            "--word-column, or read them all with --layout text"
        )
    return word


def _are_codes(cells: list[str]) -> bool:
    """Tags such as NOUN and V;PST, or labels such as w017."""
    return all(cell.isupper() for cell in cells) or all(c[-2:].isdecimal() for c in cells)


def _are_related(left: list[str], right: list[str]) -> bool:
    """Whether two columns look like forms of one paradigm."""
    pairs = list(zip(left, right, strict=True))
    return sum(a != b and a[:2] == b[:2] for a, b in pairs) > _NEARLY_AS_VARIED * len(pairs)


def _count_column(
    columns: dict[int, list[str]], header: list[str], word: int, name: str
) -> int | None:
    named = [i for i in columns if names_counts(cell_at(header, i))]
    left = named or [i for i in columns if not names_other_numbers(cell_at(header, i))]
    if not named and left:
        is_alone = len(columns) == 1
        is_unnamed = bool(header) and not cell_at(header, left[0])
        if left[0] < word and (is_unnamed or _is_index(columns[left[0]], not is_alone)):
            left = left[1:]
        elif not is_alone:
            left = [i for i in left if not _is_index(columns[i], False)] or left
    if len(left) > 1:  # Counts beside their percentages or rates.
        left = [i for i in left if all(c.isdecimal() or not c for c in columns[i])] or left
    if len(left) > 1:
        listed = ", ".join(f"{i + 1} {cell_at(header, i)}".strip() for i in left[:8])
        raise InputError(
            f"{name}: more than one column could hold the counts ({listed}); choose one with "
            f"--count-column {left[0] + 1}, or use --count-column none"
        )
    return left[0] if left else None


def _is_index(cells: list[str], gaps: bool) -> bool:
    """Whether the cells number their rows: 1, 2, 3, or with `gaps` any rising whole numbers."""
    plain = [cell.rstrip(".)") for cell in cells if cell]
    if not all(cell.isdecimal() and len(cell) < 20 for cell in plain):
        return False
    numbers = [int(cell) for cell in plain]
    if gaps:
        return numbers[0] < numbers[-1] and all(a <= b for a, b in pairwise(numbers))
    start = numbers[:_INDEX_ROWS]
    is_long_enough = len(start) > 2 or start == [0, 1] or plain != cells
    return is_long_enough and start[0] <= 1 and all(b == a + 1 for a, b in pairwise(start))
