"""Every derivation of one string: a core, and a chain of arcs from each side of it to the edge.

The core is a live node or a new root, and an arc is an affix or a modifier. One side's arcs attach
first, and each form between the core and the string is a new node with one child. A path's weight
is the chance of all that it adds to the forest. The two sides run through the same code: on each,
a position counts the letters between it and that side's edge.
"""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import SIDES, Flags, Floats, Longs
from linguistica_mdl.sampler.chances import Chances
from linguistica_mdl.sampler.forest import Forest, cut_space, list_cuts
from linguistica_mdl.sampler.inventory import Affixes
from linguistica_mdl.sampler.spelling import letter_space
from linguistica_mdl.sampler.substrings import Spans

ROOM = 2 * MAX_WORD_LETTERS**2
"""For arcs on a side, and for cores. Each stretch of a string gives at most two of either."""

CHILDREN_WEIGHED = 6
"""On each side, this many of a node's children have a say in its origin."""

OUTERMOST, INNERMOST = ORDERS = 0, 1
"""Whether a chain makes the string itself, or a form that the other side's chain then takes."""

AT, LENGTH, SHAPE, IS_WORD, TOKENS, CORES, MAXIMISE = FACTS = range(7)
AFFIX, INNER, OUTER = ARC_FIELDS = range(3)
NODE, SIDE, ARC = CORE_FIELDS = range(3)
NO_ARC = -1
NO_GUIDE = np.empty(0)


class Scene(NamedTuple):
    """All that a lattice is built from."""

    spans: Spans
    """The text that holds the string."""
    home: Spans
    """The text that holds the forest's nodes."""
    forest: Forest
    affixes: Affixes
    chances: Chances
    guide: Floats
    """A factor for a cut before each position of the text, or an empty array."""


class Lattice(NamedTuple):
    """Scratch space for one string at a time."""

    facts: Longs
    """About the string, by FACTS. With MAXIMISE, a weight is of the best path and not of all."""
    enough_bits: Floats
    """One item: what a core of this string must hold, so as not to count as short."""
    child_affixes: Longs
    child_counts: Longs
    letters: Floats
    spelled: Floats
    cuts: Longs
    first_arc: Longs
    """By side and inner position."""
    arcs: Longs
    arc_weights: Floats
    """From an arc to the edge, for each of the ORDERS."""
    arc_shares: Floats
    cores: Longs
    """The live node if any, the side that attaches first, and its arc if that respells the node."""
    core_edges: Longs
    """The position of the core on each side."""
    core_contexts: Longs
    core_on_word: Flags
    core_weights: Floats


def blank_lattice() -> Lattice:
    sides, positions = len(SIDES), MAX_WORD_LETTERS + 2
    return Lattice(
        facts=np.zeros(len(FACTS), np.int64),
        enough_bits=np.zeros(1),
        child_affixes=np.zeros((sides, CHILDREN_WEIGHED), np.int64),
        child_counts=np.zeros(sides, np.int64),
        letters=letter_space(),
        spelled=np.zeros(positions),
        cuts=cut_space(),
        first_arc=np.zeros((sides, positions), np.int64),
        arcs=np.zeros((sides, ROOM, len(ARC_FIELDS)), np.int64),
        arc_weights=np.zeros((sides, ROOM, len(ORDERS))),
        arc_shares=np.zeros((sides, ROOM, len(ORDERS))),
        cores=np.zeros((ROOM, len(CORE_FIELDS)), np.int64),
        core_edges=np.zeros((ROOM, sides), np.int64),
        core_contexts=np.zeros((ROOM, sides), np.int64),
        core_on_word=np.zeros(ROOM, np.bool_),
        core_weights=np.zeros(ROOM),
    )


@routine
def reaches_edge(lattice: Lattice, side: int, position: int) -> bool:
    """Whether some chain of arcs runs from this position to the edge."""
    return (
        position == 0 or lattice.first_arc[side, position] < lattice.first_arc[side, position + 1]
    )


@routine
def onward(
    follows: Floats, lattice: Lattice, side: int, position: int, context: int, on_word: int
) -> tuple[float, float]:
    """The weight of the chains from a position to the edge, for each of the ORDERS."""
    outermost = innermost = 0.0
    for arc in range(lattice.first_arc[side, position], lattice.first_arc[side, position + 1]):
        chance = follows[side, context, on_word, lattice.arcs[side, arc, AFFIX]]
        last = chance * lattice.arc_weights[side, arc, OUTERMOST]
        first = chance * lattice.arc_weights[side, arc, INNERMOST]
        if lattice.facts[MAXIMISE]:
            outermost, innermost = max(outermost, last), max(innermost, first)
        else:
            outermost, innermost = outermost + last, innermost + first
    return outermost, innermost


@routine
def children_chance(follows: Floats, lattice: Lattice, side: int, context: int) -> float:
    """The chance of the affixes that the string itself takes, given the context it would offer."""
    chance = 1.0
    for child in range(lattice.child_counts[side]):
        chance *= follows[side, context, lattice.facts[IS_WORD], lattice.child_affixes[side, child]]
    return chance


@routine
def guided(scene: Scene, lattice: Lattice, node: int, at: int, length: int) -> float:
    """The guide's factor for the cuts that a node would bring to this position."""
    factor = 1.0
    if len(scene.guide):
        for cut in range(list_cuts(scene.forest, scene.affixes, node, length, lattice.cuts)):
            factor *= scene.guide[at + lattice.cuts[0, cut]]
    return factor
