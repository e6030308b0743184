"""Everything that the probability model counts, read afresh off a forest."""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import kernel
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import GRAM, MODIFIER, SHAPES, SIDES, Floats
from linguistica_mdl.sampler.forest import Forest, context_of, node_shape
from linguistica_mdl.sampler.inventory import Affixes, Inventory
from linguistica_mdl.sampler.substrings import Spans, string_at

ANYWHERE, AT_START, AT_END = PLACES = range(3)


class Counts(NamedTuple):
    follows: Floats
    """By side, context, whether the parent is a word, and affix."""
    shapes: Floats
    """By the side and the affix that made the node. Roots are under suffix 0."""
    saving_bits: Floats
    """By side and affix."""
    supported: Floats
    """The uses on a parent that has two other forms, counting itself if it is a word."""
    grams: Floats
    """The roots' short strings, by their place in the root."""
    root_lengths: Floats
    modifiers: Floats
    """The distinct modifiers that are not words, and that are."""
    root_bits: Floats
    """One item: the letters of each word's root, at their own frequencies, summed."""

    @property
    def uses(self) -> Floats:
        """By side and affix."""
        uses: Floats = self.shapes.sum(axis=2)
        return uses


def count(forest: Forest, inventory: Inventory) -> Counts:
    sides, size, substrings = len(SIDES), inventory.size, inventory.substrings
    counts = Counts(
        follows=np.zeros((sides, size + inventory.affixes.edges, 2, size)),
        shapes=np.zeros((sides, size, SHAPES)),
        saving_bits=np.zeros((sides, size)),
        supported=np.zeros((sides, size)),
        grams=np.zeros((len(PLACES), np.searchsorted(substrings.length, GRAM, "right"))),
        root_lengths=np.zeros(MAX_WORD_LETTERS + 1),
        modifiers=np.zeros(2),
        root_bits=np.zeros(1),
    )
    _count(forest, substrings.spans, inventory.affixes, counts)
    return counts


@kernel
def _count(forest: Forest, spans: Spans, affixes: Affixes, counts: Counts) -> None:
    for node in range(1, forest.size[0]):
        if forest.modifier_uses[node]:
            counts.modifiers[int(forest.is_word[node])] += 1
        if not forest.is_live[node]:
            continue
        side, affix, parent = int(forest.side[node]), forest.affix[node], int(forest.parent[node])
        counts.shapes[side, affix, node_shape(forest, node)] += 1
        if affix >= MODIFIER:
            context = context_of(forest, spans, affixes, side, parent)
            counts.follows[side, context, int(forest.is_word[parent]), affix] += 1
            counts.saving_bits[side, affix] += forest.saving_bits[node]
            forms = forest.children[parent, side] + forest.is_word[parent]
            counts.supported[side, affix] += forms > 2
        else:
            at, length = int(forest.at[node]), int(forest.length[node])
            counts.root_lengths[length] += 1
            for size in range(1, min(GRAM, length) + 1):
                for start in range(at, at + length - size + 1):
                    counts.grams[ANYWHERE, string_at(spans, start, size)] += 1
                counts.grams[AT_START, string_at(spans, at, size)] += 1
                counts.grams[AT_END, string_at(spans, at + length - size, size)] += 1
        if forest.is_word[node]:
            root = node
            while forest.parent[root]:
                root = forest.parent[root]
            at = int(forest.at[root])
            counts.root_bits[0] += (
                spans.bits_before[at + forest.length[root]] - spans.bits_before[at]
            )
