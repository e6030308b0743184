"""Text from a file, a compressed file or standard input, a block at a time."""

import bz2
import codecs
import gzip
import lzma
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import Any

import webencodings

from linguistica_mdl.errors import InputError

Source = str | os.PathLike[str]
"""A path, or `-` for standard input."""

Line = tuple[int, str]

MAX_LINE_CHARACTERS = 2**24
"""For lists and tables. Running text has no limit."""

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_BLOCK_BYTES = 2**17  # Small enough that a block's tokens stay in the processor's cache.
_ENCODING_FIX = "name its encoding with --encoding (such as {}), or save it as UTF-8 text or CSV"


def name_of(source: Source) -> str:
    """What messages call this source."""
    return "standard input" if source == "-" else os.fspath(source)


def extension(source: Source) -> str:
    """The lower-case extension under any compression: `.csv` for `Words.CSV.gz`."""
    path = Path(os.fspath(source).lower())
    return Path(path.stem).suffix if path.suffix in _OPENERS else path.suffix


def read_blocks(
    source: Source, encoding: str | None = None, keep_bom: bool = False
) -> Iterator[str]:
    """Decode by the byte-order mark, else `encoding`, else UTF-8. Line ends stay as they are."""
    name, codec, line = name_of(source), _codec(encoding or "utf-8"), 1
    decoder = webencodings.IncrementalDecoder(codec, errors="strict")
    for index, data in enumerate(chain(_read_bytes(source), [b""])):
        try:
            block: str = decoder.decode(data, final=not data)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object.count(b"\n", 0, error.start)
            fix = _ENCODING_FIX.format("cp1252")
            problem = f"not valid {decoder.encoding.name}"
            raise InputError(f"{name}, line {line}: {problem}; {fix}") from None
        if "\0" in block:
            line += block.count("\n", 0, block.index("\0"))
            fix = _ENCODING_FIX.format("utf-16-le")
            raise InputError(f"{name}, line {line}: NUL bytes, so UTF-16 or not text; {fix}")
        if keep_bom and index == 0 and data.startswith(codecs.BOM_UTF8):
            block = "\ufeff" + block
        line += block.count("\n")
        if block:
            yield block


def read_text(source: Source, encoding: str | None = None) -> str:
    """A whole file."""
    return "".join(read_blocks(source, encoding))


def read_lines(source: Source, encoding: str | None = None) -> Iterator[Line]:
    """Each line's number, from 1, and its text without the line end."""
    return numbered(line_batches(read_blocks(source, encoding), name_of(source)))


def numbered(batches: Iterable[list[str]]) -> Iterator[Line]:
    """The lines of `line_batches`, one by one."""
    return enumerate(chain.from_iterable(batches), 1)


def split_lines(text: str) -> list[str]:
    """Split at LF, CRLF and CR only; `str.splitlines` also splits at characters found in words."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


def line_batches(blocks: Iterable[str], name: str) -> Iterator[list[str]]:
    """Regroup blocks into lists of whole lines."""
    rest, line = "", 1
    for block in blocks:
        text = rest + block
        held = "\r" if text.endswith("\r") else ""  # Its LF may be in the next block.
        lines = split_lines(text.removesuffix(held))
        rest, line = lines.pop() + held, line + len(lines)
        if len(rest) > MAX_LINE_CHARACTERS:
            raise InputError(
                f"{name}, line {line}: over {MAX_LINE_CHARACTERS:,} characters, too long for a "
                "list; read running text with --layout text"
            )
        yield lines
    if rest:
        yield [rest.removesuffix("\r")]


def _codec(encoding: str) -> Any:
    try:
        "a".encode(encoding)  # Refuses codecs, such as hex, that are not for text.
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {encoding!r}; try utf-8, cp1252 or utf-16-le") from None
    return webencodings.Encoding(encoding, codecs.lookup(encoding))


def _read_bytes(source: Source) -> Iterator[bytes]:
    opener = _OPENERS.get(Path(source).suffix.lower(), open)
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else opener(source, "rb") as file:
            while data := file.read1(_BLOCK_BYTES):  # type: ignore[union-attr]
                yield data
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        raise InputError(f"cannot read {name_of(source)}: {reason}") from None
