"""Log a reader's notes, where its result has no place for them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

_LOG = logging.getLogger(__name__)


@contextmanager
def reported(name: str) -> Iterator[list[str]]:
    """A list for the notes on a file, which are logged unless reading it fails."""
    notes: list[str] = []
    yield notes
    for note in notes:
        _LOG.warning("%s%s %s", name, "," if note.startswith("line ") else ":", note)
