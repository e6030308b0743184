"""How a signature is coded: its shape, its affixes, their spelling changes, and modifiers."""

from linguistica_mdl.compiled import routine
from linguistica_mdl.heuristics.derivations.counts import discounted, smoothed, tally
from linguistica_mdl.heuristics.derivations.records import (
    AFFIXES,
    CLASSES,
    KEEP,
    MANY_PREFIXES,
    MANY_SUFFIXES,
    MODIFIER,
    REPLACE,
    SHAPES,
    SUFFIX,
    Record,
)

KIND_STRENGTH, CONTEXT_STRENGTH, SHAPE_STRENGTH, MODIFIER_STRENGTH = 10.0, 30.0, 15.0, 500.0
"""How many observations each shorter context is worth."""

DISCOUNT = 0.5

ONE_MORE = 0.8
"""Past the counts that a shape tells apart, the chance that a node takes yet another affix."""


@routine
def side_of(code: Record, affix: int) -> int:
    return int(min(code.kind[affix], 1))


@routine
def shape_of(is_word: bool, suffixes: int, prefixes: int) -> int:
    shape = (MANY_SUFFIXES + 1) * is_word + min(suffixes, MANY_SUFFIXES)
    return shape * (MANY_PREFIXES + 1) + min(prefixes, MANY_PREFIXES)


@routine
def shape_chance(code: Record, shape: int, origin: int) -> float:
    """The chance of a node's shape, given the affix that made it or that it is a root."""
    row = code.kind_shapes[code.kind[origin]]
    chance = smoothed(row[shape], row[SHAPES], code.shape_prior[shape], 2.0)
    if origin < AFFIXES:
        row = code.context_shapes[origin]
        chance = smoothed(row[shape], row[SHAPES], chance, SHAPE_STRENGTH)
    return float(chance + code.lean * (code.shape_prior[shape] - chance))


@routine
def count_shape(code: Record, shape: int, origin: int, sign: int) -> None:
    code.kind_shapes[code.kind[origin], shape] += sign
    code.kind_shapes[code.kind[origin], SHAPES] += sign
    if origin < AFFIXES:
        code.context_shapes[origin, shape] += sign
        code.context_shapes[origin, SHAPES] += sign


@routine
def affix_chance(code: Record, affix: int, context: int, on_word: bool) -> float:
    """The chance of this affix among those of its side, given what it attaches to.

    That is an affix or a root's edge, in a form that is or is not a word.
    """
    side = side_of(code, affix)
    totals = AFFIXES + 2 * side
    plain = (code.uses[affix] + code.novelty[affix]) / (code.side_uses[side] + 1)
    plain += code.lean * (code.evidence[affix] - plain)
    row = code.after_kind[2 * code.kind[context] + on_word]
    chance = discounted(row, affix, totals, plain, KIND_STRENGTH, DISCOUNT)
    if context < AFFIXES or code.root_contexts:
        row = code.after_context[2 * context + on_word]
        chance = discounted(row, affix, totals, chance, CONTEXT_STRENGTH, DISCOUNT)
    return float(chance + code.lean * (plain - chance))


@routine
def count_affix(code: Record, affix: int, context: int, on_word: bool, sign: int) -> None:
    side = side_of(code, affix)
    code.uses[affix] += sign
    code.side_uses[side] += sign
    tally(code.after_kind[2 * code.kind[context] + on_word], affix, AFFIXES + 2 * side, sign)
    tally(code.after_context[2 * context + on_word], affix, AFFIXES + 2 * side, sign)


@routine
def change_chance(code: Record, change: int, last: int, suffix: int) -> float:
    """The chance of a spelling change given a word's last letter, and then the suffix."""
    kind, letter = min(change, REPLACE), last % CLASSES
    chance = 0.9 if kind == KEEP else 0.06 if kind == REPLACE else 0.02
    for context in (0, 1 + code.initial[suffix], 1 + CLASSES + suffix):
        row = code.changes[letter, context]
        chance = smoothed(row[kind], row[REPLACE + 1], chance, 5.0 if context else 20.0)
    if kind == REPLACE:
        row = code.replacements[letter]
        chance *= smoothed(row[change - REPLACE], row[CLASSES], 1 / 32, 2.0)
    return chance


@routine
def count_change(code: Record, change: int, last: int, suffix: int, sign: int) -> None:
    kind, letter = min(change, REPLACE), last % CLASSES
    for context in (0, 1 + code.initial[suffix], 1 + CLASSES + suffix):
        code.changes[letter, context, kind] += sign
        code.changes[letter, context, REPLACE + 1] += sign
    if kind == REPLACE:
        code.replacements[letter, change - REPLACE] += sign
        code.replacements[letter, CLASSES] += sign


@routine
def modifier_chance(code: Record, uses: int, is_word: bool, spelling: float) -> float:
    """The chance of one modifier: used before, or any word, or else spelled out like a root."""
    distinct = code.modifiers[0] + code.modifiers[1]
    new = (code.modifiers[int(is_word)] + 1) / (distinct + 2)
    new *= 1 / code.words if is_word else spelling
    weight = max(uses - DISCOUNT, 0.0) + (MODIFIER_STRENGTH + DISCOUNT * distinct) * new
    return float(weight / (code.uses[MODIFIER] + MODIFIER_STRENGTH))


@routine
def origin_of(node: Record) -> int:
    """The context of a node's shape: the affix that made it, or else a root's."""
    return int(node.affix if node.affix else node.right)


@routine
def growth_ratio(code: Record, node: Record, side: int) -> float:
    """How much likelier a node is with one more affix on this side, before saying which.

    A signature is a set, so the new affix may stand in any of the places of a longer list.
    """
    had, many = (node.suffixes, MANY_SUFFIXES) if side == SUFFIX else (node.prefixes, MANY_PREFIXES)
    if had >= many:
        return float(ONE_MORE * (had + 1))
    before = shape_of(node.is_word, node.suffixes, node.prefixes)
    after = shape_of(node.is_word, node.suffixes + 1 - side, node.prefixes + side)
    ratio = shape_chance(code, after, origin_of(node)) / shape_chance(code, before, origin_of(node))
    return float(ratio * (had + 1) * (1 - ONE_MORE if had + 1 == many else 1.0))
