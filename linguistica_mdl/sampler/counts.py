"""Everything that the probability model counts, read afresh off a forest."""

from functools import partial
from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import kernel
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import GRAM, MODIFIER, SHAPES, SIDES, Floats
from linguistica_mdl.sampler.forest import Forest, node_shape
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.numbering import Spans
from linguistica_mdl.sampler.substrings import string_at
from linguistica_mdl.sampler.threads import side_by_side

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


def count(forest: Forest, inventory: Inventory, threads: int = 1) -> Counts:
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
    jobs = (
        partial(_count_links, forest, counts),
        partial(_count_roots, forest, substrings.spans, counts),
    )
    side_by_side(jobs, threads)
    return counts


@kernel
def _count_links(forest: Forest, counts: Counts) -> None:
    for number in range(1, forest.size[0]):
        node = forest.nodes[number]
        if node.modifier_uses:
            counts.modifiers[int(node.is_word)] += 1
        if not node.is_live:
            continue
        side, affix = node.side, node.affix
        counts.shapes[side, affix, node_shape(node)] += 1
        if affix >= MODIFIER:
            host = forest.nodes[node.parent]
            counts.follows[side, host.contexts[side], int(host.is_word), affix] += 1
            counts.saving_bits[side, affix] += node.saving_bits
            counts.supported[side, affix] += host.children[side] + host.is_word > 2


@kernel
def _count_roots(forest: Forest, spans: Spans, counts: Counts) -> None:
    bits = 0.0
    for number in range(1, forest.size[0]):
        node = forest.nodes[number]
        if node.is_live and not node.parent:
            at, length = node.at, node.length
            counts.root_lengths[length] += 1
            for size in range(1, min(GRAM, length) + 1):
                for start in range(at, at + length - size + 1):
                    counts.grams[ANYWHERE, string_at(spans, start, size)] += 1
                counts.grams[AT_START, string_at(spans, at, size)] += 1
                counts.grams[AT_END, string_at(spans, at + length - size, size)] += 1
        if node.is_live and node.is_word:
            while node.parent:
                node = forest.nodes[node.parent]
            bits += spans.bits_before[node.at + node.length] - spans.bits_before[node.at]
    counts.root_bits[0] = bits
