"""Compile hot loops with numba. Import this only where a kernel is about to run."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _cache_folder(package: Path) -> str:
    """Name the cache after a package's sources: numba misses edits to a callee in another file."""
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    base = numba.config.CACHE_DIR or platformdirs.user_cache_dir("linguistica-mdl")
    return str(Path(base, hashlib.sha256(sources).hexdigest()[:16]))


def kernel(function: Function) -> Function:
    """Compile on first call, release the GIL, and keep the machine code for later runs."""
    compiled = numba.njit(function, nogil=True, error_model="numpy")
    if not numba.config.DISABLE_JIT:
        folder = _cache_folder(Path(function.__code__.co_filename).parent)
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
        with suppress(RuntimeError):  # No folder is writable, so every run compiles.
            compiled.enable_caching()
        numba.config.CACHE_DIR = usual
    return cast(Function, compiled)
