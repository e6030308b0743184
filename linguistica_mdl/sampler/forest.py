"""A draft: the nodes that derive the words, changed one link at a time."""

from typing import Annotated, NamedTuple

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import (
    MANY,
    MODIFIER,
    NO_AFFIX,
    PREFIX,
    SUFFIX,
    Floats,
    Indexes,
    Longs,
)
from linguistica_mdl.sampler.inventory import Affixes, Inventory
from linguistica_mdl.sampler.numbering import Spans
from linguistica_mdl.sampler.records import (
    Flag,
    Index,
    IndexBySide,
    Number,
    NumberBySide,
    Records,
    SmallIndex,
    records,
)
from linguistica_mdl.sampler.substrings import string_at

MOST_TOKENS = 2**40
RARE_SHARE = 0.05


class Node:
    """It fills one cache line."""

    tokens: Annotated[int, np.int64]
    """Of the node and all its descendants."""
    saving_bits: Annotated[float, np.float32]
    """What its affix saved over all rivals when it was last chosen."""
    at: Number
    """A position at which the text spells the node."""
    parent: Index
    modifier: Index
    child: Index
    """A node's children form a doubly linked list."""
    next: Index
    previous: Index
    modifier_uses: Number
    children: NumberBySide
    contexts: IndexBySide
    """What the next affix on each side touches: the last one there, or the root's letter."""
    length: Annotated[int, np.int16]
    side: SmallIndex
    affix: SmallIndex
    is_word: Flag
    is_live: Flag
    is_sure: Flag


class Forest(NamedTuple):
    """A string gets a node when first used, and keeps it. Node 0 means none; the words come next.

    A substring with no number belongs to one word only, which has a spare one for each length.
    """

    nodes: Records[Node]
    node_of: Indexes
    size: Longs
    """One item: how many nodes there are."""

    def live(self) -> Longs:
        """The shortest first, so that a node comes after its parents."""
        live = np.flatnonzero(self.nodes["is_live"][: self.size[0]])
        return live[np.argsort(self.nodes["length"][live], kind="stable")]


def bare_forest(inventory: Inventory, counts: Floats) -> Forest:
    """The text's first strings as roots. Those with a count are words."""
    substrings, affixes, words = inventory.substrings, inventory.affixes, len(counts)
    text, own = substrings.text, slice(1, words + 1)
    room = len(substrings.length) + len(text.letters) + 1
    nodes, node_of = records(Node, room), np.zeros(room, np.uint32)
    node_of[substrings.words[:words]] = 1 + np.arange(words)
    nodes["at"][own], nodes["length"][own] = text.starts[:words], text.lengths[:words]
    nodes["is_live"][own], nodes["is_word"][own] = True, counts > 0
    for side, edges in ((SUFFIX, text.starts[own] - 1), (PREFIX, text.starts[:words])):
        nodes["contexts"][own, side] = affixes.letter_contexts[text.letters[edges]]
    nodes["tokens"][own] = relative_counts(counts)
    return Forest(nodes, node_of, np.array([words + 1]))


def relative_counts(counts: Floats) -> Floats:
    """Whole multiples of a rare word's count, so that their scale does not matter."""
    unit = np.quantile(counts[counts > 0], RARE_SHARE, method="lower")
    tokens = np.minimum(counts, unit * MOST_TOKENS) / unit
    return np.where(counts > 0, np.maximum(tokens.round(), 1), 0)


@routine
def shape_of(is_word: bool, suffixes: int, prefixes: int) -> int:
    return ((MANY + 1) * is_word + min(suffixes, MANY)) * (MANY + 1) + min(prefixes, MANY)


@routine
def node_shape(node: Node) -> int:
    return shape_of(node.is_word, node.children[SUFFIX], node.children[PREFIX])


@routine
def node_at(forest: Forest, spans: Spans, at: int, length: int) -> int:
    """The node for a stretch of the text, made if need be."""
    string = string_at(spans, at, length)
    if not string:
        string = len(forest.node_of) - spans.word_start[at] - length
    if not forest.node_of[string]:
        forest.node_of[string] = forest.size[0]
        forest.size[0] += 1
    node = forest.nodes[forest.node_of[string]]
    if not (node.is_live or node.is_word):
        node.at, node.length = at, length
    return int(forest.node_of[string])


@routine
def root_contexts(spans: Spans, affixes: Affixes, at: int, length: int) -> tuple[int, int]:
    """What a suffix and a prefix would touch, if this stretch were a root."""
    contexts, letters = affixes.letter_contexts, spans.letters
    return contexts[letters[at + length - 1]], contexts[letters[at]]


@routine
def plant(root: Node, spans: Spans, affixes: Affixes) -> None:
    """Bring a node in as a root."""
    root.is_live, root.parent, root.side, root.affix = True, 0, SUFFIX, NO_AFFIX
    root.contexts[SUFFIX], root.contexts[PREFIX] = root_contexts(
        spans, affixes, root.at, root.length
    )


@routine
def link(forest: Forest, spans: Spans, child: int, parent: int, side: int, affix: int) -> None:
    """Bring a node in under a live parent, with whatever children and tokens it has."""
    node, host = forest.nodes[child], forest.nodes[parent]
    node.is_live, node.parent, node.side, node.affix = True, parent, side, affix
    node.previous, node.next = 0, host.child
    forest.nodes[host.child].previous = host.child = child
    host.children[side] += 1
    inherit(forest, node)
    if affix == MODIFIER:
        node.modifier = node_at(forest, spans, node.at, node.length - host.length)
        forest.nodes[node.modifier].modifier_uses += 1
    _add_tokens(forest, parent, node.tokens)


@routine
def inherit(forest: Forest, node: Node) -> None:
    """Bring a node's contexts up to date with its parent's."""
    if node.parent:
        node.contexts[node.side] = node.affix
        node.contexts[1 - node.side] = forest.nodes[node.parent].contexts[1 - node.side]


@routine
def uproot(forest: Forest, node: Node) -> None:
    """Take a node out, and then each ancestor that is left with no reason to exist."""
    _add_tokens(forest, node.parent, -node.tokens)
    node.is_live = False
    while node.parent:
        host = forest.nodes[node.parent]
        forest.nodes[node.next].previous = node.previous
        if node.previous:
            forest.nodes[node.previous].next = node.next
        else:
            host.child = node.next
        host.children[node.side] -= 1
        if node.affix == MODIFIER:
            forest.nodes[node.modifier].modifier_uses -= 1
        if host.is_word or host.child:
            return
        node, host.is_live = host, False


def cut_space() -> Longs:
    """Room for `list_cuts`: a row for the cuts, and rows for the modifiers still to be read."""
    return np.zeros((4, MAX_WORD_LETTERS + 1), np.int64)


@routine
def list_cuts(forest: Forest, affixes: Affixes, first: int, length: int, space: Longs) -> int:
    """Write a node's cuts within its first `length` letters to `space[0]`, and give how many."""
    cuts, waiting = 0, 1
    space[1, 0], space[2, 0], space[3, 0] = first, 0, length
    while waiting:
        waiting -= 1
        node, start, end = forest.nodes[space[1, waiting]], space[2, waiting], space[3, waiting]
        while node.is_live and node.affix:
            host = forest.nodes[node.parent]
            if node.side == SUFFIX:
                cut = start + node.length - affixes.lengths[SUFFIX, node.affix]
            else:
                cut = start + node.length - host.length
                if node.affix == MODIFIER and start < end:
                    space[1, waiting], space[2, waiting] = node.modifier, start
                    space[3, waiting] = min(cut, end)
                    waiting += 1
                start = cut
            if cut < end:  # A spelling change can delete a whole morph.
                space[0, cuts] = cut
                cuts, end = cuts + 1, cut if node.side == SUFFIX else end
            node = host
    return cuts


@routine
def _add_tokens(forest: Forest, node: int, tokens: int) -> None:
    while node:
        forest.nodes[node].tokens += tokens
        node = forest.nodes[node].parent
