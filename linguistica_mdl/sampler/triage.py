"""Ban the affixes that save little a use. Letters that merely begin or end many roots do."""

import numpy as np

from linguistica_mdl.sampler.arrays import FIRST_AFFIX, Flags
from linguistica_mdl.sampler.counts import Counts
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.settings import Search


def weak_affixes(
    counts: Counts, inventory: Inventory, side: int, may_go: Flags, bar_bits: float, search: Search
) -> list[int]:
    """The worst of one side's affixes whose mean saving is below the bar.

    Of two rivals for the same letters, such as `-s'` and `-'`, only one goes at a time.
    """
    uses, steps = counts.uses[side], inventory.steps[side]
    mean_bits = (counts.saving_bits[side] - search.entry_bits) / np.maximum(uses, 1)
    weak = np.flatnonzero(may_go & (uses > 0) & (mean_bits < bar_bits))
    weak = weak[weak >= FIRST_AFFIX]
    worst = weak[np.argsort(mean_bits[weak], kind="stable")][: int(search.share_banned * len(weak))]

    def is_rival(other: int, affix: int) -> bool:
        text, other_text = steps[affix].text, steps[other].text
        overlaps = text in other_text or other_text in text
        return overlaps and uses[other] > search.rival_share * uses[affix]

    chosen: list[int] = []
    for affix in worst.tolist():
        if not any(is_rival(other, affix) for other in chosen):
            chosen.append(affix)
    return chosen
