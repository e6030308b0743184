"""The derivations of one string: a core, and a chain of arcs from each side of it to the edge.

The core is a live node or a new root, and an arc is an affix or a modifier. One side's arcs attach
first, and each form between the core and the string is a new node with one child. A path's weight
is the chance of all that it adds to the forest. The two sides run through the same code: on each,
a position counts the letters between it and that side's edge.
"""

from typing import Annotated, NamedTuple

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import SIDES, Floats, Ints, Longs
from linguistica_mdl.sampler.chances import Chances
from linguistica_mdl.sampler.forest import Forest, cut_space, list_cuts
from linguistica_mdl.sampler.inventory import Affixes
from linguistica_mdl.sampler.numbering import Spans
from linguistica_mdl.sampler.records import (
    Flag,
    Index,
    IndexBySide,
    Number,
    NumberBySide,
    Real,
    Records,
    records,
)
from linguistica_mdl.sampler.spelling import Letter

ROOM = 2 * MAX_WORD_LETTERS**2
"""For arcs, and for cores. Each stretch of a string gives at most three arcs and two cores."""

CHILDREN_WEIGHED = 6
"""On each side, this many of a node's children have a say in its origin."""

OUTERMOST, INNERMOST = ORDERS = 0, 1
"""Whether a chain makes the string itself, or a form that the other side's chain then takes."""

NO_ARC = -1
NO_GUIDE = np.empty(0)

RealByOrder = Annotated[Floats, (np.float64, len(ORDERS))]


class Scene(NamedTuple):
    """All that a lattice is built from."""

    spans: Spans
    """The text that holds the string."""
    forest: Forest
    affixes: Affixes
    chances: Chances
    guide: Floats
    """A factor for a cut before each position of the text, or an empty array."""


class Subject:
    """The string that a lattice is of, and the lattice's running figures."""

    at: Number
    length: Number
    own_shape: Index
    is_word: Index
    tokens: Real
    children: NumberBySide
    child_affixes: Annotated[Ints, (np.uint16, (len(SIDES), CHILDREN_WEIGHED))]
    maximise: Flag
    """Whether a weight is of the best path, and not of all."""
    beam: Real
    """What cannot reach this share of the heaviest core so far is left out."""
    floor: Real
    """That share of it."""
    enough_bits: Real
    short_slope: Real
    """What a core must hold, and what it pays for each bit that it lacks."""
    bound: Real
    """The factor on each parent that is no word."""
    arcs: Number
    cores: Number


class Stop:
    """A position on one side."""

    first_arc: Number
    end_arc: Number
    """The arcs that lead outward from here."""
    reach: Real
    """The most that a chain from here to the edge could weigh, in any context."""


class Arc:
    side: Index
    affix: Index
    inner: Number
    outer: Number
    weights: RealByOrder
    """From here to the edge, but for the chance of this affix in its context."""
    shares: RealByOrder


class Core:
    node: Index
    """The live node, if any."""
    side: Index
    """The side that attaches first."""
    arc: Number
    """That side's first arc, if it respells the node."""
    on_word: Index
    edges: NumberBySide
    """Its position on each side."""
    contexts: IndexBySide
    weight: Real


class Lattice(NamedTuple):
    """Scratch space for one string at a time."""

    subject: Records[Subject]
    """One item."""
    letters: Records[Letter]
    stops: Records[Stop]
    """By side and position."""
    arcs: Records[Arc]
    cores: Records[Core]
    cuts: Longs


def blank_lattice() -> Lattice:
    return Lattice(
        records(Subject, 1),
        records(Letter, MAX_WORD_LETTERS),
        records(Stop, len(SIDES), MAX_WORD_LETTERS),
        records(Arc, ROOM),
        records(Core, ROOM),
        cut_space(),
    )


@routine
def onward(
    follows: Floats, lattice: Lattice, side: int, position: int, context: int, on_word: int
) -> tuple[float, float]:
    """The weight of the chains from a position to the edge, for each of the ORDERS."""
    stop, outermost, innermost = lattice.stops[side, position], 0.0, 0.0
    for number in range(stop.first_arc, stop.end_arc):
        arc = lattice.arcs[number]
        chance = follows[side, context, on_word, arc.affix]
        last, first = chance * arc.weights[OUTERMOST], chance * arc.weights[INNERMOST]
        if lattice.subject[0].maximise:
            outermost, innermost = max(outermost, last), max(innermost, first)
        else:
            outermost, innermost = outermost + last, innermost + first
    return outermost, innermost


@routine
def children_chance(follows: Floats, subject: Subject, side: int, context: int) -> float:
    """The chance of the affixes that the string itself takes, given the context it would offer."""
    chance = 1.0
    for child in range(subject.children[side]):
        chance *= follows[side, context, subject.is_word, subject.child_affixes[side, child]]
    return chance


@routine
def guided(scene: Scene, lattice: Lattice, node: int, at: int, length: int) -> float:
    """The guide's factor for the cuts that a node would bring to this position."""
    factor = 1.0
    if len(scene.guide):
        for cut in range(list_cuts(scene.forest, scene.affixes, node, length, lattice.cuts)):
            factor *= scene.guide[at + lattice.cuts[0, cut]]
    return factor
