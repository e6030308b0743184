"""Compile hot loops with numba. Import this only where a kernel is about to run.

All use of numba's undocumented options is here, and pyproject.toml bounds the versions that have
been tested with them.
"""

import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

Function = TypeVar("Function", bound=Callable[..., Any])

CORES: int = 1 if numba.config.DISABLE_JIT else numba.config.NUMBA_NUM_THREADS
"""The threads that may run kernels at once: all usable cores, unless NUMBA_NUM_THREADS is set."""


class _Announcer(event.Listener):  # type: ignore[misc]
    """Says, once, why the first run is slow. Numba sends no such event when it loads its cache."""

    has_spoken = False

    def on_start(self, started: Any) -> None:
        module = started.data["dispatcher"].py_func.__module__
        if not self.has_spoken and module.startswith(f"{__package__}."):
            self.has_spoken = True
            message = "Compiling for this machine: up to 20 seconds, then cached for later runs."
            logging.getLogger(__package__).info(message)

    def on_end(self, ended: Any) -> None:
        """Nothing to say."""


event.register("numba:compile", _Announcer())


class _Cache(FunctionCache):  # type: ignore[misc]
    """Loads machine code without first importing the whole compiler, and SciPy with it."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


@cache
def _cache_folder(package: Path) -> str:
    """Name the cache after a package's sources: numba misses edits to a callee in another file."""
    sources = b"".join(map(Path.read_bytes, [Path(__file__), *sorted(package.glob("*.py"))]))
    base = numba.config.CACHE_DIR or platformdirs.user_cache_dir("linguistica-mdl")
    return str(Path(base, hashlib.sha256(sources).hexdigest()[:16]))


def kernel(function: Function) -> Function:
    """Compile on first call, release the GIL, and keep the machine code for later runs."""
    compiled = numba.njit(function, nogil=True, error_model="numpy")
    if not numba.config.DISABLE_JIT:
        folder = _cache_folder(Path(function.__code__.co_filename).parent)
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
        with suppress(RuntimeError):  # No folder is writable, so every run compiles.
            compiled._cache = _Cache(function)
        numba.config.CACHE_DIR = usual
    return cast(Function, compiled)


def routine(function: Function) -> Function:
    """A kernel that allocates nothing and that only other kernels call.

    Inlined, with no reference counts and no Python entry point, it runs and compiles far faster.
    """
    options = {
        "_nrt": False,
        "forceinline": True,
        "no_cpython_wrapper": True,
        "no_cfunc_wrapper": True,
    }
    compiled = numba.njit(function, error_model="numpy", **options)
    if not numba.config.DISABLE_JIT:
        template_for = compiled.get_call_template
        compiled.get_call_template = lambda args, kws: template_for([*map(_widened, args)], kws)
    return cast(Function, compiled)


def _widened(kind: Any) -> Any:
    """Or else a routine is compiled anew for each width of integer, and for each constant."""
    if isinstance(kind, numba.types.BaseAnonymousTuple):
        return numba.types.Tuple([*map(_widened, kind)])
    return numba.int64 if isinstance(kind, numba.types.Integer) else kind
