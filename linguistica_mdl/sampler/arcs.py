"""A lattice's arcs: the affixes and modifiers that a string may hold, from its edges inward."""

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.sampler.arrays import MODIFIER, ONE_CHILD, SUFFIX
from linguistica_mdl.sampler.inventory import PART
from linguistica_mdl.sampler.lattice import (
    INNERMOST,
    OUTERMOST,
    Lattice,
    Scene,
    children_chance,
    guided,
    onward,
)
from linguistica_mdl.sampler.spelling import root_chance
from linguistica_mdl.sampler.substrings import string_at

MODIFIER_DISCOUNT = 0.5
BEST_MODIFIER = 0.01
"""The beam assumes that no one modifier has a greater share of their uses."""


@routine
def lay_arcs(scene: Scene, lattice: Lattice, side: int, inner: int) -> None:
    """The arcs that lead outward from a position. Those further out have been laid."""
    subject, stop = lattice.subject[0], lattice.stops[side, inner]
    stop.first_arc, stop.end_arc, stop.reach = subject.arcs, subject.arcs, 0.0
    of_string, ceilings = scene.affixes.of_string, scene.chances.ceilings
    furthest = inner
    while furthest and of_string[side, _stretch(scene, lattice, side, inner, furthest - 1)]:
        furthest -= 1
    best_modifier = BEST_MODIFIER * ceilings[side, MODIFIER]
    may_modify = best_modifier > subject.floor and _may_be_head(scene, lattice, inner)
    for outer in range(0 if may_modify else furthest, inner):
        reach = lattice.stops[side, outer].reach
        if reach <= subject.floor:
            continue
        string = _stretch(scene, lattice, side, inner, outer)
        if outer >= furthest:
            affix = of_string[side, string]
            if reach * ceilings[side, affix] * (affix != PART) > subject.floor:
                _add(scene, lattice, side, affix, inner, outer, 1.0)
        if may_modify and reach * best_modifier > subject.floor:
            chance = _modifier(scene, lattice, string, inner, outer)
            if reach * chance > subject.floor:
                _add(scene, lattice, side, MODIFIER, inner, outer, chance)


@routine
def _stretch(scene: Scene, lattice: Lattice, side: int, inner: int, outer: int) -> int:
    """The number of the string between two positions of a side."""
    subject = lattice.subject[0]
    start = subject.at + (subject.length - inner if side == SUFFIX else outer)
    return string_at(scene.spans, start, inner - outer)


@routine
def _may_be_head(scene: Scene, lattice: Lattice, inner: int) -> bool:
    before, subject = scene.spans.bits_before, lattice.subject[0]
    head_bits = before[subject.at + subject.length] - before[subject.at + inner]
    return bool(head_bits > scene.chances.factors.modifier_bits)


@routine
def _modifier(scene: Scene, lattice: Lattice, string: int, inner: int, outer: int) -> float:
    """The chance of this modifier: one used before, or any word, or else spelled like a root."""
    forest, factors, before = scene.forest, scene.chances.factors, scene.spans.bits_before
    at, length = lattice.subject[0].at, lattice.subject[0].length
    bits = before[at + inner] - before[at + outer]
    head_bits = before[at + length] - before[at + inner]
    if bits <= factors.modifier_bits:
        return 0.0
    number = forest.node_of[string]
    node = forest.nodes[number]
    is_known = node.is_live or node.modifier_uses > 0
    if not node.is_word and (outer or not (is_known or head_bits > factors.new_head_bits)):
        return 0.0
    head = forest.nodes[forest.node_of[string_at(scene.spans, at + inner, length - inner)]]
    if node.is_word:
        chance = factors.new_word_modifier
    elif is_known or head.is_word:
        spelled = root_chance(scene.chances.spelling, lattice.letters, 0, inner)
        chance = factors.new_spelled_modifier * spelled
    else:
        return 0.0
    chance += max(node.modifier_uses - MODIFIER_DISCOUNT, 0.0) * factors.modifier_use
    chance *= 1.0 if head.is_word else factors.bound_head
    enough = factors.short_modifier_bits
    lacking = max(enough - bits, 0.0) + max(enough - head_bits, 0.0)
    if lacking:
        chance *= np.exp2(-factors.short_modifier_slope * lacking)
    return float(chance * guided(scene, lattice, number, at + outer, inner - outer))


@routine
def _add(
    scene: Scene, lattice: Lattice, side: int, affix: int, inner: int, outer: int, weight: float
) -> None:
    subject, chances = lattice.subject[0], scene.chances
    weight *= chances.factors.cut
    if len(scene.guide):
        weight *= scene.guide[subject.at + (subject.length - inner if side == SUFFIX else inner)]
    if outer:
        weight *= chances.shapes[side, affix, ONE_CHILD[side]] * subject.bound
        last, first = onward(chances.follows, lattice, side, outer, affix, 0)
    else:
        weight *= children_chance(chances.follows, subject, side, affix)
        last = chances.shapes[side, affix, subject.own_shape]
        first = chances.shapes[side, affix, ONE_CHILD[1 - side]]
    most = chances.ceilings[side, affix] * weight * max(last, first)
    if most > subject.floor:
        stop, arc = lattice.stops[side, inner], lattice.arcs[subject.arcs]
        arc.side, arc.affix, arc.inner, arc.outer = side, affix, inner, outer
        arc.weights[OUTERMOST], arc.weights[INNERMOST] = weight * last, weight * first
        subject.arcs += 1
        stop.end_arc, stop.reach = subject.arcs, max(stop.reach, most)
