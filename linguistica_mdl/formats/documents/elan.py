"""ELAN's .eaf files and its tab-delimited export. A field is a tier."""

import re
from collections.abc import Iterator

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.documents.pieces import Format, Holds, Piece
from linguistica_mdl.formats.documents.xml import ESCAPES, Tree, root_name
from linguistica_mdl.formats.numbers import parse_number
from linguistica_mdl.formats.streams import OpenText

_TIME = r"\d[\d:.]*"
# The tier, perhaps the participant, the times in any of ELAN's units, the annotation, and perhaps
# the file that it came from.
_ROW = re.compile(rf"(([^\t]+)\t(?:[^\t]*\t)??((?:{_TIME}\t){{2,}}))([^\t\r\n]*)(.*)", re.DOTALL)
_CLOCK = re.compile(r"\d\d:\d\d:\d\d[.:]\d")
_SOURCE_LINE = ('"#', "#")  # An export of several files names each one.


def _pieces(text: OpenText) -> Iterator[Piece]:
    tree = Tree(text)
    return tree.pieces(
        (value, tier.get("TIER_ID") or "unnamed", Holds.TEXT)
        for tier in tree.root.findall("TIER")
        for value in tier.iter("ANNOTATION_VALUE")
    )


def _is_export(text: OpenText) -> bool:
    lines = [line for _, line in text.head_lines()[:20] if line.strip()]
    rows = [_ROW.match(line) for line in lines if not line.startswith(_SOURCE_LINE)]
    return bool(rows) and all(row and _are_times(row[3].split()) for row in rows)


def _are_times(cells: list[str]) -> bool:
    """Plain numbers are times only if they are a beginning, an end and the span between."""
    if any(map(_CLOCK.match, cells)):
        return True
    if len(cells) != 3 or None in (times := [*map(parse_number, cells)]):
        return False
    begin, end, span = (time or 0 for time in times)
    return span > 0 and abs(begin + span - end) < 0.002


def _exported_pieces(text: OpenText) -> Iterator[Piece]:
    for number, line in text.lines(keep_ends=True):
        if row := _ROW.match(line):
            yield from (Piece(row[1]), Piece(row[4], row[2], row[4]), Piece(row[5]))
        elif not line.strip() or line.startswith(_SOURCE_LINE):
            yield Piece(line)
        else:
            raise InputError(
                f"{text.name}, line {number}: expected ELAN's tier, times and annotation, parted "
                "by tabs; export the file again"
            )


def _is_eaf(text: OpenText) -> bool:
    return root_name(text) == "ANNOTATION_DOCUMENT"


FORMAT = Format("ELAN", "tier", _is_eaf, _pieces, has_speakers=True, streams=False, escapes=ESCAPES)
EXPORT_FORMAT = Format(
    "ELAN export", "tier", _is_export, _exported_pieces, has_speakers=True, streams=False
)
