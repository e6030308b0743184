"""Read one sheet of an Excel workbook as the rows that its CSV would have."""

import io
import re
import shlex
import warnings
import zipfile
from datetime import datetime, time
from typing import Any

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.rows import Row, filled
from linguistica_mdl.formats.streams import Source, extension, name_of, read_bytes
from linguistica_mdl.formats.unsupported import refuse_binary

MAX_UNPACKED_BYTES = 256 * 2**20
MAX_CELLS = 20_000_000
"""In a sheet, with the empty cells before the last filled one of each row."""
_ABOUT = re.compile(r"read ?me|about|notes|info|instructions|metadata|legend", re.IGNORECASE)


def is_workbook(source: Source) -> bool:
    return extension(source) in (".xlsx", ".xlsm")


def read_sheet(source: Source, notes: list[str], sheet: str | None = None) -> list[Row]:
    """The filled rows of the sheet named, or of the only one with any. Decimals take a point."""
    name, data = name_of(source), b"".join(read_bytes(source))
    if not data.startswith(b"PK"):
        refuse_binary(data, name)
    try:
        with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions.
            sheets = _sheets(io.BytesIO(data), name, sheet)
    except InputError:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise.
        raise InputError(
            f"{name} is not a sound Excel workbook ({type(error).__name__}); save it again"
        ) from None
    if (about := [*filter(_ABOUT.fullmatch, sheets)]) and len(about) < len(sheets):
        notes += [f"skipped the sheet {title!r}" for title in about]
        sheets = {title: rows for title, rows in sheets.items() if title not in about}
    if len(sheets) > 1:
        listed = ", ".join(f"{t} ({' '.join(rows[0][1])!r:.30})" for t, rows in sheets.items())
        raise InputError(
            f"{name} has several sheets: {listed}; save one as CSV, or in a corpus choose one "
            f"with --sheet {shlex.quote(next(iter(sheets)))}"
        )
    return next(iter(sheets.values()), [])


def _sheets(file: io.BytesIO, name: str, chosen: str | None) -> dict[str, list[Row]]:
    """openpyxl parses with defusedxml, so no entity is expanded or fetched."""
    import openpyxl

    if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(f"{name} unpacks to over {MAX_UNPACKED_BYTES >> 20} MiB; save it as CSV")
    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    if chosen is None:
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    elif not (sheets := [s for s in book.worksheets if s.title.casefold() == chosen.casefold()]):
        raise InputError(f"{name} has no sheet {chosen!r}; it has {', '.join(book.sheetnames)}")
    return {sheet.title: rows for sheet in sheets if (rows := _rows(sheet, name))}


def _rows(sheet: Any, name: str) -> list[Row]:
    sheet.reset_dimensions()  # Some programs write too small a size, and rows would be lost.
    rows, cells = list[Row](), 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if (cells := cells + len(values) + 1) > MAX_CELLS:
            raise InputError(f"{name} has a sheet of over {MAX_CELLS:,} cells; save it as CSV")
        rows += filled([(number, [*map(_text, values)])])
    return rows


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return (value.date() if value.time() == time() else value).isoformat()
    return "" if value is None else str(value)
