"""Turn a column into a discrete variable: categories as they are, numbers into bins."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Ints, as_floats
from linguistica_mdl.measure.network.families import Codes

# A column of whole numbers with no more values than this holds codes or ratings, and is not binned.
MAX_CODES = 10


@dataclass(frozen=True)
class Variable:
    """A column's `states`, with None for a missing value.

    If it is binned, the states are bin numbers, and a bin includes its lower edge in `cuts`.
    """

    name: str
    states: tuple[Hashable, ...]
    cuts: tuple[float, ...] = ()

    def encode(self, column: ArrayLike) -> Ints:
        """Each value's place in `states`; one past the end for a value not seen in fitting."""
        values, rows = _distinct(_binned(_array(column, self.name), self.cuts, self.name))
        places = {state: place for place, state in enumerate(self.states)}
        return np.array([places.get(value, len(places)) for value in values])[rows]

    @property
    def labels(self) -> list[str]:
        """A readable name for each state."""
        bounds = pairwise([-np.inf, *self.cuts, np.inf]) if self.cuts else ()
        names: dict[Hashable, str] = {
            number: f"[{low:.12g}, {high:.12g})" for number, (low, high) in enumerate(bounds)
        }
        names[None] = "(missing)"
        return [
            names.get(state, f"{state:.12g}" if isinstance(state, float) else str(state))
            for state in self.states
        ]


def discretise(name: str, column: ArrayLike, bins: int) -> tuple[Variable, Codes]:
    """Find a column's states, and the state of each row. Bins hold about equally many rows."""
    array = _array(column, name)
    values, rows = _distinct(array)
    known = [value for value in values if value is not None]
    cuts: tuple[float, ...] = ()
    if len(known) > bins and (
        array.dtype.kind == "M"
        or (
            all(isinstance(value, int | float) for value in known)
            and (len(known) > MAX_CODES or any(value % 1 for value in known))
        )
    ):
        cuts = _cuts(as_floats(array, name), bins)
        values, rows = _distinct(_binned(array, cuts, name))
    return Variable(name, tuple(values), cuts), rows.astype(np.min_scalar_type(len(values)))


def _cuts(numbers: NDArray[np.float64], bins: int) -> tuple[float, ...]:
    """Cut at the changes of value nearest to the quantiles, so that ties stay together."""
    values, counts = np.unique(numbers[~np.isnan(numbers)], return_counts=True)
    below = np.cumsum(counts)[:-1]
    nearest = {int(np.abs(below - counts.sum() * k / bins).argmin()) for k in range(1, bins)}
    return tuple(float(values[change + 1]) for change in sorted(nearest))


def _array(column: ArrayLike, name: str) -> NDArray[Any]:
    # Left to guess, numpy would turn the NaN in a list of strings into the text "nan".
    array = np.asarray(column, object if isinstance(column, list | tuple) else None, order="C")
    if array.ndim != 1 or not len(array):
        raise InputError(f"column {name!r} must be a 1-D array with at least one row")
    return array


def _binned(array: NDArray[Any], cuts: tuple[float, ...], name: str) -> NDArray[Any]:
    if not cuts:
        return array
    numbers = as_floats(array, f"column {name!r}")
    return np.where(np.isnan(numbers), np.nan, np.searchsorted(cuts, numbers, side="right"))


def _distinct(array: NDArray[Any]) -> tuple[list[Any], Ints]:
    """The distinct values, with NaN and None as one, and each row's place among them."""
    if array.dtype.kind in "biuf" and array.min() >= 0 and array.max() < len(array):
        # Small codes are the usual case, and counting them is much faster than sorting.
        codes = array.astype(np.int64)
        if (codes == array).all():
            present = np.bincount(codes) > 0
            values = np.flatnonzero(present).astype(array.dtype).tolist()
            return values, (np.cumsum(present) - 1)[codes]
    if array.dtype.kind in "OU":
        cells = array.tolist()
        known = [cell for cell in dict.fromkeys(cells) if cell is not None and cell == cell]
        places = dict.fromkeys(cells, len(known)) | {cell: at for at, cell in enumerate(known)}
        values = [cell.item() if isinstance(cell, np.generic) else cell for cell in known]
        rows = np.fromiter(map(places.__getitem__, cells), np.int64, len(cells))
        return values + [None] * (len(places) > len(known)), rows
    distinct, rows = np.unique(array, return_inverse=True)
    return [value if value == value else None for value in distinct.tolist()], rows
