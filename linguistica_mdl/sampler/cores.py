"""A lattice's cores: the whole string as a root, and each node or new root that its arcs leave."""

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.sampler.arcs import lay_arcs
from linguistica_mdl.sampler.arrays import (
    MANY,
    NO_AFFIX,
    NO_LETTER,
    ONE_CHILD,
    PREFIX,
    SIDES,
    SUFFIX,
)
from linguistica_mdl.sampler.forest import context_of, edge_context, node_shape, shape_of
from linguistica_mdl.sampler.lattice import (
    AFFIX,
    ARC,
    AT,
    CORES,
    LENGTH,
    NO_ARC,
    NODE,
    OUTER,
    OUTERMOST,
    ROOM,
    SHAPE,
    SIDE,
    TOKENS,
    Lattice,
    Scene,
    children_chance,
    guided,
    onward,
    reaches_edge,
)
from linguistica_mdl.sampler.spelling import spell_from, weigh_letters
from linguistica_mdl.sampler.substrings import extension, string_at

LEAST_WEIGHT = 1e-290
"""The whole string is always a possible root."""


@routine
def build(scene: Scene, lattice: Lattice) -> None:
    """Lay out the lattice of the string that `lattice.facts` describes."""
    at, length, model = lattice.facts[AT], lattice.facts[LENGTH], scene.chances.spelling
    factors, tokens = scene.chances.factors, max(lattice.facts[TOKENS], 1)
    lattice.enough_bits[0] = factors.short_bits + factors.short_doubling_bits * np.log2(tokens)
    weigh_letters(model, scene.spans, at, length, lattice.letters)
    spell_from(model, lattice.letters, 0, length, lattice.spelled)
    lay_arcs(scene, lattice)
    lattice.facts[CORES] = 0
    _whole(scene, lattice)
    unshared = _frequency(scene, lattice, 0)
    for start in range(length):
        if not reaches_edge(lattice, PREFIX, start):
            continue
        if start:
            spell_from(model, lattice.letters, start, length, lattice.spelled)
        for end in range(start + 1, length + (start > 0)):
            if reaches_edge(lattice, SUFFIX, length - end):
                _part(scene, lattice, start, end, unshared)
                if start == 0:
                    _respelled(scene, lattice, end)


@routine
def _whole(scene: Scene, lattice: Lattice) -> None:
    chances, at, length = scene.chances, lattice.facts[AT], lattice.facts[LENGTH]
    weight = chances.factors.new_root * lattice.spelled[length]
    weight *= chances.shapes[SUFFIX, NO_AFFIX, lattice.facts[SHAPE]]
    for side in range(len(SIDES)):
        context = edge_context(scene.spans, scene.affixes, side, at, length)
        weight *= children_chance(chances.follows, lattice, side, context)
    # A wrong cut in a stem that takes many affixes spoils many words, so it needs better odds.
    children = lattice.child_counts[SUFFIX] + lattice.child_counts[PREFIX]
    if children:
        weight *= (1 + children) ** chances.factors.whole_power
    _add(lattice, 0, SUFFIX, NO_ARC, 0, 0, 0, 0, False, max(weight, LEAST_WEIGHT))


@routine
def _part(scene: Scene, lattice: Lattice, start: int, end: int, unshared: float) -> None:
    """The core between two positions, once for each side that could attach first."""
    forest, affixes, chances = scene.forest, scene.affixes, scene.chances
    at, size = lattice.facts[AT] + start, end - start
    node = int(forest.node_of[string_at(scene.spans, at, size)])
    weight = _brevity(scene, lattice, at, size)
    if forest.is_live[node]:
        weight *= _frequency(scene, lattice, forest.tokens[node])
        weight *= guided(scene, lattice, node, at, size)
        right = context_of(forest, scene.home, affixes, SUFFIX, node)
        left = context_of(forest, scene.home, affixes, PREFIX, node)
    else:
        node, weight = 0, weight * unshared * chances.factors.new_root * lattice.spelled[end]
        right = edge_context(scene.spans, affixes, SUFFIX, at, size)
        left = edge_context(scene.spans, affixes, PREFIX, at, size)
    edges, contexts = (lattice.facts[LENGTH] - end, start), (right, left)
    on_word = forest.is_word[node]
    for side in range(len(SIDES)):
        other = 1 - side
        if not edges[side]:
            continue
        last, first = onward(
            chances.follows, lattice, side, edges[side], contexts[side], int(on_word)
        )
        if edges[other]:
            rest = (
                first * onward(chances.follows, lattice, other, edges[other], contexts[other], 0)[0]
            )
        else:
            rest = last * children_chance(chances.follows, lattice, other, contexts[other])
        if node:
            rest *= _growth(scene, node, side)
        else:
            rest *= chances.shapes[SUFFIX, NO_AFFIX, ONE_CHILD[side]]
        _add(lattice, node, side, NO_ARC, edges[0], start, right, left, on_word, weight * rest)


@routine
def _respelled(scene: Scene, lattice: Lattice, end: int) -> None:
    """The words that would spell the first `end` letters if a rule changed their last."""
    forest, affixes, follows = scene.forest, scene.affixes, scene.chances.follows
    rules, at, edge = affixes.respellings, lattice.facts[AT], lattice.facts[LENGTH] - end
    for rule in range(len(rules.drop) if edge and end > 1 else 0):
        drop, add = rules.drop[rule], rules.add[rule]
        if add != NO_LETTER and add != scene.spans.letters[at + end - 1]:
            continue
        string = string_at(scene.spans, at, end - (add != NO_LETTER))
        if drop != NO_LETTER:
            string = extension(affixes.trie, string, drop) if string else 0
        elif add != scene.spans.letters[at + end - 2]:
            continue
        node = int(forest.node_of[string])
        if not (forest.is_word[node] and forest.is_live[node]):
            continue
        right = context_of(forest, scene.home, affixes, SUFFIX, node)
        left = context_of(forest, scene.home, affixes, PREFIX, node)
        weight = _brevity(scene, lattice, at, end) * _frequency(scene, lattice, forest.tokens[node])
        weight *= _growth(scene, node, SUFFIX) * guided(scene, lattice, node, at, end)
        weight *= children_chance(follows, lattice, PREFIX, left)
        # Changing a short suffix would derive one inflection from another: walk-e(d)-th.
        ending = affixes.lengths[SUFFIX, forest.affix[node]] if forest.side[node] == SUFFIX else 0
        if add == NO_LETTER and 0 < ending <= scene.chances.factors.sister_letters:
            weight *= scene.chances.factors.sister
        for arc in range(lattice.first_arc[SUFFIX, edge], lattice.first_arc[SUFFIX, edge + 1]):
            affix, outer = lattice.arcs[SUFFIX, arc, AFFIX], lattice.arcs[SUFFIX, arc, OUTER]
            if forest.length[node] < end + edge - outer and lattice.facts[CORES] < ROOM // 2:
                rest = rules.rates[rule, affix] * follows[SUFFIX, right, 1, affix]
                rest *= lattice.arc_weights[SUFFIX, arc, OUTERMOST]
                _add(lattice, node, SUFFIX, arc, edge, 0, right, left, True, weight * rest)


@routine
def _brevity(scene: Scene, lattice: Lattice, at: int, length: int) -> float:
    """Strings that are cheap to spell are words and stems by chance."""
    factors, before = scene.chances.factors, scene.spans.bits_before
    lacking = lattice.enough_bits[0] - (before[at + length] - before[at])
    return float(np.exp2(-factors.short_slope * lacking)) if lacking > 0 else 1.0


@routine
def _frequency(scene: Scene, lattice: Lattice, family_tokens: int) -> float:
    """A form is seldom much commoner than all the other forms of its stem together."""
    factors, tokens = scene.chances.factors, lattice.facts[TOKENS]
    if tokens <= 1:
        return 1.0
    expected = factors.frequency_ratio * (family_tokens + 1)
    return float(
        np.float32((expected + 1) / (expected + tokens)) ** np.float32(factors.frequency_power)
    )


@routine
def _growth(scene: Scene, node: int, side: int) -> float:
    """How much likelier a live node is with one more affix on this side, before saying which.

    A signature is a set, so the new affix may stand in any of the places of a longer list.
    """
    forest, factors, had = scene.forest, scene.chances.factors, scene.forest.children[node, side]
    ratio = had + 1.0
    if had >= MANY:
        return float(ratio * factors.one_more)
    suffixes, prefixes = forest.children[node, SUFFIX], forest.children[node, PREFIX]
    after = shape_of(forest.is_word[node], suffixes + 1 - side, prefixes + side)
    shapes, own_side, affix = scene.chances.shapes, forest.side[node], forest.affix[node]
    ratio *= shapes[own_side, affix, after] / shapes[own_side, affix, node_shape(forest, node)]
    return float(ratio * (1 - factors.one_more if had + 1 == MANY else 1.0))


@routine
def _add(
    lattice: Lattice,
    node: int,
    side: int,
    arc: int,
    right_edge: int,
    left_edge: int,
    right: int,
    left: int,
    on_word: bool,
    weight: float,
) -> None:
    core = lattice.facts[CORES]
    lattice.facts[CORES] += weight > 0
    lattice.cores[core, NODE], lattice.cores[core, SIDE], lattice.cores[core, ARC] = node, side, arc
    lattice.core_edges[core, SUFFIX], lattice.core_edges[core, PREFIX] = right_edge, left_edge
    lattice.core_contexts[core, SUFFIX], lattice.core_contexts[core, PREFIX] = right, left
    lattice.core_on_word[core], lattice.core_weights[core] = on_word, weight
