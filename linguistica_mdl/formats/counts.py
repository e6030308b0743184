"""Read a column of counts, in whichever way its numbers are written, and write one."""

from collections.abc import Iterator, Mapping, Sequence

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.numbers import column_decimal, decimal_mark, parse_number
from linguistica_mdl.formats.streams import Line

Count = int | float
MAX_COUNT = 10**15
"""Whole numbers up to here are exact as floats."""


def parse_counts(
    cells: Sequence[Line], name: str, decimal: str | None = None, delimiter: str = ""
) -> list[Count]:
    """The values of a column's cells. With `decimal` None, `column_decimal` decides."""
    cells = [(line, cell.removesuffix("%").rstrip()) for line, cell in cells]
    decimal = decimal or column_decimal(cells, name, delimiter)
    counts: list[Count] = []
    for line, cell in cells:
        value = parse_number(cell, decimal)
        if value is None or not 0 <= value <= MAX_COUNT:
            problem = "not a number" if value is None else "negative" if value < 0 else "too large"
            raise InputError(
                f"{name}, line {line}: the count {cell!r:.40} is {problem}; correct it, or "
                "check that this is the column of counts"
            )
        counts.append(int(value) if value.is_integer() else value)
    return counts


def count_list(counts: Mapping[str, Count]) -> Iterator[str]:
    """Lines of `word TAB count`, the commonest first, that read back as the same counts."""
    for word in sorted(counts, key=counts.__getitem__, reverse=True):
        count = f"{counts[word]:.15g}"
        is_clear = count.isdecimal() or decimal_mark([count])  # 1.234 is not, and 1.2340 is.
        yield f"{word}\t{count}{'' if is_clear else '0'}\n"
