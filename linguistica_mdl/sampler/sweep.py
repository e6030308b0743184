"""One pass over the forest: take each node out, and put it back by a path of its lattice."""

from typing import NamedTuple

from linguistica_mdl.compiled import kernel, routine
from linguistica_mdl.sampler.arrays import PREFIX, SUFFIX, Floats, Longs
from linguistica_mdl.sampler.cores import build
from linguistica_mdl.sampler.forest import (
    Forest,
    link,
    list_cuts,
    node_at,
    node_shape,
    plant,
    uproot,
)
from linguistica_mdl.sampler.inventory import Affixes
from linguistica_mdl.sampler.lattice import (
    AFFIX,
    AT,
    CHILDREN_WEIGHED,
    IS_WORD,
    LENGTH,
    MAXIMISE,
    NODE,
    OUTER,
    SHAPE,
    TOKENS,
    Lattice,
    Scene,
    guided,
)
from linguistica_mdl.sampler.paths import (
    CORE,
    STEPS,
    Path,
    next_best_path,
    sample_path,
    saving_bits,
    share_arcs,
    start_ranking,
)

CHILDREN_SEEN = 3 * CHILDREN_WEIGHED
AGREEMENT = 0.99
"""A node agrees with the guide if its cuts get this share of the best factor, rounding aside."""


class Manner(NamedTuple):
    """How a sweep samples."""

    power: float
    """Below 1, unlikely cores are drawn more often than they deserve."""
    sure: float
    """A node whose path had this share of the weight can sit out some sweeps."""
    most_saved_bits: float
    """What an affix with no rival counts as saving; 0 if the savings are not wanted."""


@kernel
def sweep(
    scene: Scene, lattice: Lattice, path: Path, nodes: Longs, draws: Floats, manner: Manner
) -> None:
    """Reattach the words and branching nodes: by sampling, or by the best path under a guide.

    A sure node is passed over, unless it has a closed affix or the guide disagrees with it.
    """
    forest, follows = scene.forest, scene.chances.follows
    lattice.facts[MAXIMISE] = len(scene.guide) > 0
    for turn, node in enumerate(nodes):
        branches = forest.children[node, SUFFIX] + forest.children[node, PREFIX] > 1
        if not forest.is_live[node] or not (forest.is_word[node] or branches):
            continue
        if forest.is_sure[node] and _may_rest(scene, lattice, node):
            continue
        uproot(forest, node)
        _describe(forest, lattice, node)
        build(scene, lattice)
        if len(scene.guide):
            start_ranking(lattice, path)
            next_best_path(follows, lattice, path)
        else:
            share = sample_path(follows, lattice, path, draws[turn], manner.power)
            forest.is_sure[node] = share > manner.sure
        if manner.most_saved_bits and path.sizes[STEPS]:
            share_arcs(follows, lattice)
        _follow_path(scene, lattice, path, node, manner.most_saved_bits)


@kernel
def add_cuts(forest: Forest, affixes: Affixes, words: int, space: Longs, votes: Floats) -> None:
    """Add one vote before each position at which a word is cut."""
    for word in range(1, words + 1):
        for cut in range(list_cuts(forest, affixes, word, int(forest.length[word]), space)):
            votes[forest.at[word] + space[0, cut]] += 1


@routine
def _describe(forest: Forest, lattice: Lattice, node: int) -> None:
    facts = lattice.facts
    facts[AT], facts[LENGTH] = forest.at[node], forest.length[node]
    facts[SHAPE], facts[IS_WORD] = node_shape(forest, node), forest.is_word[node]
    facts[TOKENS] = forest.tokens[node]
    lattice.child_counts[SUFFIX] = lattice.child_counts[PREFIX] = 0
    child, seen = forest.child[node], 0
    while child and seen < CHILDREN_SEEN:
        side = forest.side[child]
        if lattice.child_counts[side] < CHILDREN_WEIGHED:
            lattice.child_affixes[side, lattice.child_counts[side]] = forest.affix[child]
            lattice.child_counts[side] += 1
        child, seen = forest.next[child], seen + 1


@routine
def _may_rest(scene: Scene, lattice: Lattice, node: int) -> bool:
    forest = scene.forest
    if len(scene.guide):
        at, length, best = int(forest.at[node]), int(forest.length[node]), 1.0
        for position in range(at + 1, at + length):
            best *= max(scene.guide[position], 1.0)
        return guided(scene, lattice, node, at, length) > AGREEMENT * best
    while scene.chances.cuts[forest.side[node], forest.affix[node]]:
        node = int(forest.parent[node])
    return not forest.affix[node]


@routine
def _follow_path(scene: Scene, lattice: Lattice, path: Path, node: int, most_bits: float) -> None:
    """Link the forms along the chosen path, from the outermost one that is already live."""
    forest, core, steps = scene.forest, path.sizes[CORE], path.sizes[STEPS]
    at, length = lattice.facts[AT], lattice.facts[LENGTH]
    right, left = lattice.core_edges[core, SUFFIX], lattice.core_edges[core, PREFIX]
    parent, first, forms = lattice.cores[core, NODE], 0, lattice.cuts[0]
    if not parent:
        parent = node_at(forest, scene.spans, at + left, length - left - right) if steps else node
    for step in range(steps):
        side, arc = path.steps[step, 0], path.steps[step, 1]
        outer = lattice.arcs[side, arc, OUTER]
        right, left = (outer, left) if side == SUFFIX else (right, outer)
        is_last = step == steps - 1
        forms[step] = (
            node if is_last else node_at(forest, scene.spans, at + left, length - left - right)
        )
        if forest.is_live[forms[step]]:
            parent, first = forms[step], step + 1
    if not forest.is_live[parent]:
        plant(forest, parent)
    for step in range(first, steps):
        side, arc = path.steps[step, 0], path.steps[step, 1]
        link(forest, scene.spans, forms[step], parent, side, lattice.arcs[side, arc, AFFIX])
        parent = forms[step]
        if most_bits:
            forest.saving_bits[parent] = saving_bits(lattice, side, arc, most_bits)
