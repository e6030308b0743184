"""The sets of heuristics that a user can name. Each is imported only when it is chosen."""

from collections.abc import Sequence

from linguistica_mdl.heuristics import Heuristic


def heuristics_named(name: str) -> Sequence[Heuristic]:
    """The heuristics of `default` or `classic`, in the order in which they run."""
    if name == "classic":
        from linguistica_mdl.heuristics.classic.sequence import CLASSIC

        return CLASSIC
    from linguistica_mdl.heuristics.derivations import derivations

    return [derivations]
