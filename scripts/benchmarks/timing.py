"""Wall-clock time and peak memory of whole processes, and the time of calls."""

import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks import stopwatch

RUNS, SECONDS_PER_JOB = 5, 2.0
COMPILING = "Compiling for this machine"
IMPORT_EVERYTHING = """
import importlib, pkgutil, linguistica_mdl
for module in pkgutil.walk_packages(linguistica_mdl.__path__, "linguistica_mdl."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None


Job = Callable[[], Cost]


def fastest(job: Job) -> Cost:
    """The best of up to five runs; a job that has taken two seconds is not repeated."""
    costs: list[Cost] = []
    while len(costs) < RUNS and sum(cost.seconds for cost in costs) < SECONDS_PER_JOB:
        costs.append(job())
    return min(costs)


def call(function: Callable[..., object], *arguments: object) -> Job:
    """A call in this process."""

    def job() -> Cost:
        start = time.perf_counter()
        function(*arguments)
        return Cost(time.perf_counter() - start)

    return job


def process(
    program: str, *arguments: object, output: Path | str = os.devnull, cache: Path | None = None
) -> Job:
    """A program of this environment. A run that compiles is redone, unless given its `cache`."""
    path = sys.executable if program == "python" else Path(sysconfig.get_path("scripts"), program)
    words = [*map(str, [sys.executable, "-S", stopwatch.__file__, output, path, *arguments])]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUTF8": "1"}
    if cache:
        environment["NUMBA_CACHE_DIR"] = str(cache)

    def job() -> Cost:
        for _ in range(RUNS):
            done = subprocess.run(words, env=environment, capture_output=True, encoding="utf-8")
            if done.returncode:
                raise SystemExit(f"{program} {' '.join(map(str, arguments))}:\n{done.stderr}")
            if cache or COMPILING not in done.stderr:
                seconds, peak = map(float, done.stdout.split())
                return Cost(seconds, peak / 1e6)
        raise SystemExit("every run compiles; set NUMBA_CACHE_DIR to a writable folder")

    return job


def command(*arguments: object, output: Path | str = os.devnull, cache: Path | None = None) -> Job:
    return process("linguistica-mdl", *arguments, output=output, cache=cache)


def warm_bytecode() -> None:
    process("python", "-c", IMPORT_EVERYTHING)()
