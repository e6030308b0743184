"""A draft: the nodes that derive the words, changed one link at a time."""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import (
    MANY,
    MODIFIER,
    NO_AFFIX,
    SIDES,
    SUFFIX,
    Flags,
    Floats,
    Ints,
    Longs,
)
from linguistica_mdl.sampler.inventory import Affixes
from linguistica_mdl.sampler.substrings import Spans, Substrings, string_at

MOST_TOKENS = 2**40
RARE_SHARE = 0.05
"""Counts are measured in those of the rare words, so that their scale does not matter."""


class Forest(NamedTuple):
    """A string gets a node when first used, and keeps it. Node 0 means none; the words come next.

    A substring with no number belongs to one word only, which has a spare one for each length.
    """

    node_of: Ints
    size: Ints
    """One item: how many nodes there are."""
    at: Ints
    """A position at which the text spells the node."""
    length: Ints
    is_word: Flags
    is_live: Flags
    parent: Ints
    side: Ints
    affix: Ints
    modifier: Ints
    child: Ints
    """A node's children form a doubly linked list."""
    next: Ints
    previous: Ints
    children: Ints
    """How many a node has on each side."""
    modifier_uses: Ints
    tokens: Longs
    """Of the node and all its descendants."""
    saving_bits: Floats
    """What its affix saved over all rivals when it was last chosen."""
    is_sure: Flags


def bare_forest(substrings: Substrings, counts: Floats) -> Forest:
    """The text's first strings as roots. Those with a count are words."""
    text, words = substrings.text, len(counts)
    room, own = len(substrings.length) + len(text.letters) + 1, slice(1, words + 1)

    def ints(*shape: int) -> Ints:
        return np.zeros((room, *shape), np.int32)

    def flags() -> Flags:
        return np.zeros(room, np.bool_)

    forest = Forest(
        node_of=ints(),
        size=np.array([words + 1], np.int32),
        at=ints(),
        length=ints(),
        is_word=flags(),
        is_live=flags(),
        parent=ints(),
        side=ints(),
        affix=ints(),
        modifier=ints(),
        child=ints(),
        next=ints(),
        previous=ints(),
        children=ints(len(SIDES)),
        modifier_uses=ints(),
        tokens=np.zeros(room, np.int64),
        saving_bits=np.zeros(room),
        is_sure=flags(),
    )
    forest.node_of[substrings.words[:words]] = 1 + np.arange(words)
    forest.at[own], forest.length[own] = text.starts[:words], text.lengths[:words]
    forest.is_live[own], forest.is_word[own] = True, counts > 0
    unit = np.quantile(counts[counts > 0], RARE_SHARE, method="lower")
    tokens = np.minimum(counts, unit * MOST_TOKENS) / unit
    forest.tokens[own] = np.where(counts > 0, np.maximum(tokens.round(), 1), 0)
    return forest


@routine
def shape_of(is_word: bool, suffixes: int, prefixes: int) -> int:
    return ((MANY + 1) * is_word + min(suffixes, MANY)) * (MANY + 1) + min(prefixes, MANY)


@routine
def node_shape(forest: Forest, node: int) -> int:
    return shape_of(forest.is_word[node], forest.children[node, 0], forest.children[node, 1])


@routine
def edge_context(spans: Spans, affixes: Affixes, side: int, at: int, length: int) -> int:
    """The context that a root gives to the affixes of one side: the letter that they touch."""
    letter = spans.letters[at + length - 1 if side == SUFFIX else at]
    return int(affixes.lengths.shape[1] + min(letter, affixes.edges - 1))


@routine
def context_of(forest: Forest, spans: Spans, affixes: Affixes, side: int, node: int) -> int:
    """What the next affix on this side of a node touches: the last one there, or the root."""
    while forest.affix[node] and forest.side[node] != side:
        node = int(forest.parent[node])
    if forest.affix[node]:
        return int(forest.affix[node])
    return edge_context(spans, affixes, side, int(forest.at[node]), int(forest.length[node]))


@routine
def node_at(forest: Forest, spans: Spans, at: int, length: int) -> int:
    """The node for a stretch of the text, made if need be."""
    string = string_at(spans, at, length)
    if not string:
        string = len(forest.node_of) - spans.word_start[at] - length
    if not forest.node_of[string]:
        forest.node_of[string] = forest.size[0]
        forest.size[0] += 1
    node = int(forest.node_of[string])
    if not (forest.is_live[node] or forest.is_word[node]):
        forest.at[node], forest.length[node] = at, length
    return node


@routine
def plant(forest: Forest, root: int) -> None:
    """Bring a node in as a root."""
    forest.is_live[root], forest.parent[root] = True, 0
    forest.side[root], forest.affix[root] = SUFFIX, NO_AFFIX


@routine
def link(forest: Forest, spans: Spans, node: int, parent: int, side: int, affix: int) -> None:
    """Bring a node in under a live parent, with whatever children and tokens it has."""
    forest.is_live[node], forest.parent[node] = True, parent
    forest.side[node], forest.affix[node] = side, affix
    forest.previous[node], forest.next[node] = 0, forest.child[parent]
    forest.previous[forest.child[parent]] = node
    forest.child[parent] = node
    forest.children[parent, side] += 1
    if affix == MODIFIER:
        length = int(forest.length[node] - forest.length[parent])
        forest.modifier[node] = node_at(forest, spans, int(forest.at[node]), length)
        forest.modifier_uses[forest.modifier[node]] += 1
    _add_tokens(forest, parent, forest.tokens[node])


@routine
def uproot(forest: Forest, first: int) -> None:
    """Take a node out, and then each ancestor that is left with no reason to exist."""
    _add_tokens(forest, int(forest.parent[first]), -forest.tokens[first])
    node = first
    while node and (node == first or not (forest.is_word[node] or forest.child[node])):
        parent, forest.is_live[node] = int(forest.parent[node]), False
        if parent:
            forest.previous[forest.next[node]] = forest.previous[node]
            if forest.previous[node]:
                forest.next[forest.previous[node]] = forest.next[node]
            else:
                forest.child[parent] = forest.next[node]
            forest.children[parent, forest.side[node]] -= 1
            if forest.affix[node] == MODIFIER:
                forest.modifier_uses[forest.modifier[node]] -= 1
        node = parent


def cut_space() -> Longs:
    """Room for `list_cuts`: a row for the cuts, and rows for the modifiers still to be read."""
    return np.zeros((4, MAX_WORD_LETTERS + 1), np.int64)


@routine
def list_cuts(forest: Forest, affixes: Affixes, node: int, length: int, space: Longs) -> int:
    """Write a node's cuts within its first `length` letters to `space[0]`, and give how many."""
    cuts, waiting = 0, 1
    space[1, 0], space[2, 0], space[3, 0] = node, 0, length
    while waiting:
        waiting -= 1
        node, start, end = space[1, waiting], space[2, waiting], space[3, waiting]
        while forest.is_live[node] and forest.affix[node]:
            parent, side = int(forest.parent[node]), forest.side[node]
            if side == SUFFIX:
                cut = start + forest.length[node] - affixes.lengths[side, forest.affix[node]]
            else:
                cut = start + forest.length[node] - forest.length[parent]
                if forest.affix[node] == MODIFIER and start < end:
                    space[1, waiting], space[2, waiting] = forest.modifier[node], start
                    space[3, waiting] = min(cut, end)
                    waiting += 1
                start = cut
            if cut < end:  # A spelling change can delete a whole morph.
                space[0, cuts] = cut
                cuts, end = cuts + 1, cut if side == SUFFIX else end
            node = parent
    return cuts


@routine
def _add_tokens(forest: Forest, node: int, tokens: int) -> None:
    while node:
        forest.tokens[node] += tokens
        node = int(forest.parent[node])
