"""Fill a forest with given derivations."""

from linguistica_mdl.compiled import kernel
from linguistica_mdl.heuristics.derivations.forest import link, plant
from linguistica_mdl.heuristics.derivations.records import Forest
from linguistica_mdl.heuristics.derivations.text import Ints


@kernel
def grow(forest: Forest, nodes: Ints, parents: Ints, affixes: Ints, changes: Ints) -> None:
    """Bring in each node in turn: as a root if it has no affix, or its parent is not in yet."""
    for entry in range(len(nodes)):
        if affixes[entry] and forest.live[parents[entry]]:
            link(forest, nodes[entry], parents[entry], affixes[entry], changes[entry])
        else:
            plant(forest, nodes[entry])
