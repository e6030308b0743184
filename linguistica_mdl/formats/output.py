"""Write files so that a failed or interrupted run loses nothing."""

import bz2
import gzip
import lzma
import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.output_kinds import OPENING_BYTES, TEXT_KINDS, OutputKind
from linguistica_mdl.formats.streams import Source
from linguistica_mdl.formats.terminal import visible


class _Compression(NamedTuple):
    compress: Callable[[bytes], bytes]
    open: Callable[[Source, str], Any]


_COMPRESSIONS = {
    # With no time in its header, the same text gives the same bytes.
    ".gz": _Compression(partial(gzip.compress, compresslevel=6, mtime=0), gzip.open),
    ".bz2": _Compression(bz2.compress, bz2.open),
    ".xz": _Compression(lzma.compress, lzma.open),
}
_MAX_LINKS = 40


def check_output(path: Source, inputs: Iterable[Source | None] = ()) -> None:
    """Refuse, before any work, a path that cannot be written or that is one of the inputs."""
    if path == "-":
        raise InputError("name a file to write; for standard output, name /dev/stdout")
    try:
        target = Path(path).resolve()
        if target.is_dir() or os.fspath(path).endswith(os.sep):
            raise InputError(f"cannot write {path}: it is a folder; name a file in it")
        if _is_device(path):
            return
        if any(_is_same_file(source, target) for source in inputs if source is not None):
            raise InputError(f"{path} is also an input or another output; choose a new name")
        if (descriptor := _descriptor(path)) is not None:
            os.write(descriptor, b"")  # Fails unless it is open for writing.
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"cannot write {path}: it is read-only")
        trial = _temporary_beside(target)
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError as error:
        raise _cannot_write(path, error) from None


def check_replaceable(path: Source, kind: OutputKind) -> None:
    """Refuse to replace a file that holds anything but earlier output of this kind."""
    try:
        holds_data = Path(path).is_file() and Path(path).stat().st_size > 0
        if not holds_data or _descriptor(path) is not None:
            return
        with _compression(path).open(path, "rb") as file:
            is_replaceable = kind.matches(file.read(OPENING_BYTES))
    except (OSError, EOFError, lzma.LZMAError, zlib.error):
        is_replaceable = False
    if not is_replaceable:
        raise InputError(f"{path} exists and is not {kind.noun}; choose a new name, or delete it")


@contextmanager
def atomic_file(path: Source) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only once the block has finished."""
    try:
        descriptor = _descriptor(path)
        if descriptor is not None or _is_device(path):
            with Path(path).open("wb") if descriptor is None else _shared(descriptor) as file:
                yield file
            return
        target = Path(path).resolve()
        temporary = _temporary_beside(target)
        try:
            with temporary.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, temporary)
                yield file
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _cannot_write(path, error) from None


def write_text(path: Source, text: str) -> None:
    """Write UTF-8 atomically, compressed if the name ends in .gz, .bz2 or .xz.

    A model, a trace or a report replaces only a file of its own kind.
    """
    data = text.encode()
    for kind in TEXT_KINDS:
        if kind.matches(data):
            check_replaceable(path, kind)
    with atomic_file(path) as file:
        if file.isatty():
            data = visible(text).encode()
        file.write(_compression(path).compress(data))


def _compression(path: Source) -> _Compression:
    return _COMPRESSIONS.get(Path(path).suffix.lower(), _Compression(bytes, open))


def _descriptor(path: Source) -> int | None:
    """The open file that a name such as /dev/stdout stands for.

    Opened anew by that name, the log of `>> log` would be emptied or replaced.
    """
    link, descriptors = Path(path), Path("/dev/fd").resolve()
    for _ in range(_MAX_LINKS):
        if link.name.isdecimal() and link.parent.resolve() == descriptors:
            return int(link.name)
        if not link.is_symlink():
            break
        link = link.parent / link.readlink()
    return None


def _shared(descriptor: int) -> BinaryIO:
    return os.fdopen(descriptor, "wb", closefd=False)


def _is_device(path: Source) -> bool:
    """Pipes and the likes of /dev/null are written in place: renaming would replace them."""
    return Path(path).exists() and not Path(path).is_file()


def _is_same_file(source: Source, target: Path) -> bool:
    if source == "-":
        return target.exists() and os.path.samestat(os.fstat(0), target.stat())
    other = Path(source).resolve()
    return other == target or (other.exists() and target.exists() and other.samefile(target))


def _temporary_beside(target: Path) -> Path:
    return target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")


def _cannot_write(path: Source, error: OSError) -> InputError:
    is_missing = isinstance(error, FileNotFoundError)
    reason = "its folder does not exist" if is_missing else error.strerror or error
    return InputError(f"cannot write {path}: {reason}")
