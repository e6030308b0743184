"""A lattice's arcs: the affixes and modifiers that a string may hold, from its edges inward."""

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.sampler.arrays import MODIFIER, ONE_CHILD, PREFIX, SIDES, SUFFIX
from linguistica_mdl.sampler.lattice import (
    AFFIX,
    AT,
    INNER,
    INNERMOST,
    LENGTH,
    OUTER,
    OUTERMOST,
    SHAPE,
    Lattice,
    Scene,
    children_chance,
    guided,
    onward,
    reaches_edge,
)
from linguistica_mdl.sampler.substrings import string_at

MODIFIER_DISCOUNT = 0.5


@routine
def lay_arcs(scene: Scene, lattice: Lattice) -> None:
    """`lattice.spelled` has to hold the roots that start where the string does."""
    at, length = lattice.facts[AT], lattice.facts[LENGTH]
    for side in range(len(SIDES)):
        lattice.first_arc[side, 0] = lattice.first_arc[side, 1] = 0
        for inner in range(1, length):
            lattice.first_arc[side, inner + 1] = lattice.first_arc[side, inner]
            farthest = 0 if side == PREFIX else max(0, inner - scene.affixes.longest)
            for outer in range(farthest, inner):
                if not reaches_edge(lattice, side, outer):
                    continue
                start = at + (length - inner if side == SUFFIX else outer)
                string = string_at(scene.spans, start, inner - outer)
                if inner - outer <= scene.affixes.longest:
                    affix = int(scene.affixes.of_string[side, string])
                    if scene.chances.cuts[side, affix] > 0:
                        _add(scene, lattice, side, affix, inner, outer, 1.0)
                chance = _modifier(scene, lattice, string, inner, outer) if side == PREFIX else 0.0
                if chance > 0:
                    _add(scene, lattice, side, MODIFIER, inner, outer, chance)


@routine
def _modifier(scene: Scene, lattice: Lattice, string: int, inner: int, outer: int) -> float:
    """The chance of this modifier: one used before, or any word, or else spelled like a root."""
    forest, factors, before = scene.forest, scene.chances.factors, scene.spans.bits_before
    at, length = lattice.facts[AT], lattice.facts[LENGTH]
    bits, head_bits = (
        before[at + inner] - before[at + outer],
        before[at + length] - before[at + inner],
    )
    if min(bits, head_bits) <= factors.modifier_bits:
        return 0.0
    node = int(forest.node_of[string])
    if outer and not forest.is_word[node]:
        return 0.0
    is_free = forest.is_word[forest.node_of[string_at(scene.spans, at + inner, length - inner)]]
    if forest.is_word[node]:
        chance = factors.new_word_modifier
    elif (
        forest.modifier_uses[node]
        or forest.is_live[node]
        or (is_free and head_bits > factors.new_head_bits)
    ):
        chance = factors.new_spelled_modifier * lattice.spelled[inner]
    else:
        return 0.0
    chance += max(forest.modifier_uses[node] - MODIFIER_DISCOUNT, 0.0) * factors.modifier_use
    chance *= 1.0 if is_free else factors.bound_head
    enough = factors.short_modifier_bits
    lacking = max(enough - bits, 0.0) + max(enough - head_bits, 0.0)
    if lacking:
        chance *= np.exp2(-factors.short_modifier_slope * lacking)
    return float(chance * guided(scene, lattice, node, at + outer, inner - outer))


@routine
def _add(
    scene: Scene, lattice: Lattice, side: int, affix: int, inner: int, outer: int, weight: float
) -> None:
    follows, shapes = scene.chances.follows, scene.chances.shapes
    weight *= scene.chances.cuts[side, affix]
    if len(scene.guide):
        cut = lattice.facts[LENGTH] - inner if side == SUFFIX else inner
        weight *= scene.guide[lattice.facts[AT] + cut]
    if outer:
        weight *= shapes[side, affix, ONE_CHILD[side]]
        last, first = onward(follows, lattice, side, outer, affix, 0)
    else:
        weight *= children_chance(follows, lattice, side, affix)
        last = shapes[side, affix, lattice.facts[SHAPE]]
        first = shapes[side, affix, ONE_CHILD[1 - side]]
    arc = lattice.first_arc[side, inner + 1]
    lattice.first_arc[side, inner + 1] += 1
    lattice.arcs[side, arc, AFFIX] = affix
    lattice.arcs[side, arc, INNER], lattice.arcs[side, arc, OUTER] = inner, outer
    lattice.arc_weights[side, arc, OUTERMOST] = weight * last
    lattice.arc_weights[side, arc, INNERMOST] = weight * first
