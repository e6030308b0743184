"""One pass over the forest: take each node out, and put it back by a path of its lattice."""

from typing import Annotated, NamedTuple

import numpy as np

from linguistica_mdl.compiled import kernel, routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import PREFIX, SUFFIX, Floats, Longs
from linguistica_mdl.sampler.cores import build
from linguistica_mdl.sampler.forest import (
    Forest,
    inherit,
    link,
    list_cuts,
    node_at,
    node_shape,
    plant,
    uproot,
)
from linguistica_mdl.sampler.inventory import Affixes
from linguistica_mdl.sampler.lattice import CHILDREN_WEIGHED, Lattice, Scene, guided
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
from linguistica_mdl.sampler.records import (
    Index,
    Number,
    NumberBySide,
    Records,
    SmallIndex,
    records,
)
from linguistica_mdl.sampler.relay import BATCH, claim, hand_in, open_until

BATCH_NODES = 256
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
    beam: float
    """The lattice leaves out what has less than this share of the best core's weight."""


class Choice:
    """A node that has been taken out, and the core of the path that will put it back."""

    node: Index
    """0 if it is passed over."""
    core: Index
    """The live node, if any."""
    edges: NumberBySide
    steps: Number


class Link:
    """A step of that path."""

    side: SmallIndex
    affix: SmallIndex
    outer: Number
    saving_bits: Annotated[float, np.float32]


class Visits(NamedTuple):
    """The nodes of a sweep with a uniform draw for each, and room for one batch's paths."""

    nodes: Longs
    draws: Floats
    edges: Longs
    """Where the batches start and end among the nodes. The first and the last are empty."""
    choices: Records[Choice]
    links: Records[Link]


def blank_choices() -> tuple[Records[Choice], Records[Link]]:
    return records(Choice, BATCH_NODES), records(Link, MAX_WORD_LETTERS, BATCH_NODES)


@kernel
def sweep(
    scene: Scene, lattice: Lattice, path: Path, visits: Visits, manner: Manner, relay: Longs
) -> int:
    """Choose the paths of whichever nodes come, until none does, and give how many came.

    Choosing changes nothing that other nodes read, so several threads may be at it.
    """
    taken = 0
    while True:
        start, end = claim(relay, len(visits.nodes))
        if start == end:
            return taken
        taken += end - start
        for turn in range(max(start, 0), end):
            if visits.choices[turn % BATCH_NODES].node:
                _describe(scene, visits.choices[turn % BATCH_NODES].node, manner, lattice)
                build(scene, lattice)
                _choose(scene, lattice, path, visits, manner, turn)
        if hand_in(relay, end - start):
            batch, edges = relay[BATCH], visits.edges
            for turn in range(edges[batch], edges[batch + 1]):
                if visits.choices[turn % BATCH_NODES].node:
                    _put_back(scene, visits, turn, lattice.cuts[0], manner.most_saved_bits > 0)
            for turn in range(edges[batch + 1], edges[batch + 2]):
                number = visits.nodes[turn]
                visits.choices[turn % BATCH_NODES].node = number * _take_out(scene, lattice, number)
            relay[BATCH] += 1
            open_until(relay, edges[batch + 2])


@kernel
def add_cuts(
    forest: Forest, affixes: Affixes, weights: Floats, space: Longs, votes: Floats
) -> None:
    """Add each word's weight to the votes before each position at which it is cut."""
    for word in range(len(weights)):
        node = forest.nodes[word + 1]
        for cut in range(list_cuts(forest, affixes, word + 1, node.length, space)):
            votes[node.at + space[0, cut]] += weights[word]


@routine
def _take_out(scene: Scene, lattice: Lattice, number: int) -> bool:
    """A word or a branching node. A sure one stays, unless it has a closed affix or wrong cuts."""
    node = scene.forest.nodes[number]
    inherit(scene.forest, node)
    branches = node.children[SUFFIX] + node.children[PREFIX] > 1
    if not (node.is_live and (node.is_word or branches)):
        return False
    if node.is_sure and _may_rest(scene, lattice, number):
        return False
    uproot(scene.forest, node)
    return True


@routine
def _choose(
    scene: Scene, lattice: Lattice, path: Path, visits: Visits, manner: Manner, turn: int
) -> None:
    """Sample a path, or find the best one under a guide."""
    slot = turn % BATCH_NODES
    choice, follows = visits.choices[slot], scene.chances.follows
    node = scene.forest.nodes[choice.node]
    if len(scene.guide):
        start_ranking(lattice, path)
        next_best_path(follows, lattice, path)
    else:
        share = sample_path(follows, lattice, path, visits.draws[turn], manner.power)
        node.is_sure = share > manner.sure
    core = lattice.cores[path.sizes[CORE]]
    choice.core, choice.steps = core.node, path.sizes[STEPS]
    choice.edges[SUFFIX], choice.edges[PREFIX] = core.edges[SUFFIX], core.edges[PREFIX]
    if manner.most_saved_bits and choice.steps:
        share_arcs(follows, lattice)
    for step in range(choice.steps):
        arc, kept = lattice.arcs[path.steps[step]], visits.links[step, slot]
        kept.side, kept.affix, kept.outer = arc.side, arc.affix, arc.outer
        if manner.most_saved_bits:
            kept.saving_bits = saving_bits(arc, manner.most_saved_bits)


@routine
def _describe(scene: Scene, number: int, manner: Manner, lattice: Lattice) -> None:
    forest, node, subject = scene.forest, scene.forest.nodes[number], lattice.subject[0]
    subject.maximise, subject.beam = len(scene.guide) > 0, manner.beam
    subject.at, subject.length, subject.tokens = node.at, node.length, node.tokens
    subject.own_shape, subject.is_word = node_shape(node), node.is_word
    subject.children[SUFFIX] = subject.children[PREFIX] = 0
    number, seen = node.child, 0
    while number and seen < CHILDREN_SEEN:
        child = forest.nodes[number]
        if subject.children[child.side] < CHILDREN_WEIGHED:
            subject.child_affixes[child.side, subject.children[child.side]] = child.affix
            subject.children[child.side] += 1
        number, seen = child.next, seen + 1


@routine
def _may_rest(scene: Scene, lattice: Lattice, number: int) -> bool:
    node = scene.forest.nodes[number]
    if len(scene.guide):
        best = 1.0
        for position in range(node.at + 1, node.at + node.length):
            best *= max(scene.guide[position], 1.0)
        return guided(scene, lattice, number, node.at, node.length) > AGREEMENT * best
    while scene.chances.ceilings[node.side, node.affix]:
        node = scene.forest.nodes[node.parent]
    return not node.affix


@routine
def _put_back(scene: Scene, visits: Visits, turn: int, forms: Longs, is_weighed: bool) -> None:
    """Link the forms along the chosen path, from the outermost one that is already live."""
    slot = turn % BATCH_NODES
    forest, spans, choice = scene.forest, scene.spans, visits.choices[slot]
    node, steps, right, left = choice.node, choice.steps, choice.edges[SUFFIX], choice.edges[PREFIX]
    at, length, parent, first = forest.nodes[node].at, forest.nodes[node].length, choice.core, 0
    if not parent:
        parent = node_at(forest, spans, at + left, length - left - right) if steps else node
    for step in range(steps):
        kept = visits.links[step, slot]
        right, left = (kept.outer, left) if kept.side == SUFFIX else (right, kept.outer)
        is_last = step == steps - 1
        forms[step] = node if is_last else node_at(forest, spans, at + left, length - left - right)
        if forest.nodes[forms[step]].is_live:
            parent, first = forms[step], step + 1
    if not forest.nodes[parent].is_live:
        plant(forest.nodes[parent], spans, scene.affixes)
    for step in range(first, steps):
        kept = visits.links[step, slot]
        link(forest, spans, forms[step], parent, kept.side, kept.affix)
        parent = forms[step]
        if is_weighed:
            forest.nodes[parent].saving_bits = kept.saving_bits
