"""Sample, rank and weigh the paths of a lattice."""

from math import log2
from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.arrays import SIDES, Floats, Longs
from linguistica_mdl.sampler.lattice import (
    AFFIX,
    ARC,
    CORES,
    INNERMOST,
    LENGTH,
    NO_ARC,
    ORDERS,
    OUTER,
    OUTERMOST,
    ROOM,
    SIDE,
    Lattice,
    onward,
)

NEGLIGIBLE = 1 / (ROOM + 1)
"""A core with less than this share of the weight is not drawn, however hot the sweep."""

UNFELT = 1e-6
"""Below this share, a path is left out of an arc's saving."""

CORE, STEP_SIDE, STEP_ARC, BEFORE = BRANCH_FIELDS = range(4)


class Path(NamedTuple):
    """One path, and room to search for the best ones."""

    sizes: Longs
    """The path's core, its number of steps, and the number of branches."""
    steps: Longs
    """Each arc's side and number, from the core outward."""
    branches: Longs
    """The beginnings of paths: the core, the last step, and the branch that this one extends."""
    bounds: Floats
    """The weight of the best path that each branch begins; 0 once it has been taken up."""


STEPS, BRANCHES = 1, 2


def blank_path() -> Path:
    """With room to find hundreds of the best paths, in any but a freak lattice."""
    room = 2 * ROOM
    steps = np.zeros((MAX_WORD_LETTERS, 2), np.int64)
    branches = np.zeros((room, len(BRANCH_FIELDS)), np.int64)
    return Path(np.zeros(BRANCHES + 1, np.int64), steps, branches, np.zeros(room))


@routine
def total_weight(lattice: Lattice) -> float:
    total = 0.0
    for core in range(lattice.facts[CORES]):
        total += lattice.core_weights[core]
    return total


@routine
def sample_path(follows: Floats, lattice: Lattice, path: Path, draw: float, power: float) -> float:
    """Draw a path, with each core's weight raised to `power`, and give its share of the whole.

    `draw` is uniform. Each choice uses up a part of it, and what is left over is uniform again.
    """
    total, tempered = total_weight(lattice), 0.0
    for core in range(lattice.facts[CORES]):
        share = lattice.core_weights[core] / total
        path.bounds[core] = np.float32(share) ** np.float32(power) if share > NEGLIGIBLE else 0.0
        tempered += path.bounds[core]
    draw, chosen = draw * tempered, 0
    for core in range(lattice.facts[CORES]):
        if path.bounds[core] and draw >= 0:
            draw, chosen = draw - path.bounds[core], core
    draw, share = -draw / path.bounds[chosen], lattice.core_weights[chosen] / total

    path.sizes[CORE], path.sizes[STEPS] = chosen, 0
    side, arc = lattice.cores[chosen, SIDE], lattice.cores[chosen, ARC]
    while True:
        if arc != NO_ARC:
            path.steps[path.sizes[STEPS], 0], path.steps[path.sizes[STEPS], 1] = side, arc
            path.sizes[STEPS] += 1
        side, position, context, on_word, order = _fork(lattice, chosen, side, arc)
        if not position:
            return float(share)
        whole = onward(follows, lattice, side, position, context, on_word)[order]
        arc, part = lattice.first_arc[side, position], 1.0
        for other in range(arc, lattice.first_arc[side, position + 1]):
            own = _arc_weight(follows, lattice, side, other, context, on_word, order) / whole
            if own > 0 and draw >= 0:
                draw, arc, part = draw - own, other, own
        draw, share = abs(draw) / part, share * part


@routine
def start_ranking(lattice: Lattice, path: Path) -> None:
    """The lattice has to be maximising."""
    path.sizes[BRANCHES] = 0
    for core in range(lattice.facts[CORES]):
        side, arc = lattice.cores[core, SIDE], lattice.cores[core, ARC]
        _branch(path, core, side, arc, -1, lattice.core_weights[core])


@routine
def next_best_path(follows: Floats, lattice: Lattice, path: Path) -> float:
    """Best-first search, with exact bounds. Give the path's weight, or 0 if none is left."""
    while True:
        best = 0
        for branch in range(path.sizes[BRANCHES]):
            # Among equals the newest goes first, so that ties do not spread the search.
            if path.bounds[branch] >= path.bounds[best]:
                best = branch
        bound, path.bounds[best] = path.bounds[best], 0.0
        if not bound > 0:
            return 0.0
        core, side = path.branches[best, CORE], path.branches[best, STEP_SIDE]
        side, position, context, on_word, order = _fork(
            lattice, core, side, path.branches[best, STEP_ARC]
        )
        if not position:
            _read_back(path, best)
            return float(bound)
        most = onward(follows, lattice, side, position, context, on_word)[order]
        for arc in range(lattice.first_arc[side, position], lattice.first_arc[side, position + 1]):
            own = _arc_weight(follows, lattice, side, arc, context, on_word, order)
            _branch(path, core, side, arc, best, bound * (own / most))


@routine
def share_arcs(follows: Floats, lattice: Lattice) -> None:
    """Give each arc the share of the weight that passes through it."""
    total, length = total_weight(lattice), lattice.facts[LENGTH]
    for side in range(len(SIDES)):
        for arc in range(lattice.first_arc[side, length]):
            lattice.arc_shares[side, arc, OUTERMOST] = lattice.arc_shares[side, arc, INNERMOST] = 0
    for core in range(1, lattice.facts[CORES]):
        share, first = lattice.core_weights[core] / total, lattice.cores[core, SIDE]
        if lattice.cores[core, ARC] != NO_ARC:
            lattice.arc_shares[first, lattice.cores[core, ARC], OUTERMOST] += share
            continue
        for side in range(len(SIDES) if share > UNFELT else 0):
            position, context = lattice.core_edges[core, side], lattice.core_contexts[core, side]
            on_word = int(side == first and lattice.core_on_word[core])
            order = int(side == first and lattice.core_edges[core, 1 - side] > 0)
            _spread(follows, lattice, side, position, context, on_word, order, share)
    for side in range(len(SIDES)):
        for arc in range(lattice.first_arc[side, length] - 1, -1, -1):
            outer, affix = lattice.arcs[side, arc, OUTER], lattice.arcs[side, arc, AFFIX]
            for order in range(len(ORDERS)):
                share = lattice.arc_shares[side, arc, order]
                if share > UNFELT:
                    _spread(follows, lattice, side, outer, affix, 0, order, share)


@routine
def saving_bits(lattice: Lattice, side: int, arc: int, most_bits: float) -> float:
    """The log odds of the paths that use an arc against all those that do not."""
    share = lattice.arc_shares[side, arc, OUTERMOST] + lattice.arc_shares[side, arc, INNERMOST]
    least = 2.0**-most_bits
    return log2(max(share, least) / max(1 - share, least))


@routine
def _fork(lattice: Lattice, core: int, side: int, arc: int) -> tuple[int, int, int, int, int]:
    """The next choice after an arc, or after the core: side, position, context, on_word, order.

    The position is 0 where the path is complete.
    """
    first = lattice.cores[core, SIDE]
    if arc == NO_ARC:
        position, context = lattice.core_edges[core, side], lattice.core_contexts[core, side]
        on_word = int(lattice.core_on_word[core])
    else:
        position, context = lattice.arcs[side, arc, OUTER], lattice.arcs[side, arc, AFFIX]
        on_word = 0
    if position == 0 and side == first:
        side, on_word = 1 - side, 0
        position, context = lattice.core_edges[core, side], lattice.core_contexts[core, side]
    order = int(side == first and lattice.core_edges[core, 1 - side] > 0)
    return side, position, context, on_word, order


@routine
def _arc_weight(
    follows: Floats, lattice: Lattice, side: int, arc: int, context: int, on_word: int, order: int
) -> float:
    chance = follows[side, context, on_word, lattice.arcs[side, arc, AFFIX]]
    return float(chance * lattice.arc_weights[side, arc, order])


@routine
def _spread(
    follows: Floats,
    lattice: Lattice,
    side: int,
    position: int,
    context: int,
    on_word: int,
    order: int,
    share: float,
) -> None:
    whole = onward(follows, lattice, side, position, context, on_word)[order]
    for arc in range(lattice.first_arc[side, position], lattice.first_arc[side, position + 1]):
        own = _arc_weight(follows, lattice, side, arc, context, on_word, order)
        lattice.arc_shares[side, arc, order] += share * own / whole


@routine
def _branch(path: Path, core: int, side: int, arc: int, before: int, bound: float) -> None:
    branch = path.sizes[BRANCHES]
    if branch < len(path.bounds):
        path.sizes[BRANCHES] += 1
        path.branches[branch, CORE], path.branches[branch, BEFORE] = core, before
        path.branches[branch, STEP_SIDE], path.branches[branch, STEP_ARC] = side, arc
        path.bounds[branch] = bound


@routine
def _read_back(path: Path, last: int) -> None:
    steps, branch = 0, last
    while branch >= 0:
        steps += path.branches[branch, STEP_ARC] != NO_ARC
        branch = path.branches[branch, BEFORE]
    path.sizes[CORE], path.sizes[STEPS], branch = path.branches[last, CORE], steps, last
    for step in range(steps - 1, -1, -1):
        path.steps[step, 0] = path.branches[branch, STEP_SIDE]
        path.steps[step, 1] = path.branches[branch, STEP_ARC]
        branch = path.branches[branch, BEFORE]
