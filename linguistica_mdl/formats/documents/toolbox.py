"""Toolbox and Shoebox files. A field runs from a marker that starts a line to the next one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from linguistica_mdl.formats.documents.interlinear import MORPHEME_TIERS, paired
from linguistica_mdl.formats.documents.pieces import Format, Holds, Piece, is_field
from linguistica_mdl.formats.entries import Entry
from linguistica_mdl.formats.streams import OpenText, split_lines

TEXT_MARKERS = ("tx", "t", "text")
_HEADWORD_MARKERS = ("lx", "lc", "se", "va", "a")  # As Multi-Dictionary Formatter names them.
_MARKER = re.compile(r"\\(\w[^\s\\{}]*)(?:[ \t]|(?=[\r\n])|$)")
_TOP_LINES = 20


class Field(NamedTuple):
    """`opening` is the marker as written, and `value` all that follows, with its line ends."""

    line: int
    marker: str
    opening: str
    value: str


def fields(text: OpenText) -> Iterator[Field]:
    """Whatever precedes the first marker comes as a field with no marker."""
    start, marker, opening, lines = 1, "", "", list[str]()
    for number, line in text.lines(keep_ends=True):
        if found := _MARKER.match(line):
            yield Field(start, marker, opening, "".join(lines))
            start, marker, opening, lines = number, found[1], found[0], []
        lines.append(line[found.end() :] if found else line)
    yield Field(start, marker, opening, "".join(lines))


def _recognises(text: OpenText) -> bool:
    lines = [line for line in split_lines(text.head[:10_000]) if line.strip()][:_TOP_LINES]
    marked = [bool(_MARKER.match(line)) for line in lines]
    return any(marked) and ((marked[0] and sum(marked) > 1) or 2 * sum(marked) > len(marked))


def _pieces(text: OpenText) -> Iterator[Piece]:
    for _, marker, opening, value in fields(text):
        if not marker or marker.startswith("_"):  # The file's own settings, such as \_sh.
            yield Piece(opening + value)
        else:
            yield Piece(opening)
            holds = Holds.HEADWORD if marker in _HEADWORD_MARKERS else Holds.TEXT
            yield Piece(value, marker, value, holds)


def _analysed(text: OpenText, field: str | None, notes: list[str]) -> Iterator[Entry]:
    """Each morpheme line with the text line above it, of the same speaker."""
    markers = [field.removeprefix("\\")] if field else MORPHEME_TIERS
    above: dict[str, Field] = {}
    for found in fields(text):
        speaker = found.marker.partition("@")[2]
        if any(is_field(found.marker, marker) for marker in TEXT_MARKERS):
            above[speaker] = found
        elif any(is_field(found.marker, marker) for marker in markers) and speaker in above:
            yield from paired(found.line, above.pop(speaker).value, found.value, notes)


FORMAT = Format(
    "Toolbox",
    "marker",
    _recognises,
    _pieces,
    ("lx", *TEXT_MARKERS),
    has_free_names=True,
    has_speakers=True,
    analysed=_analysed,
)
