"""The sets of heuristics that a user can name. Each is imported only when it is chosen."""

from collections.abc import Sequence

from linguistica_mdl.heuristics import Heuristic
from linguistica_mdl.heuristics.derivations import derivations

FEW_WORDS = 500
"""Below this, as in a typed-in paradigm, counts are too thin for the draft to go first."""


def heuristics_named(name: str, words: int) -> Sequence[Heuristic]:
    """The heuristics of `default` or `classic` for this many words, in the order they run."""
    if name == "default" and words >= FEW_WORDS:
        return [derivations]
    from linguistica_mdl.heuristics.classic.sequence import CLASSIC

    return [*CLASSIC, derivations] if name == "default" else CLASSIC
