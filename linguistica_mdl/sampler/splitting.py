"""Split an affix in two for all its words at once, which no single reattachment can do."""

from collections.abc import Iterator

import numpy as np

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.sampler.arrays import FIRST_AFFIX, ONE_CHILD, SUFFIX, Flags
from linguistica_mdl.sampler.counts import Counts
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.settings import Search


def splits(
    counts: Counts, inventory: Inventory, side: int, is_open: Flags, may_go: Flags, search: Search
) -> Iterator[int]:
    """Each affix that is two others in a row, both well used. They take over its counts.

    The code alone is all but indifferent, since an affix is coded given the one before.
    """
    follows, shapes, bits = counts.follows[side], counts.shapes[side], inventory.bits[side]
    uses = shapes.sum(axis=1) * is_open
    for affix in np.flatnonzero(may_go & (uses > 0))[::-1].tolist():
        if affix < FIRST_AFFIX:
            break
        kind, text, *_ = inventory.steps[side][affix]
        ways = []
        for cut in range(1, len(text)):
            left, right = (
                inventory.numbers.get(Step(kind, t), 0) for t in (text[:cut], text[cut:])
            )
            inner, outer = (left, right) if side == SUFFIX else (right, left)
            if bits[inner] >= search.inner_part_bits and bits[outer] >= search.outer_part_bits:
                ways.append((min(uses[inner], uses[outer]), inner, outer))
        least, inner, outer = max(ways, default=(0, 0, 0))
        if inner and outer and least > search.splitting_share * uses[affix]:
            follows[:, :, inner] += follows[:, :, affix]
            follows[inner, 0, outer] += uses[affix]
            follows[outer] += follows[affix]
            shapes[inner, ONE_CHILD[side]] += uses[affix]
            shapes[outer] += shapes[affix]
            uses[affix] = 0
            yield affix
