"""Text from a file, a compressed file or standard input, a block at a time."""

import bz2
import codecs
import gzip
import lzma
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import webencodings

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.unsupported import refuse_binary

Source = str | os.PathLike[str]
"""A path, or `-` for standard input."""

Line = tuple[int, str]

MAX_LINE_CHARACTERS = 2**24
"""For lists and tables. Running text has no limit."""

HEAD_CHARACTERS = 2**19
"""How much of a file decides its format and its layout."""

_LINE_END = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_BLOCK_BYTES = 2**17  # Small enough that a block's tokens stay in the processor's cache.
_ENCODING_FIX = (
    "save it as UTF-8 text or CSV, or name its encoding with --encoding, such as cp1252, "
    "utf-16-le or utf-32"
)


class OpenText(NamedTuple):
    """A file about to be read. `head` is its start, and `blocks` gives all of it, once."""

    name: str
    extension: str
    head: str
    blocks: Iterator[str]
    bom: str = ""
    """The UTF-8 byte-order mark, if there was one. It is in neither `head` nor `blocks`."""

    def lines(self, keep_ends: bool = False) -> Iterator[Line]:
        return numbered(line_batches(self.blocks, self.name, keep_ends))

    def holding(self, text: str) -> "OpenText":
        """The same file, to be read again from text that is in memory."""
        return self._replace(blocks=iter([text]))

    def head_lines(self) -> list[Line]:
        """The whole lines of the head. There are none if a line fills half of it."""
        return _whole_lines(self.head).copy()


@lru_cache(1)
def _whole_lines(head: str) -> list[Line]:
    """Each format that a file might be in asks for these."""
    lines = split_lines(head)
    if len(head) >= HEAD_CHARACTERS and 2 * len(lines.pop()) > len(head):
        return []
    return list(enumerate(lines, 1))


def open_text(source: Source, encoding: str | None = None, wait: bool = True) -> OpenText:
    """Without `wait`, the head of a pipe is only what has arrived."""
    blocks = read_blocks(source, encoding, keep_bom=True)
    first = next(blocks, "")
    bom = "\ufeff" * first.startswith("\ufeff")
    blocks = chain([first.removeprefix(bom)], blocks)
    head, blocks = peek(blocks, HEAD_CHARACTERS if wait or not is_pipe(source) else 1)
    return OpenText(name_of(source), extension(source), head, blocks, bom)


def peek(blocks: Iterator[str], enough: int = HEAD_CHARACTERS) -> tuple[str, Iterator[str]]:
    """The start of a text, and all of its blocks."""
    start, size = [], 0
    while size < enough and (block := next(blocks, None)) is not None:
        start.append(block)
        size += len(block)
    return "".join(start)[:HEAD_CHARACTERS], chain(start, blocks)


def is_pipe(source: Source) -> bool:
    """Whether the source can be read only once."""
    return source == "-" or Path(source).is_fifo()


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
    if codec.name.startswith("utf-32"):  # The web's decoder takes its mark for that of UTF-16.
        decoder = codec.incrementaldecoder()
    else:
        decoder = webencodings.IncrementalDecoder(webencodings.Encoding("", codec), "strict")
    for index, data in enumerate(chain(read_bytes(source), [b""])):
        if index == 0:
            refuse_binary(data, name)
        try:
            block: str = decoder.decode(data, not data)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object.count(b"\n", 0, error.start)
            raise InputError(f"{name}, line {line}: cannot be decoded; {_ENCODING_FIX}") from None
        if "\0" in block:
            line += block.count("\n", 0, block.index("\0"))
            raise InputError(f"{name}, line {line}: NUL bytes; if it is text, {_ENCODING_FIX}")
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


def line_batches(blocks: Iterable[str], name: str, keep_ends: bool = False) -> Iterator[list[str]]:
    """Regroup blocks into lists of whole lines."""
    rest, line, split = "", 1, _LINE_END.split if keep_ends else split_lines
    for block in blocks:
        text = rest + block
        held = "\r" if text.endswith("\r") else ""  # Its LF may be in the next block.
        lines = split(text.removesuffix(held))
        rest, line = lines.pop() + held, line + len(lines)
        if len(rest) > MAX_LINE_CHARACTERS:
            raise InputError(
                f"{name}, line {line}: over {MAX_LINE_CHARACTERS:,} characters, too long for a "
                "list; read running text with --layout text"
            )
        yield lines
    if rest:
        yield [rest if keep_ends else rest.removesuffix("\r")]


def _codec(encoding: str) -> Any:
    try:
        "a".encode(encoding)  # Refuses codecs, such as hex, that are not for text.
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {encoding!r}; try utf-8, cp1252 or utf-16-le") from None
    return codecs.lookup(encoding)


def read_bytes(source: Source) -> Iterator[bytes]:
    """A file's blocks, decompressed."""
    opener = _OPENERS.get(Path(source).suffix.lower(), open)
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else opener(source, "rb") as file:
            while data := file.read1(_BLOCK_BYTES):  # type: ignore[union-attr]
                yield data
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        raise InputError(f"cannot read {name_of(source)}: {reason}") from None
