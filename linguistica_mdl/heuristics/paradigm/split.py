"""A word in three parts, before its affixes are told apart."""

from typing import NamedTuple


class Split(NamedTuple):
    """A word's stem, with all that stands before it and all that stands after."""

    before: str
    stem: str
    after: str
