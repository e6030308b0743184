"""Ban the affixes that save little a use. Letters that merely begin or end many roots do."""

import numpy as np

from linguistica_mdl.heuristics.derivations.inventory import Inventory
from linguistica_mdl.heuristics.derivations.records import AFFIXES, Forest

ENTRY_BITS = 8.0
"""What an affix has to save in all before its savings count."""

SHARE_BANNED = 0.6
"""Only the worst go at once, since the rest save more once those have gone."""

RIVAL_SHARE = 0.2
"""An overlapping affix with this share of another's uses may be why that one saves little."""


def weak_affixes(forest: Forest, inventory: Inventory, least_bits: float) -> list[int]:
    """The worst of the open affixes whose mean saving is below `least_bits`.

    Of two rivals for the same letters, such as `-s'` and `-'`, only one goes at a time.
    """
    live, uses, steps = np.flatnonzero(forest.live), forest.code.uses, inventory.steps
    savings = np.bincount(forest.nodes.affix[live], forest.nodes.saving_bits[live], AFFIXES)
    mean_bits = (savings - ENTRY_BITS) / np.maximum(uses, 1)
    is_weak = (forest.code.is_open > 0) & (uses > 0) & (mean_bits < least_bits)
    weak = [affix for affix in np.argsort(mean_bits, kind="stable").tolist() if is_weak[affix]]
    weak = [affix for affix in weak if affix in steps]
    counts = uses.tolist()

    def is_rival(other: int, affix: int) -> bool:
        (kind, text, _, _), (other_kind, other_text, _, _) = steps[affix], steps[other]
        overlaps = kind == other_kind and (text in other_text or other_text in text)
        return overlaps and counts[other] > RIVAL_SHARE * counts[affix]

    chosen: list[int] = []
    for affix in weak[: int(SHARE_BANNED * len(weak))]:
        if not any(is_rival(other, affix) for other in chosen):
            chosen.append(affix)
    return chosen
