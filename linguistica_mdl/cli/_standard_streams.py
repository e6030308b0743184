"""Standard output and error as every command needs them, however it prints."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

import click

from linguistica_mdl.formats.terminal import visible


class CannotWrite(click.ClickException):
    """Shown as one line, with the status of a file that cannot be written."""

    exit_code = 2


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Replace both streams. Python gives None for one that the caller closed."""
    notes = _Guarded(sys.stderr, "standard error") if sys.stderr else io.StringIO()
    with redirect_stdout(_Guarded(sys.stdout, "standard output")), redirect_stderr(notes):
        yield


class _Guarded(io.TextIOBase):
    """Writes all of a text at once in UTF-8, or raises. Only for a terminal is the text changed.

    It writes beneath Python's own layers: unbuffered, they drop the rest of a short write, and
    buffered, they may not fail until the interpreter exits.
    """

    encoding = "utf-8"

    def __init__(self, stream: TextIO | None, name: str) -> None:
        self._stream, self._name = stream, name
        self._is_terminal = stream is not None and stream.isatty()

    def isatty(self) -> bool:
        return self._is_terminal

    def fileno(self) -> int:
        return self._open_stream().fileno()

    def write(self, text: str) -> int:
        data = str.encode(visible(text) if self._is_terminal else text, errors="backslashreplace")
        try:
            self._write_all(memoryview(data))
        except BrokenPipeError:
            raise  # The reader has seen enough, and click exits quietly.
        except OSError as error:
            raise CannotWrite(f"cannot write {self._name}: {error.strerror}") from None
        return len(text)

    def _write_all(self, data: memoryview) -> None:
        while data:
            buffer = self._open_stream().buffer
            written = getattr(buffer, "raw", buffer).write(data)
            if written is None:
                raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN))
            data = data[written:]

    def _open_stream(self) -> TextIO:
        if self._stream is None:
            raise OSError(errno.EBADF, "it is closed")
        return self._stream
