"""Parse XML into a tree that knows where each element stands in the file.

A document type declaration is refused. Entities can be declared nowhere else, so none is ever
expanded or fetched.
"""

import html
import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.documents.pieces import Escapes, Holds, Piece
from linguistica_mdl.formats.streams import OpenText

_START_TAG = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<([\w:-]+)", re.S
)

ESCAPES = Escapes(
    re.compile(r"(<!\[CDATA\[|\]\]>|<[^>]*>|&[^;\s]+;)"),
    lambda raw: html.unescape(raw) if raw.startswith("&") else "",
    lambda text: html.escape(text, quote=False),
)


def root_name(text: OpenText) -> str:
    found = _ROOT.match(text.head)
    return found[1] if found else ""


def text_of(element: Element) -> str:
    return "".join(element.itertext())


class Tree:
    """Offsets are into `data`, the file as UTF-8."""

    def __init__(self, text: OpenText) -> None:
        self.data = "".join(text.blocks).encode(errors="surrogatepass")
        self._starts: dict[Element, tuple[int, int]] = {}
        self._ends: dict[Element, int] = {}
        builder, parser = TreeBuilder(), expat.ParserCreate("utf-8")
        body = self.data.lstrip()  # An editor may leave an empty line above the declaration.
        skipped = self.data[: len(self.data) - len(body)]
        skipped_lines = skipped.count(b"\n")

        def start(tag: str, attributes: dict[str, str]) -> None:
            place = parser.CurrentByteIndex + len(skipped), parser.CurrentLineNumber + skipped_lines
            self._starts[builder.start(tag, attributes)] = place

        def end(tag: str) -> None:
            self._ends[builder.end(tag)] = parser.CurrentByteIndex + len(skipped)

        def refuse(*_: object) -> None:
            raise InputError(
                f"{text.name}, line {parser.CurrentLineNumber}: a DOCTYPE could pull in entities "
                "and other files, so it is not read; delete it"
            )

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, refuse
        try:
            parser.Parse(body, True)
        except expat.ExpatError as error:
            where = f"{text.name}, line {error.lineno + skipped_lines}"
            raise InputError(
                f"{where}: faulty XML, {expat.ErrorString(error.code)}; export the file again"
            ) from None
        self.root = builder.close()

    def line(self, element: Element) -> int:
        return self._starts[element][1]

    def start(self, element: Element) -> int:
        return self._starts[element][0]

    def content(self, element: Element) -> tuple[int, int]:
        """Where the element's content starts and ends."""
        tag = _START_TAG.match(self.data, self.start(element))
        assert tag, "the parser has found a tag here"
        return tag.end(), tag.end() if tag[0].endswith(b"/>") else self._ends[element]

    def end(self, element: Element) -> int:
        """The offset after the element's last tag."""
        start, end = self.content(element)
        return end if self.data[start - 2 : start] == b"/>" else self.data.index(b">", end) + 1

    def pieces(self, values: Iterable[tuple[Element, str, Holds]]) -> Iterator[Piece]:
        """The whole file, given the elements that hold a field's value."""
        at = 0
        for element, field, holds in sorted(values, key=lambda value: self.start(value[0])):
            start, end = self.content(element)
            if start >= at:
                yield Piece(self.data[at:start].decode())
                yield Piece(self.data[start:end].decode(), field, text_of(element), holds)
                at = end
        yield Piece(self.data[at:].decode())
