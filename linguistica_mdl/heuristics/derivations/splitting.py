"""Split an affix in two for all of its nodes at once, which no single reattachment can do."""

import numpy as np

from linguistica_mdl.compiled import kernel, routine
from linguistica_mdl.heuristics.derivations.affix_code import side_of
from linguistica_mdl.heuristics.derivations.forest import (
    link,
    node_at,
    refresh_children,
    unlink,
    uproot,
)
from linguistica_mdl.heuristics.derivations.inventory import Inventory
from linguistica_mdl.heuristics.derivations.records import KEEP, SUFFIX, Forest
from linguistica_mdl.heuristics.derivations.text import Ints

DEAREST_SPLIT_BITS = 0.1
"""A split may cost this much a use, since later sweeps find more to share."""

PLAIN_PAIR_BITS, PLAIN_PAIR_SHARE = 2.0, 0.25
"""A split may cost this much more if each part has several letters and this share of the uses.

The code overprices common affixes, since it allows for a stem taking one twice. Single letters
get no such credit: they combine by chance.
"""


def split_affixes(forest: Forest, inventory: Inventory, banned: set[int], kept: set[int]) -> None:
    """Make each split that shortens the draft's code, and ban the affix that it replaces."""
    live, uses, lengths = np.flatnonzero(forest.live), forest.code.uses, forest.code.affix_length
    affixes = forest.nodes.affix[live]
    for affix in sorted(np.unique(affixes).tolist(), key=lambda a: -lengths[a]):
        ways = [way for way in inventory.splits(affix) if uses[way[0]] or uses[way[1]]]
        if not ways or affix in kept:
            continue
        members = live[affixes == affix]
        undo = np.empty((len(members), 4), np.int64)
        bits = []
        for way in ways:
            is_plain = all(
                lengths[part] > 1 and uses[part] >= PLAIN_PAIR_SHARE * uses[affix] for part in way
            )
            bits.append(
                _split(forest, members, affix, *way, undo, False) - PLAIN_PAIR_BITS * is_plain
            )
        if min(bits) < DEAREST_SPLIT_BITS:
            inner, outer = ways[bits.index(min(bits))]
            _split(forest, members, affix, inner, outer, undo, True)
            banned.add(affix)
            banned -= {inner, outer}


@kernel
def _split(
    forest: Forest, members: Ints, affix: int, inner: int, outer: int, undo: Ints, keep: bool
) -> float:
    """Split and give the change in bits a use, the mean of doing it and of undoing it."""
    code, nodes, done = forest.code, forest.nodes, 0
    for member in members:
        if forest.live[member] and nodes[member].affix == affix:
            refresh_children(forest, member)
    code.is_metered, code.metered_bits = True, 0.0
    for member in members:
        node = nodes[member]
        if not forest.live[member] or node.affix != affix:
            continue
        peeled = code.affix_length[outer]
        at = node.at if side_of(code, affix) == SUFFIX else node.at + peeled
        middle = node_at(forest, at, node.length - peeled)
        is_new = not forest.live[middle]
        if is_new and nodes[middle].length <= nodes[node.parent].length:
            continue
        undo[done, 0], undo[done, 1], undo[done, 2] = member, node.parent, node.change
        undo[done, 3] = middle if is_new else 0
        done += 1
        if is_new:
            link(forest, middle, node.parent, inner, node.change)
            nodes[middle].saving_bits = node.saving_bits
        _move(forest, member, middle, outer, KEEP)
    doing_bits, code.metered_bits = code.metered_bits, 0.0
    for entry in range(done - 1, -1, -1):
        parent = undo[entry, 1]
        if not keep:
            _move(forest, undo[entry, 0], parent, affix, undo[entry, 2])
            if undo[entry, 3]:
                unlink(forest, undo[entry, 3])
        elif forest.live[parent] and not (nodes[parent].is_word or nodes[parent].child):
            uproot(forest, parent)
    code.is_metered = False
    return float((doing_bits - code.metered_bits) / (2 * done)) if done else np.inf


@routine
def _move(forest: Forest, child: int, parent: int, affix: int, change: int) -> None:
    unlink(forest, child)
    link(forest, child, parent, affix, change)
    refresh_children(forest, child)
