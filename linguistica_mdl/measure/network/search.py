"""Learn a network's structure by greedy search under its description length."""

from collections.abc import Iterator
from math import inf

import numpy as np

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Bools, Floats
from linguistica_mdl.measure.network.arcs import ArcPrices
from linguistica_mdl.measure.network.families import CodedTable

MAX_VARIABLES = 200
# How many steps may pass without a new shortest network before the search ends.
PATIENCE = 100
# Changes are compared to this many decimals, so that rounding never breaks a tie.
DECIMALS = 5

Parents = tuple[frozenset[int], ...]


def learn_parents(table: CodedTable) -> list[list[int]]:
    """Add, drop or reverse the arc that saves most, and return the shortest network met.

    Where no step saves bits, take the cheapest one to a network not yet visited. That carries the
    search across the plateaus of equivalent networks, where a plain climb stops.
    """
    count = len(table.sizes)
    if count > MAX_VARIABLES:
        raise InputError(
            f"a structure can be learned for at most {MAX_VARIABLES} columns, not {count};"
            " leave some out, or give the structure"
        )
    prices = ArcPrices(table)
    best = current = (frozenset[int](),) * count
    visited, excess_bits, stale = {current}, 0.0, 0
    while stale < PATIENCE:
        toggles = np.column_stack([prices.toggle_bits(*family) for family in enumerate(current)])
        step = next((step for step in _steps(current, toggles) if step[1] not in visited), None)
        if step is None:
            break
        change_bits, current = step
        visited.add(current)
        excess_bits, stale = excess_bits + change_bits, stale + 1
        if round(excess_bits, DECIMALS) < 0:
            best, excess_bits, stale = current, 0.0, 0
    return [sorted(parents) for parents in best]


def _steps(parents: Parents, toggles: Floats) -> Iterator[tuple[float, Parents]]:
    """Each acyclic network one step away, with its change in bits, cheapest first."""
    arcs = np.zeros(toggles.shape, dtype=np.bool_)
    for child, own in enumerate(parents):
        arcs[list(own), child] = True
    detours = _detours(arcs)
    changes = np.stack(
        [
            np.where((arcs | detours).T, inf, toggles),
            np.where(arcs & ~detours, toggles + toggles.T, inf),
        ]
    )
    allowed = np.argwhere(changes < inf)
    order = np.argsort(changes[*allowed.T].round(DECIMALS), kind="stable")
    for reverse, parent, child in map(np.ndarray.tolist, allowed[order]):
        changed = list(parents)
        changed[child] ^= {parent}
        if reverse:
            changed[parent] |= {child}
        yield float(changes[reverse, parent, child]), tuple(changed)


def _detours(arcs: Bools) -> Bools:
    """`detours[a, b]`: whether a path of two or more arcs leads from a to b."""
    paths = arcs.astype(np.float32)
    while True:
        detours: Bools = paths @ paths > 0
        if (paths == arcs | detours).all():
            return detours
        paths = (arcs | detours).astype(np.float32)
