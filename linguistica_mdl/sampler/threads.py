"""Run a few kernels at once."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor


def side_by_side(jobs: Sequence[Callable[[], object]], threads: int) -> None:
    """This thread does the first job, so it should be the longest."""
    if threads == 1:
        for job in jobs:
            job()
        return
    with ThreadPoolExecutor(threads - 1) as pool:
        others = [pool.submit(job) for job in jobs[1:]]
        jobs[0]()
        for other in others:
            other.result()
