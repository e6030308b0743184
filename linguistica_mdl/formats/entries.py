"""A word with its morphs as written: what every file of analyses, pins or gold is read into."""

from collections.abc import Sequence
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.lexicon.notation import parse_analysis


class Entry(NamedTuple):
    line: int
    word: str
    analyses: list[list[str]]
    """Alternatives, each in the notation of `parse_analysis`. A word alone has none."""


def parsed(word: str, morphs: Sequence[str]) -> Analysis | None:
    """The analysis, or None if the morphs cannot be those of the word."""
    try:
        return parse_analysis(word, morphs)
    except InputError:
        return None
