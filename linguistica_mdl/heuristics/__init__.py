"""Heuristics propose edits. They never accept one, and never change the lexicon."""

from collections.abc import Callable, Iterator

from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon

FEW_WORDS = 500
"""Below this, as in a typed-in paradigm, counts are too thin to lean on the draft."""

Progress = Callable[[str, int, int], None]
"""Told the name of a stage, how much of it is done, and how much there is."""

Heuristic = Callable[[Lexicon, Progress], Iterator[Edit]]
"""A generator that the search drains. When it resumes, the lexicon shows what was accepted."""


def no_progress(stage: str, done: int, total: int) -> None:
    """The callback for when nobody is watching."""
