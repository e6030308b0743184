"""Lay rows out as an aligned table, TSV, CSV or JSON."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from linguistica_mdl.formats.rows import guard
from linguistica_mdl.formats.terminal import visible

Cell = str | int | float | None
TABLE_FORMATS = ("table", "tsv", "csv", "json")


class Unrounded(float):
    """A number from the user's data, which every format shows with all its digits."""


def format_table(
    header: Sequence[str], rows: Iterable[Sequence[Cell]], style: str = "table", decimals: int = 2
) -> str:
    """The whole text, with its last line end. JSON keeps floats whole; the rest round them.

    CSV starts with a byte-order mark, without which Excel does not read UTF-8.
    """
    if style == "json":
        return format_json([dict(zip(header, row, strict=True)) for row in rows])
    every_row = [header, *rows] if header else list(rows)
    if style == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(
            [guard(cell) if isinstance(cell, str) else _show(cell, decimals) for cell in row]
            for row in every_row
        )
        return "\ufeff" + text.getvalue()
    shown = [[_show(cell, decimals) for cell in row] for row in every_row]
    if style == "tsv":
        return "".join("\t".join(row) + "\n" for row in shown)
    columns = [
        _aligned(texts, right=any(isinstance(row[i], int | float) for row in every_row))
        for i, texts in enumerate(zip(*shown, strict=True))
    ]
    return "".join("  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True))


def format_json(data: object) -> str:
    """Indented JSON with words in their own script."""
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def display_width(text: str) -> int:
    """The columns that a terminal gives the text, with its control characters spelled out."""
    if text.isascii() and text.isprintable():
        return len(text)
    from wcwidth import width

    return width(visible(text), control_codes="ignore")


def _show(cell: Cell, decimals: int) -> str:
    if isinstance(cell, Unrounded):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, float):
        return f"{cell:z.{decimals}f}"
    return "" if cell is None else str(cell)


def _aligned(texts: Sequence[str], right: bool) -> list[str]:
    widths = [display_width(text) for text in texts]
    widest = max(widths)
    gaps = (" " * (widest - width) for width in widths)
    return [gap + text if right else text + gap for text, gap in zip(texts, gaps, strict=True)]
