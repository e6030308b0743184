"""Choose the columns of a linear model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Floats, as_floats
from linguistica_mdl.measure.codes import uniform_bits
from linguistica_mdl.measure.regression.selection import (
    INDEPENDENCE,
    Response,
    Selection,
    Variance,
)

MAX_COLUMNS = 300
# Numbers the search holds at once: enough for every subset of up to 14 columns.
BEAM_CELLS = 800_000
# The search ends this many sizes past the shortest description.
PATIENCE = 15


@dataclass(frozen=True)
class LinearModel:
    """An intercept and a slope for each chosen column; call it on columns to predict."""

    intercept: float
    slopes: Mapping[str, float]

    def __call__(self, columns: Mapping[str, ArrayLike]) -> Floats:
        predicted = np.full(np.shape(columns[next(iter(columns))]), self.intercept)
        for name, slope in self.slopes.items():
            predicted += slope * as_floats(columns[name], name)
        return predicted


def select_columns(
    columns: Mapping[str, ArrayLike], y: ArrayLike, variance: Variance = "unbiased"
) -> Selection[LinearModel]:
    """Find the best subset of each size. Naming one of p columns adds log p bits to the model."""
    response = Response(y, variance)
    names = list(columns)
    if not 1 <= len(names) <= MAX_COLUMNS:
        raise InputError(f"a linear model takes 1 to {MAX_COLUMNS} columns, not {len(names)}")
    design = np.column_stack([response.predictor(columns[name], name) for name in names])
    means = design.mean(axis=0)
    centred = np.where(np.ptp(design, axis=0) > 0, design - means, 0.0)
    norms = np.linalg.norm(centred, axis=0)
    norms[norms == 0] = 1.0
    triangle = response.triangle(centred / norms)
    fits = []
    for subset, rss in islice(_best_subsets(triangle), response.safe_size + 1):
        slopes = np.linalg.lstsq(triangle[:, subset], triangle[:, -1])[0] / norms[subset]
        model = LinearModel(
            response.mean - float(slopes @ means[subset]),
            {names[column]: float(slope) for column, slope in zip(subset, slopes, strict=True)},
        )
        naming = {"columns": len(subset) * uniform_bits(len(names))}
        fits.append(response.price(model, len(subset), rss, naming))
        if len(subset) == Selection(tuple(fits)).best.size + PATIENCE:
            break
    return Selection(tuple(fits))


def _best_subsets(triangle: Floats) -> Iterator[tuple[list[int], float]]:
    """Beam search: the best subset of each size, and its residual sum of squares.

    Each subset in the beam carries what is left of every column, y last, once the subset's own
    columns are projected out.
    """
    width = max(1, BEAM_CELLS // triangle.size)
    subsets: list[frozenset[int]] = [frozenset()]
    left = triangle[np.newaxis]
    while subsets:
        yield sorted(subsets[0]), float(np.sum(left[0, :, -1] ** 2))
        norms = np.linalg.norm(left[:, :, :-1], axis=1)
        units = left[:, :, :-1] / np.maximum(norms, INDEPENDENCE)[:, np.newaxis]
        y = left[:, :, -1:]
        rss = np.sum((y - units * np.sum(units * y, axis=1, keepdims=True)) ** 2, axis=1)
        usable = np.argwhere(norms > INDEPENDENCE)
        steps: dict[frozenset[int], tuple[int, int]] = {}
        for parent, column in usable[np.argsort(rss[*usable.T], kind="stable")].tolist():
            steps.setdefault(subsets[parent] | {column}, (parent, column))
            if len(steps) == width:
                break
        subsets = list(steps)
        parents, added = np.array(list(steps.values()), dtype=np.int64).reshape(-1, 2).T
        unit = units[parents, :, added][:, :, np.newaxis]
        left = left[parents] - unit * np.sum(unit * left[parents], axis=1, keepdims=True)
