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
from linguistica_mdl.sampler.forest import Node, node_shape, root_contexts, shape_of
from linguistica_mdl.sampler.lattice import (
    NO_ARC,
    OUTERMOST,
    ROOM,
    Lattice,
    Scene,
    Subject,
    children_chance,
    guided,
    onward,
)
from linguistica_mdl.sampler.spelling import root_chance, weigh_letters
from linguistica_mdl.sampler.substrings import extension, string_at

LEAST_WEIGHT = 1e-290
"""The whole string is always a possible root."""


@routine
def build(scene: Scene, lattice: Lattice) -> None:
    """Lay out the lattice of the subject, from both edges inward, so that the beam soon narrows."""
    subject, stops, factors = lattice.subject[0], lattice.stops, scene.chances.factors
    at, length, doublings = subject.at, subject.length, np.log2(max(subject.tokens, 1.0))
    subject.enough_bits = factors.short_bits + factors.short_doubling_bits * doublings
    subject.short_slope = factors.short_slope + factors.short_doubling_slope * doublings
    subject.bound = np.exp2(-factors.bound_power * doublings)
    subject.arcs, subject.cores, subject.floor = 0, 0, 0.0
    stops[SUFFIX, 0].reach = stops[PREFIX, 0].reach = 1.0
    weigh_letters(scene.chances.spelling, scene.spans, at, length, lattice.letters)
    _whole(scene, lattice, np.exp2(factors.common_power * doublings))
    new_root = factors.new_root * _frequency(scene, subject, 0)
    for inner in range(1, length):
        for side in range(len(SIDES)):
            lay_arcs(scene, lattice, side, inner)
            reach = stops[side, inner].reach
            if not reach:
                continue
            for other in range(min(inner + side, length - inner)):
                most = reach * stops[1 - side, other].reach
                if most > subject.floor:
                    edges = (inner, other) if side == SUFFIX else (other, inner)
                    _part(scene, lattice, edges, most, new_root)
            if side == SUFFIX:
                _respelled(scene, lattice, inner)


@routine
def _whole(scene: Scene, lattice: Lattice, weight: float) -> None:
    chances, subject = scene.chances, lattice.subject[0]
    weight *= root_chance(chances.spelling, lattice.letters, 0, subject.length)
    weight *= chances.factors.new_root * chances.shapes[SUFFIX, NO_AFFIX, subject.own_shape]
    contexts = root_contexts(scene.spans, scene.affixes, subject.at, subject.length)
    # A wrong cut in a stem that takes many affixes spoils many words, so it needs better odds.
    children = subject.children[SUFFIX] + subject.children[PREFIX]
    if children:
        weight *= (1 + children) ** chances.factors.whole_power
        for side in range(len(SIDES)):
            weight *= children_chance(chances.follows, subject, side, contexts[side])
    _add(lattice, 0, SUFFIX, NO_ARC, (0, 0), contexts, 0, max(weight, LEAST_WEIGHT))


@routine
def _part(
    scene: Scene, lattice: Lattice, edges: tuple[int, int], most: float, new_root: float
) -> None:
    """The core between two positions, once for each side that could attach first.

    Its chains weigh `most` at best.
    """
    forest, chances, subject = scene.forest, scene.chances, lattice.subject[0]
    start, end = edges[PREFIX], subject.length - edges[SUFFIX]
    at, size = subject.at + start, end - start
    weight = _brevity(scene, subject, at, size)
    if weight * most <= subject.floor:
        return
    number = forest.node_of[string_at(scene.spans, at, size)]
    node = forest.nodes[number]
    if node.is_live:
        weight *= _frequency(scene, subject, node.tokens) * guided(scene, lattice, number, at, size)
        contexts = node.contexts[SUFFIX], node.contexts[PREFIX]
    else:
        weight *= new_root * root_chance(chances.spelling, lattice.letters, start, end)
        contexts = root_contexts(scene.spans, scene.affixes, at, size)
    if not node.is_word:
        weight *= subject.bound
    if weight * most <= subject.floor:
        return
    number, on_word = number * node.is_live, int(node.is_word and node.is_live)
    for side in range(len(SIDES)):
        other = 1 - side
        if not edges[side]:
            continue
        last, first = onward(chances.follows, lattice, side, edges[side], contexts[side], on_word)
        if edges[other]:
            rest = onward(chances.follows, lattice, other, edges[other], contexts[other], 0)[0]
            rest *= first * subject.bound
        else:
            rest = last * children_chance(chances.follows, subject, other, contexts[other])
        if number:
            rest *= _growth(scene, node, side)
        else:
            rest *= chances.shapes[SUFFIX, NO_AFFIX, ONE_CHILD[side]]
        _add(lattice, number, side, NO_ARC, edges, contexts, on_word, weight * rest)


@routine
def _respelled(scene: Scene, lattice: Lattice, edge: int) -> None:
    """The words that would spell all but the last `edge` letters if a rule changed their last."""
    forest, affixes, follows = scene.forest, scene.affixes, scene.chances.follows
    subject, rules, stop = lattice.subject[0], affixes.respellings, lattice.stops[SUFFIX, edge]
    at, end = subject.at, subject.length - edge
    for rule in range(len(rules.drop) if end > 1 else 0):
        drop, add = rules.drop[rule], rules.add[rule]
        if add != NO_LETTER and add != scene.spans.letters[at + end - 1]:
            continue
        rate = 0.0
        for number in range(stop.first_arc, stop.end_arc):
            rate += rules.rates[rule, lattice.arcs[number].affix]
        if not rate:
            continue
        string = string_at(scene.spans, at, end - (add != NO_LETTER))
        if drop != NO_LETTER:
            string = extension(affixes.trie, string, drop) if string else 0
        elif add != scene.spans.letters[at + end - 2]:
            continue
        parent = forest.node_of[string]
        node = forest.nodes[parent]
        if not (node.is_word and node.is_live):
            continue
        contexts = node.contexts[SUFFIX], node.contexts[PREFIX]
        weight = _brevity(scene, subject, at, end) * _frequency(scene, subject, node.tokens)
        weight *= _growth(scene, node, SUFFIX) * guided(scene, lattice, parent, at, end)
        weight *= children_chance(follows, subject, PREFIX, contexts[PREFIX])
        # Changing a short suffix would derive one inflection from another: walk-e(d)-th.
        ending = affixes.lengths[SUFFIX, node.affix] if node.side == SUFFIX else 0
        if add == NO_LETTER and 0 < ending <= scene.chances.factors.sister_letters:
            weight *= scene.chances.factors.sister
        for number in range(stop.first_arc, stop.end_arc):
            arc = lattice.arcs[number]
            if node.length < subject.length - arc.outer and subject.cores < ROOM // 2:
                rest = rules.rates[rule, arc.affix] * arc.weights[OUTERMOST]
                rest *= follows[SUFFIX, contexts[SUFFIX], 1, arc.affix]
                _add(lattice, parent, SUFFIX, number, (edge, 0), contexts, 1, weight * rest)


@routine
def _brevity(scene: Scene, subject: Subject, at: int, length: int) -> float:
    """Strings that are cheap to spell are words and stems by chance."""
    before = scene.spans.bits_before
    lacking = subject.enough_bits - (before[at + length] - before[at])
    return float(np.exp2(-subject.short_slope * lacking)) if lacking > 0 else 1.0


@routine
def _frequency(scene: Scene, subject: Subject, family_tokens: int) -> float:
    """A form is seldom much commoner than all the other forms of its stem together."""
    factors = scene.chances.factors
    if subject.tokens <= 1:
        return 1.0
    expected = factors.frequency_ratio * (family_tokens + 1)
    odds = np.float32((expected + 1) / (expected + subject.tokens))
    return float(odds ** np.float32(factors.frequency_power))


@routine
def _growth(scene: Scene, node: Node, side: int) -> float:
    """How much likelier a live node is with one more affix on this side, before saying which.

    A signature is a set, so the new affix may stand in any of the places of a longer list.
    """
    shapes, factors, had = scene.chances.shapes, scene.chances.factors, node.children[side]
    ratio = had + 1.0
    if had >= MANY:
        return float(ratio * factors.one_more)
    after = shape_of(node.is_word, node.children[SUFFIX] + 1 - side, node.children[PREFIX] + side)
    ratio *= shapes[node.side, node.affix, after] / shapes[node.side, node.affix, node_shape(node)]
    return float(ratio * (1 - factors.one_more if had + 1 == MANY else 1.0))


@routine
def _add(
    lattice: Lattice,
    node: int,
    side: int,
    arc: int,
    edges: tuple[int, int],
    contexts: tuple[int, int],
    on_word: int,
    weight: float,
) -> None:
    subject = lattice.subject[0]
    if weight > subject.floor:
        core = lattice.cores[subject.cores]
        core.node, core.side, core.arc, core.on_word, core.weight = node, side, arc, on_word, weight
        core.edges[SUFFIX], core.edges[PREFIX] = edges
        core.contexts[SUFFIX], core.contexts[PREFIX] = contexts
        subject.cores += 1
        subject.floor = max(subject.floor, weight * subject.beam)
