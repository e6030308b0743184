"""Sum, sample and rank the paths of a lattice."""

from math import log2

from linguistica_mdl.compiled import routine
from linguistica_mdl.heuristics.derivations.affix_code import side_of
from linguistica_mdl.heuristics.derivations.lattice import END, START
from linguistica_mdl.heuristics.derivations.records import KEEP, SUFFIX, Lattice, Record

MOST_SAVED_BITS = 20.0
"""A use with no rival at all counts as saving this much."""

_MULTIPLIER, _MODULUS = 48271, 2**31 - 1  # Park and Miller's generator.


@routine
def sum_paths(lattice: Lattice) -> None:
    """Give each state the total weight of the paths that reach it, and of those that leave it."""
    states, edges = lattice.states, lattice.edges
    for state in range(lattice.work.states):
        states[state].forward = states[state].backward = 0.0
    states[START].forward = states[END].backward = 1.0
    for number in range(lattice.work.edges):
        edge = edges[number]
        states[edge.target].forward += states[edge.source].forward * edge.weight
        edge = edges[lattice.work.edges - 1 - number]
        states[edge.source].backward += states[edge.target].backward * edge.weight


@routine
def saving_bits(code: Record, lattice: Lattice, state: int) -> float:
    """The log odds of the summed paths that use an affix here against all those that do not."""
    states = lattice.states
    share = states[state].forward * states[state].backward
    if side_of(code, states[state].affix) == SUFFIX:
        share += states[state ^ 1].forward * states[state ^ 1].backward
    share /= states[END].forward
    return log2(max(share, 1e-9) / max(1 - share, 2**-MOST_SAVED_BITS))


@routine
def sample_path(code: Record, lattice: Lattice) -> float:
    """Draw one of the summed paths by its weight, and give its share of the whole."""
    states, number, weight = lattice.states, lattice.work.edges, 1.0
    _begin_path(lattice.work)
    state = END
    while state != START:
        code.random = code.random * _MULTIPLIER % _MODULUS
        left, chosen = states[state].forward * code.random / _MODULUS, 0
        while number and (left > 0 or not chosen):
            number -= 1
            edge = lattice.edges[number]
            if edge.target == state and states[edge.source].forward * edge.weight > 0:
                left, chosen = left - states[edge.source].forward * edge.weight, number
        number, state = chosen, int(lattice.edges[chosen].source)
        weight *= lattice.edges[chosen].weight
        _visit(code, lattice, state)
    _end_path(lattice.work)
    return float(weight / states[END].forward)


@routine
def rank_paths(lattice: Lattice) -> None:
    """Find the heaviest paths to each state, as many as the lattice has room for."""
    ranked, last = lattice.ranked, lattice.ranked.shape[1] - 1
    for state in range(lattice.work.states):
        for rank in range(last + 1):
            ranked[state, rank].weight = 0.0
    ranked[START, 0].weight = 1.0
    for number in range(lattice.work.edges):
        edge = lattice.edges[number]
        row = ranked[edge.target]
        for rank in range(last + 1):
            weight, place = ranked[edge.source, rank].weight * edge.weight, last
            if not weight > row[last].weight:
                break
            while place and row[place - 1].weight < weight:
                row[place] = row[place - 1]
                place -= 1
            row[place].weight, row[place].edge, row[place].rank = weight, number, rank


@routine
def take_path(code: Record, lattice: Lattice, rank: int) -> None:
    """Read off one of the ranked paths."""
    _begin_path(lattice.work)
    state = END
    while state != START and lattice.ranked[state, rank].weight > 0:
        entry = lattice.ranked[state, rank]
        state, rank = int(lattice.edges[entry.edge].source), int(entry.rank)
        _visit(code, lattice, state)
    _end_path(lattice.work)


@routine
def _begin_path(work: Record) -> None:
    work.steps, work.suffix_steps, work.core, work.change = 0, 0, 0, KEEP
    work.core_start, work.core_end = 0, work.length


@routine
def _visit(code: Record, lattice: Lattice, number: int) -> None:
    """Note a state of a path that is being read from right to left."""
    work, state = lattice.work, lattice.states[number]
    if state.core:
        work.core, work.change = state.core, state.change
    elif state.affix:
        work.path[work.steps] = number
        work.steps += 1
        if side_of(code, state.affix) == SUFFIX:
            work.core_end, work.suffix_steps = state.start, work.steps
        else:
            work.core_start = max(work.core_start, state.end)


@routine
def _end_path(work: Record) -> None:
    """Turn the suffixes round, so that the whole path runs from the core outwards."""
    for step in range(work.suffix_steps // 2):
        other = work.suffix_steps - 1 - step
        work.path[step], work.path[other] = work.path[other], work.path[step]
