"""Read a draft forest off as the lexicon's derivations."""

import numpy as np

from linguistica_mdl.heuristics.derivations.inventory import Inventory
from linguistica_mdl.heuristics.derivations.records import MODIFIER, Forest
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Step

Family = dict[str, Derivation]
"""The derivations of all that descends from one root, parents first."""


def families(forest: Forest, inventory: Inventory) -> list[Family]:
    """A chain through nodes that are not words and have one child becomes one complex affix."""
    live = np.flatnonzero(forest.live)
    live = live[np.argsort(forest.nodes.length[live], kind="stable")]
    nodes = forest.nodes[live]
    strings = dict(zip(live.tolist(), inventory.text.strings(nodes.at, nodes.length), strict=True))
    is_kept = nodes.is_word | (nodes.suffixes + nodes.prefixes > 1)
    columns = (live, nodes.parent, nodes.affix, nodes.change, is_kept)
    simple: dict[int, Affix] = {number: (step,) for number, step in inventory.steps.items()}

    by_root: dict[int, Family] = {}
    family_of: dict[int, Family] = {}
    passed: dict[int, tuple[str, Affix]] = {}
    for node, parent, number, change, keep in zip(*(c.tolist() for c in columns), strict=True):
        if not number:
            continue
        string, stem = strings[node], strings[parent]
        if number == MODIFIER:
            affix: Affix = (Step("modifier", string[: -len(stem)]),)
        else:
            affix = (respelling(simple[number][0], stem, string),) if change else simple[number]
        if parent in passed:
            stem, inner = passed[parent]
            affix = inner + affix
        family = family_of[node] = (
            family_of[parent] if parent in family_of else by_root.setdefault(parent, {})
        )
        if keep:
            family[string] = Derivation(stem, affix)
        else:
            passed[node] = stem, affix
    return list(by_root.values())


def respelling(suffix: Step, parent: str, child: str) -> Step:
    """The suffix with whatever change it takes to derive `child` from `parent`."""
    base = child.removesuffix(suffix.text)
    shared = min(len(base), len(parent))
    while base[:shared] != parent[:shared]:
        shared -= 1
    return Step(suffix.kind, suffix.text, parent[shared:], base[shared:])
