"""Which nodes a change of derivations can reach, so that the others need not be read again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from linguistica_mdl.lexicon.derivation import Affix, Derivation
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.pieces import Pieces


class Lineage:
    """What is built on what, under some derivations."""

    def __init__(self, derivations: Mapping[str, Derivation]) -> None:
        self._derivations = derivations

    def built_on(self, nodes: Iterable[str]) -> set[str]:
        """The nodes, and all that have one as an ancestor or as a modifier."""
        reached = fresh = set(nodes)
        while fresh:
            users = self._users
            fresh = {user for node in fresh if node in users for user in users[node]} - reached
            reached |= fresh
        return reached

    def unsettled(self, others: Mapping[str, Derivation]) -> set[str]:
        """The nodes that may have other pieces under `others`."""
        own = self._derivations
        changed = [node for node, origin in others.items() if own.get(node) != origin]
        return self.built_on([*changed, *own.keys() - others.keys()])

    @cached_property
    def _users(self) -> Mapping[str, list[str]]:
        @cache
        def sources(affix: Affix) -> list[str]:
            return [step.text for step in affix if OPERATIONS[step.kind].is_word]

        users = defaultdict(list)
        for node, (parent, affix) in self._derivations.items():
            users[parent].append(node)
            for source in sources(affix):
                users[source].append(node)
        return users


def carried_over(
    table: Mapping[str, Pieces], derivations: Mapping[str, Derivation], unsettled: Iterable[str]
) -> MorphTable:
    """A table of other derivations, which starts with the pieces that are known to stay."""
    new = MorphTable(derivations)
    new.update(table)
    for node in unsettled:
        new.pop(node, None)
    return new
