"""Write files so that a failed or interrupted run loses nothing."""

import bz2
import gzip
import lzma
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source

_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    ".gz": lambda data: gzip.compress(data, compresslevel=6, mtime=0),  # Same text, same bytes.
    ".bz2": bz2.compress,
    ".xz": lzma.compress,
}


def check_output(path: Source, inputs: Iterable[Source | None] = ()) -> None:
    """Refuse, before any work, a path that cannot be written or that is one of the inputs."""
    try:
        target = Path(path).resolve()
        if target.is_dir() or os.fspath(path).endswith(os.sep):
            raise InputError(f"cannot write {path}: it is a folder; name a file in it")
        if _is_device(path):
            return
        if any(_is_same_file(source, target) for source in inputs if source is not None):
            raise InputError(f"{path} is also an input or another output; choose a new name")
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"cannot write {path}: it is read-only")
        trial = _temporary_beside(target)
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError as error:
        raise _cannot_write(path, error) from None


@contextmanager
def atomic_file(path: Source) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only once the block has finished."""
    try:
        if _is_device(path):
            with Path(path).open("wb") as file:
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
    """Write UTF-8 atomically, compressed if the name ends in .gz, .bz2 or .xz."""
    data, suffix = text.encode(), Path(path).suffix.lower()
    with atomic_file(path) as file:
        file.write(_COMPRESSORS[suffix](data) if suffix in _COMPRESSORS else data)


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
