"""The kinds of file that this program writes, each known by how it starts."""

import re
from typing import NamedTuple

OPENING_BYTES = 2048
"""Enough of a file to tell its kind."""


class OutputKind(NamedTuple):
    """What messages call such a file, and a pattern for its first bytes once decompressed."""

    noun: str
    opening: bytes

    def matches(self, data: bytes) -> bool:
        return re.match(self.opening, data[:OPENING_BYTES], re.DOTALL) is not None


MODEL = OutputKind("a model", rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"linguistica-mdl model"')
TRACE = OutputKind("a trace", rb'\{"move": "start", "bits": ')
REPORT = OutputKind("a report", rb"<!doctype html>.*content=\"default-src 'none'; style-src ")
# Matplotlib names itself early in a PNG or an SVG, and puts a comment of its own in a PDF.
PLOT = OutputKind("a plot", rb"(\x89PNG|<\?xml).*Matplotlib v|%PDF-\S+\n%\xac\xdc \xab\xba")
TEXT_KINDS = (MODEL, TRACE, REPORT)
