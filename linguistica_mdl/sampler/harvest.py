"""Read a draft forest off as the lexicon's derivations."""

from collections import defaultdict
from functools import partial

import numpy as np

from linguistica_mdl.lexicon.affixes import respelling
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Family, Step
from linguistica_mdl.sampler.arrays import MODIFIER, SUFFIX, Longs
from linguistica_mdl.sampler.forest import Forest
from linguistica_mdl.sampler.inventory import Inventory

_derivation = partial(tuple.__new__, Derivation)
"""Quicker than the class's own constructor, which is written in Python."""


def families(forest: Forest, inventory: Inventory) -> list[Family]:
    """A chain through nodes that are not words and have one child becomes one complex affix."""
    nodes, text = forest.nodes, inventory.substrings.text
    derived, roots = _by_family(forest)
    others = np.arange(len(text.words) + 1, forest.size[0])
    at, lengths = nodes["at"][others].astype(np.int64), nodes["length"][others].astype(np.int64)
    strings = ["", *text.words, *text.strings(at, lengths)]
    is_kept = nodes["is_word"][derived] | (nodes["children"][derived].sum(axis=1) > 1)
    fields = (nodes[field][derived] for field in ("parent", "side", "affix"))
    columns = (column.tolist() for column in (derived, roots, *fields, is_kept))
    simple = [{number: (step,) for number, step in steps.items()} for steps in inventory.steps]

    by_root: defaultdict[int, Family] = defaultdict(dict)
    passed: dict[int, tuple[str, Affix]] = {}
    shared: dict[Affix, Affix] = {}
    for node, root, parent, side, number, keep in zip(*columns, strict=True):
        string, stem = strings[node], strings[parent]
        if number == MODIFIER:
            affix: Affix = (Step("modifier", string[: -len(stem)]),)
        else:
            [step] = affix = simple[side][number]
            if side == SUFFIX and stem + step.text != string:
                affix = (respelling(step, stem, string.removesuffix(step.text)),)
        if parent in passed:
            stem, inner = passed.pop(parent)
            affix = inner + affix
            affix = shared.setdefault(affix, affix)
        if keep:
            by_root[root][string] = _derivation((stem, affix))
        else:
            passed[node] = stem, affix
    return list(by_root.values())


def _by_family(forest: Forest) -> tuple[Longs, Longs]:
    """The derived nodes and their roots: family by family, and in each the shortest first."""
    parents, live = forest.nodes["parent"][: forest.size[0]].astype(np.int64), forest.live()
    derived = live[parents[live] > 0]
    above = np.where(parents > 0, parents, np.arange(len(parents)))
    roots = derived
    while not np.array_equal(roots, above[roots]):
        roots = above[roots]
    order = np.argsort(roots, kind="stable")
    return derived[order], roots[order]
