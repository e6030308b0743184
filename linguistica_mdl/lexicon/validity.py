"""What makes derivations valid. The search holds every edit to this, and the loader every file."""

from collections.abc import Iterable, Mapping
from itertools import chain
from operator import attrgetter

from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.lexicon.operations import OPERATIONS

MAX_DEPTH = MAX_WORD_LETTERS
"""How many derivations may stand between a node and a root."""


def fault(
    proposed: Mapping[str, Derivation | None],
    present: Mapping[str, Derivation],
    may_cycle: bool = True,
) -> str | None:
    """What would be wrong with `proposed` on top of `present`, which is valid, if anything.

    Each derivation spells its node, through forms that are neither empty nor overlong, and no
    node descends from itself. A parent may be as long as its child, or longer.
    """
    for node, derivation in proposed.items():
        if derivation and spelled(derivation) != node:
            return misspelling(derivation.parent, node)
    return circularity(proposed, proposed, present) if may_cycle else None


def all_lengthen(derivations: Mapping[str, Derivation | None]) -> bool:
    """Whether every step adds more than it drops. Among such derivations there is no cycle."""
    affixes = set(map(attrgetter("affix"), filter(None, derivations.values())))
    return all(len(s.drop) < len(s.text) + len(s.add) for s in set(chain.from_iterable(affixes)))


def misspelling(parent: str, node: str) -> str:
    return f"{parent!r:.60} cannot derive {node!r:.60}"


def circularity(
    nodes: Iterable[str],
    proposed: Mapping[str, Derivation | None],
    present: Mapping[str, Derivation],
) -> str | None:
    """The fault, if one of `nodes` descends from itself or from too many others."""
    depths: dict[str, int] = {}

    def depth(node: str, room: int) -> int:
        derivation = proposed[node] if node in proposed else present.get(node)
        if not derivation:
            depths[node] = 0
            return 0
        if not room:
            return MAX_DEPTH + 1
        depths[node] = MAX_DEPTH + 1  # What it is worth if it is met again beneath itself.
        parent, affix = derivation
        below = depths[parent] if parent in depths else depth(parent, room - 1)
        for step in affix:
            if OPERATIONS[step.kind].is_word:
                source = step.text
                below = max(below, depths[source] if source in depths else depth(source, room - 1))
        depths[node] = below + 1
        return below + 1

    for node in nodes:
        if (depths[node] if node in depths else depth(node, MAX_DEPTH)) > MAX_DEPTH:
            return f"{node!r:.60} derives from itself, or through over {MAX_DEPTH} others"
    return None


def spelled(derivation: Derivation) -> str | None:
    """The node that it derives, or None if it is ill formed."""
    form, affix = derivation
    for step in affix:
        operation = OPERATIONS[step.kind]
        if not (0 < len(form) <= MAX_WORD_LETTERS and operation.fits(form, step)):
            return None
        form = operation.spell(form, step)
    return form if affix and 0 < len(form) <= MAX_WORD_LETTERS else None
