"""The sets of heuristics that a user can name. The classic one is imported when it is chosen."""

from collections.abc import Sequence

from linguistica_mdl.heuristics import FEW_WORDS, Heuristic
from linguistica_mdl.heuristics.drafting import drafted
from linguistica_mdl.heuristics.repairs.sequence import REPAIRS


def heuristics_named(name: str, words: int) -> Sequence[Heuristic]:
    """The heuristics of `default` or `classic` for this many words, in the order they run."""
    if name == "default" and words >= FEW_WORDS:
        return [drafted, *REPAIRS]
    from linguistica_mdl.heuristics.classic.sequence import CLASSIC

    return [*CLASSIC, drafted, *REPAIRS] if name == "default" else CLASSIC
