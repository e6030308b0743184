"""Rows of adaptive counts, each smoothed toward a shorter context."""

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.compiled import routine

Row = NDArray[np.int32]


@routine
def tally(row: Row, event: int, totals: int, sign: int) -> None:
    """Count an event in or out. The column `totals` sums them, and the next counts their kinds."""
    was_seen = row[event] > 0
    row[event] += sign
    row[totals] += sign
    if was_seen != (row[event] > 0):
        row[totals + 1] += sign


@routine
def discounted(
    row: Row, event: int, totals: int, backoff: float, strength: float, discount: float
) -> float:
    """The Pitman-Yor estimate with one table for each kind of event."""
    own = max(row[event] - discount, 0.0)
    return float(
        (own + (strength + discount * row[totals + 1]) * backoff) / (row[totals] + strength)
    )


@routine
def smoothed(count: float, total: float, backoff: float, strength: float) -> float:
    """The Dirichlet estimate: `backoff` is worth `strength` observations."""
    return (count + strength * backoff) / (total + strength)
