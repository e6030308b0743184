"""Numbers as spreadsheets write them: 1,204,377 and 1 450 200, 12.0 and 3,5."""

import math
import re
from collections.abc import Iterable

_GAPS = " \u00a0\u202f\u2009'’_٬"


def _pattern(decimal: str, group: str) -> str:
    # Groups of two are the lakhs and crores of 12,04,377.
    grouped = rf"(?!0)\d{{1,3}}(?:[{group}{_GAPS}]\d{{2,3}}){{0,6}}[{group}{_GAPS}]\d{{3}}"
    fraction = rf"(?:[{decimal}٫]\d*)?"
    return rf"[-+−]?(?:{grouped}{fraction}|(?:\d+{fraction}|[{decimal}]\d+)(?:[eE][-+]?\d+)?)"


_STYLES = {".": re.compile(_pattern(".", ",")), ",": re.compile(_pattern(",", "."))}
_PLAIN = {
    ".": str.maketrans("−٫", "-.", "," + _GAPS),
    ",": str.maketrans("−٫,", "-..", "." + _GAPS),
}


def is_number(cell: str) -> bool:
    """Whether the cell is a number under either decimal mark. `nan` and `inf` are not."""
    if cell.isdecimal():
        return True
    return not cell.isalpha() and any(style.fullmatch(cell) for style in _STYLES.values())


def parse_number(cell: str, decimal: str = ".") -> float | None:
    """The cell's finite value, or None."""
    if not _STYLES[decimal].fullmatch(cell):
        return None
    value = float(cell.translate(_PLAIN[decimal]))
    return value if math.isfinite(value) else None


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that a column shows, or None if it has only the likes of 1,234."""
    undecided = False
    for cell in cells:
        if "." in cell or "," in cell:
            marks = [mark for mark, style in _STYLES.items() if style.fullmatch(cell)]
            if len(marks) == 1:
                return marks[0]
            undecided = undecided or bool(marks)
    return None if undecided else "."
