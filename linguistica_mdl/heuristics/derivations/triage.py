"""Ban the affixes that save little a use. Letters that merely begin or end many roots do."""

import numpy as np

from linguistica_mdl.heuristics.derivations.inventory import Inventory
from linguistica_mdl.heuristics.derivations.records import AFFIXES, CLASSES, PREFIX, SUFFIX, Forest

ENTRY_BITS = 8.0
"""What an affix has to save in all before its savings count."""

SHARE_BANNED = 0.6
"""Only the worst go at once, since the rest save more once those have gone."""

RIVAL_SHARE = 0.2
"""An overlapping affix with this share of another's uses may be why that one saves little."""

SPELLING_OVERLAP, SPELLING_USES, SPELLING_BITS = 0.8, 0.3, 5.0
"""One-letter affixes merely spell stems (t-e-r-v-e-tuloa) when their uses overlap the letters' own
frequencies this far and come to this many a word. They must then save this much more."""


def weak_affixes(forest: Forest, inventory: Inventory, least_bits: float) -> list[int]:
    """The worst of the open affixes whose mean saving is below `least_bits`.

    Of two rivals for the same letters, such as `-s'` and `-'`, only one goes at a time.
    """
    live, uses, steps = np.flatnonzero(forest.live), forest.code.uses, inventory.steps
    savings = np.bincount(forest.nodes.affix[live], forest.nodes.saving_bits[live], AFFIXES)
    mean_bits = (savings - ENTRY_BITS) / np.maximum(uses, 1)
    for side in (SUFFIX, PREFIX):
        mean_bits[_spelling_letters(forest, inventory, side)] -= SPELLING_BITS
    is_weak = (forest.code.is_open > 0) & (uses > 0) & (mean_bits < least_bits)
    weak = sorted((affix for affix in steps if is_weak[affix]), key=mean_bits.__getitem__)
    counts = uses.tolist()

    def is_rival(other: int, affix: int) -> bool:
        (kind, text, *_), (other_kind, other_text, *_) = steps[affix], steps[other]
        overlaps = kind == other_kind and (text in other_text or other_text in text)
        return overlaps and counts[other] > RIVAL_SHARE * counts[affix]

    chosen: list[int] = []
    for affix in weak[: int(SHARE_BANNED * len(weak))]:
        if not any(is_rival(other, affix) for other in chosen):
            chosen.append(affix)
    return chosen


def _spelling_letters(forest: Forest, inventory: Inventory, side: int) -> list[int]:
    """All of a side's one-letter affixes if they are used much as letters are, or else none."""
    code, shares = forest.code, inventory.text.alphabet.shares
    letters = np.flatnonzero((code.affix_length == 1) & (code.kind[:AFFIXES] == side))
    uses = np.bincount(code.initial[letters], code.uses[letters], CLASSES)
    expected = uses.sum() * np.bincount(np.arange(len(shares)) % CLASSES, shares, CLASSES)
    is_spelling = np.minimum(uses, expected).sum() > SPELLING_OVERLAP * uses.sum()
    return [*letters] if is_spelling and uses.sum() > SPELLING_USES * code.words else []
