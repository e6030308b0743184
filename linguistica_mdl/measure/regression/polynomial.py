"""Choose the degree of a polynomial."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial
from numpy.polynomial.chebyshev import chebvander
from numpy.typing import ArrayLike

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Floats, as_floats
from linguistica_mdl.measure.regression.selection import (
    INDEPENDENCE,
    Response,
    Selection,
    Variance,
)

USUAL_DEGREE = 10
MAX_DEGREE = 50


@dataclass(frozen=True)
class Curve:
    """A fitted polynomial; call it to predict. `series` is over x − `origin`.

    The origin is 0 unless x lies far from 0, as years do, where powers of x itself would cancel.
    """

    series: Chebyshev
    origin: float

    def __call__(self, x: ArrayLike) -> Floats:
        return np.asarray(self.series(as_floats(x, "x") - self.origin), dtype=np.float64)

    @property
    def coefficients(self) -> Floats:
        """The coefficients of the powers of x − `origin`, constant first."""
        powers = np.asarray(self.series.convert(kind=Polynomial).coef, dtype=np.float64)
        return np.pad(powers, (0, len(self.series) - len(powers)))


def select_degree(
    x: ArrayLike, y: ArrayLike, max_degree: int | None = None, variance: Variance = "unbiased"
) -> Selection[Curve]:
    """Fit each degree from 0 to `max_degree`, or to as high as the points can determine.

    By default that is 10, or half the rows if fewer. `variance` sets s² in the MDL data term:
    RSS/(n − k) if "unbiased", RSS/n if "ml".
    """
    response = Response(y, variance)
    xs = response.predictor(x, "x")
    if max_degree is None:
        max_degree = min(USUAL_DEGREE, response.safe_size)
    if not 0 <= max_degree <= MAX_DEGREE:
        raise InputError(f"the highest degree must be from 0 to {MAX_DEGREE}, not {max_degree}")
    low, high = float(xs.min()), float(xs.max())
    if low == high:
        raise InputError(f"x is {low:g} in every row, so y cannot be fitted against it")
    if (xs % 1).any():
        # A float holds a timestamp's fraction only roughly, and the slope carries that into y.
        slope = np.ptp(response.values) / (high - low)
        blur = 2 * slope * np.spacing(max(-low, high))
        response.floor = max(response.floor, float(blur) ** 2)
    origin = low if min(abs(low), abs(high)) > high - low else 0.0
    terms = min(max_degree + 1, response.n - 1)
    basis = chebvander(2 * (xs - low) / (high - low) - 1, terms - 1)
    triangle = response.triangle(basis)
    fits = []
    for degree in range(terms):
        if abs(triangle[degree, degree]) < INDEPENDENCE * abs(triangle[0, 0]):
            break
        k = degree + 1
        weights = np.linalg.solve(triangle[:k, :k], triangle[:k, -1])
        weights[0] += response.mean
        curve = Curve(Chebyshev(weights, domain=[low - origin, high - origin]), origin)
        fits.append(response.price(curve, degree, float(np.sum(triangle[k:, -1] ** 2)), {}))
    return Selection(tuple(fits))
