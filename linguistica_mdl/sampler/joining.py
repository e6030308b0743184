"""Join two affixes for all their words at once, which no single reattachment can do."""

from collections.abc import Iterator

import numpy as np

from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.sampler.arrays import FIRST_AFFIX, SHAPES, Flags
from linguistica_mdl.sampler.counts import Counts
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.settings import Search


def joins(
    counts: Counts, inventory: Inventory, side: int, may_go: Flags, search: Search
) -> Iterator[tuple[int, int, int]]:
    """Each inner affix that mostly leads to one outer affix, that one, and the two as one.

    The joined affix is given its share of their counts, so that the next sweep takes it up.
    """
    follows, shapes, steps = counts.follows[side], counts.shapes[side], inventory.steps[side]
    uses, used = shapes.sum(axis=1), np.flatnonzero(may_go & shapes.any(axis=1))
    used = used[used >= FIRST_AFFIX]
    pairs = follows[used].sum(axis=1)
    ways_on = np.maximum(uses[used], pairs.sum(axis=1) + shapes[used, SHAPES // 2 :].sum(axis=1))
    is_bound = (
        pairs > np.maximum(search.joining_share * (ways_on + 1), search.least_joined)[:, None]
    )
    done = {*range(FIRST_AFFIX)}
    for row, outer in np.argwhere(is_bound).tolist():
        inner, times = int(used[row]), pairs[row, outer]
        if {inner, outer} & done:
            continue
        text = attach("", (steps[inner], steps[outer]))
        if joined := inventory.numbers.get(Step(steps[inner].kind, text)):
            done |= {inner, outer, joined}
            follows[:, :, joined] += follows[:, :, inner] * times / uses[inner]
            follows[joined] += follows[outer] * times / uses[outer]
            shapes[joined] += shapes[outer] * times / uses[outer]
            yield inner, outer, joined
