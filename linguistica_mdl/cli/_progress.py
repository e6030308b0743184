"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.5
"""Work that ends sooner shows no bar."""


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A callback that takes a stage, how much of it is done, and how much there is."""
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from tqdm import tqdm

    shape = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"
    with tqdm(total=1, leave=False, delay=_QUIET_SECONDS, miniters=0, bar_format=shape) as bar:

        def show(stage: str, done: int, total: int) -> None:
            bar.set_description_str(stage, refresh=False)
            # tqdm redraws only once past its last position, and a new stage starts again from 0.
            bar.total, bar.n, bar.last_print_n = total, done, done
            bar.update(0)

        yield show
