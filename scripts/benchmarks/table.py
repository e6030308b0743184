"""Markdown tables, printed a row at a time."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

Row = Sequence[str | float | None]

SCORE, SECONDS, RATIO, WHOLE, SHARE = ".3f", ".2f", ".1f", ",.0f", ".1%"


def print_table(
    label: str, columns: Mapping[str, str], rows: Iterable[Row], with_mean: bool = False
) -> None:
    """`columns` gives each heading's number format. A row is its label, then numbers or None."""

    def show(name: object, *values: object) -> None:
        pairs = zip(values, columns.values(), strict=True)
        cells = ("" if value is None else format(value, style) for value, style in pairs)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)

    print(f"\n| {label} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}", flush=True)
    numbers = []
    for row in rows:
        show(*row)
        numbers.append(row[1:])
    if with_mean:
        show("Mean", *map(_mean, zip(*numbers, strict=True)))


def _mean(column: Iterable[float | None]) -> float | None:
    filled = [value for value in column if value is not None]
    return fmean(filled) if filled else None
