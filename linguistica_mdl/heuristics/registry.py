"""The sets of heuristics that a user can name. The rarer ones are imported when chosen."""

from collections.abc import Sequence

from linguistica_mdl.heuristics import FEW_WORDS, Heuristic
from linguistica_mdl.heuristics.drafting import drafted
from linguistica_mdl.heuristics.numbers import sparing_numbers
from linguistica_mdl.heuristics.repairs.sequence import REPAIRS


def heuristics_named(name: str, words: int) -> Sequence[Heuristic]:
    """The heuristics of `default` or `classic` for this many words, in the order they run."""
    if name == "classic":
        from linguistica_mdl.heuristics.classic.sequence import CLASSIC

        return CLASSIC
    if words >= FEW_WORDS:
        return [drafted, *map(sparing_numbers, REPAIRS)]
    from linguistica_mdl.heuristics.short_lists import short_list

    return [*map(sparing_numbers, (short_list, *REPAIRS))]
