"""CoNLL-U. A field is a column, or a sentence's comment such as `text`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.documents.interlinear import glossed
from linguistica_mdl.formats.documents.pieces import Format, Holds, Piece
from linguistica_mdl.formats.entries import Entry
from linguistica_mdl.formats.streams import OpenText

_COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
_ID = re.compile(r"(\d{1,9})(?:-(\d{1,9})|(\.\d+))?")
_COMMENT = re.compile(r"(#\s*([\w.\[\]-]+)\s*=[ \t]*)(.*)")
_START = re.compile(r"(\s*#.*)*+\s*\d+(-\d+|\.\d+)?(\t[^\t\n]+){5}\t(\d+|_)(\t[^\t\n]+){3}$", re.M)


class TokenLine(NamedTuple):
    """A line. Only a token has `cells`, by column."""

    line: int
    text: str
    end: str
    cells: dict[str, str]
    is_written: bool
    """False for the parts of a multiword token and for an empty node."""

    def misc(self, key: str) -> str | None:
        pairs = (pair.partition("=") for pair in self.cells.get("MISC", "").split("|"))
        return next((value for name, _, value in pairs if name == key), None)


def token_lines(text: OpenText) -> Iterator[TokenLine]:
    columns, covered = _COLUMNS, 0
    for number, raw in text.lines(keep_ends=True):
        line = raw.rstrip("\r\n")
        if not line.strip() or line.startswith("#"):
            covered = 0
            if line.startswith("# global.columns"):  # CoNLL-U Plus.
                columns = line.partition("=")[2].split()
            yield TokenLine(number, line, raw[len(line) :], {}, False)
            continue
        line = line.rstrip()
        values = line.split("\t")
        cells = dict(zip(columns, values, strict=False))
        place = _ID.fullmatch(cells.get("ID", "1"))
        if len(values) != len(columns) or len(cells) != len(columns) or not place:
            raise InputError(
                f"{text.name}, line {number}: a CoNLL-U token needs its number and "
                f"{len(columns) - 1} more cells, parted by tabs"
            )
        is_written = not place[3] and not 0 < int(place[1]) <= covered
        covered = int(place[2]) if place[2] else covered * (not is_written)
        yield TokenLine(number, line, raw[len(line) :], cells, is_written)


def _recognises(text: OpenText) -> bool:
    is_named = text.extension in (".conllu", ".conllup", ".cupt")
    return is_named or text.head.startswith("# global.columns") or bool(_START.match(text.head))


def _pieces(text: OpenText) -> Iterator[Piece]:
    for _, line, end, cells, is_written in token_lines(text):
        for at, (column, value) in enumerate(cells.items()):
            yield Piece("\t" * bool(at))
            is_markup = column == "ID" or (column == "FORM" and not is_written)
            yield Piece(value) if is_markup else Piece(value, column, value, Holds.TOKEN)
        if comment := _COMMENT.fullmatch(line):
            yield from (Piece(comment[1]), Piece(comment[3], comment[2], comment[3]))
        elif not cells:
            yield Piece(line)
        yield Piece(end)


def _analysed(text: OpenText, field: str | None, notes: list[str]) -> Iterator[Entry]:
    for token in token_lines(text):
        if token.is_written and (morphs := token.misc(field or "MSeg")):
            yield from glossed(token.line, token.cells.get("FORM", ""), morphs.split())


FORMAT = Format("CoNLL-U", "field", _recognises, _pieces, ("FORM",), analysed=_analysed)
