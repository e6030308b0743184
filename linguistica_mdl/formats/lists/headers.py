"""Find the title and the header above a list, from a sample of its rows."""

import re
from collections.abc import Sequence

from linguistica_mdl.formats.headings import names_counts, names_words
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.rows import Row
from linguistica_mdl.formats.tables import cell_at

_TOP_ROWS = 12  # A header is looked for this far down.
_YEAR = re.compile(r"(19|20)\d\d")
_FAILED_COUNT = re.compile(r"nan?|n/a|#n/a|#.*[!?]|-?inf|-|-?\d+\w?", re.IGNORECASE)


def header_index(rows: Sequence[Row], numeric: list[int], options: ReadOptions) -> int | None:
    """The last row at the top with text where numbers belong, or else a row of known headings."""
    if options.header is False:
        return None
    chosen = {c.casefold() for c in (options.word_column, options.count_column) if c}
    top = [cells for _, cells in rows[:_TOP_ROWS]]
    found, in_data = None, False
    for at, cells in enumerate(top):
        above = [cell for i in numeric if (cell := cell_at(cells, i))]
        has_text = any(not is_number(c) and not _FAILED_COUNT.fullmatch(c) for c in above)
        is_known = len(cells) > 1 and any(map(names_words, cells))
        after_gap = at > 0 and rows[at][0] > rows[at - 1][0] + 1 and at < 6
        if has_text and not (is_number(above[0]) and len(above) > 1):
            # Under a header that names its counts, text in their place is a faulty count.
            is_settled = found is not None and any(map(names_counts, top[found]))
            is_in_place = not in_data or (found is None and (is_known or after_gap))
            is_sure = is_known and any(map(names_counts, cells))
            if (is_in_place and (is_known or not is_settled)) or (is_sure and not is_settled):
                found, in_data = at, False
        elif above:
            in_data = True
        is_chosen = any(c.casefold() in chosen and not c.isdecimal() for c in cells)
        if found is None and is_chosen:
            found = at
    at = len(rows) - len(without_title(rows, options))
    # A supposed header above lines such as `Tokens: 90` is only the start of the title.
    if found is not None and not any(":" in cells[0] for cells in top[found + 1 : at]):
        return found
    first, below = rows[at][1], [cells for _, cells in rows[at + 1 :]]
    return at if options.header or _is_plain_header(first, below, numeric) else None


def without_title(rows: Sequence[Row], options: ReadOptions) -> Sequence[Row]:
    """Drop the lines that stand above a list of single words and do not look like its rows."""
    if options.header is False:
        return rows
    unlike = [_is_phrase(cells) for _, cells in rows]
    gap = next((at for at in range(1, len(rows)) if rows[at][0] > rows[at - 1][0] + 1), 0)
    if 0 < gap < _TOP_ROWS:  # Above a blank line, `Verbs`, `Tokens: 90` and `News 2019` are titles.
        is_counted = all(len(cells) > 1 for _, cells in rows[gap : gap + _TOP_ROWS])
        for at, (_, cells) in enumerate(rows[:gap]):
            is_short = len(cells) == 1 or (_has_number(rows[gap][1]) and not _has_number(cells))
            is_label = is_short or cells[0].endswith(":") or _YEAR.fullmatch(cells[-1])
            unlike[at] |= bool(is_counted and is_label and cells[0][:1].isupper())
    top = next((at for at, is_unlike in enumerate(unlike) if not is_unlike), 0)
    if not 0 < top < _TOP_ROWS or 4 * sum(unlike[top:]) > len(rows) - top:
        return rows
    (line, cells), (next_line, next_cells) = rows[top - 1 : top + 1]
    stands_apart = next_line > line + 1 or len(cells) < len(next_cells)
    is_heading = len(cells) == 1 and (cells[0].count(" ") > 1 or cells[0].endswith(":"))
    return rows[top:] if stands_apart or is_heading else rows


def _is_plain_header(first: list[str], below: list[list[str]], numeric: list[int]) -> bool:
    """For a row that no column of numbers gives away."""
    if not below:
        return any(map(names_words, first)) and any(map(names_counts, first))
    if first in (["", "0"], ["", "0", "1"]):  # A data frame whose columns have no names.
        return True
    if len(first) > 2 and names_words(first[0]) and all(map(_YEAR.fullmatch, first[1:])):
        return True
    if any(is_number(cell_at(first, i)) for i in numeric):
        return False
    if any(map(names_words, first)) and not (numeric and len(first) == 1 and below[0][0].isalpha()):
        return len(first) > 1 or not any(cells[0].startswith(first[0]) for cells in below)
    is_capitalised = len(first) > 1 and all(cell[:1].isupper() for cell in first)
    return is_capitalised and len(below) > 1 and all(cells[0].islower() for cells in below)


def _has_number(cells: Sequence[str]) -> bool:
    return any(map(is_number, cells))


def _is_phrase(cells: Sequence[str]) -> bool:
    return any(" " in cell and not is_number(cell) for cell in cells)
