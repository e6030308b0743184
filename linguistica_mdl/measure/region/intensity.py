"""The intensity code: a smooth surface, Gaussian inliers and raw outliers."""

from dataclasses import dataclass
from math import inf, sqrt

import numpy as np

from linguistica_mdl.measure.arrays import Bools, Floats
from linguistica_mdl.measure.codes import bernoulli_bits, gaussian_bits
from linguistica_mdl.measure.two_part import DescriptionLength

# Whole-number pixels carry this much rounding noise, so no inlier costs less than 0 bits.
MIN_SIGMA = sqrt(1 / 12)
# The coefficients of a constant, a plane and a quadratic surface.
SURFACE_TERMS = (1, 3, 6)
MAX_REFITS = 30
# A refit that saves less than this ends the search.
TOLERANCE_BITS = 0.01


@dataclass(frozen=True, eq=False)
class IntensityCode:
    """A region's code. `surface` and `outliers` follow its pixels in row order."""

    degree: int
    sigma: float
    surface: Floats
    outliers: Bools
    length: DescriptionLength


def intensity_length(
    pixels: int, outliers: int, sigma: float, surface_bits: float, depth: int = 8
) -> DescriptionLength:
    """inliers·(log σ + ½·log 2πe) + depth·outliers + which pixels are outliers + the surface."""
    return DescriptionLength(
        {"surface": surface_bits},
        {
            "inliers": gaussian_bits(pixels - outliers, max(sigma, MIN_SIGMA) ** 2),
            "outliers": depth * outliers,
            "outlier_map": bernoulli_bits(outliers, pixels),
        },
    )


def code_intensities(levels: Floats, mask: Bools, depth: int) -> IntensityCode:
    """The shortest code found for the masked pixels. A coefficient costs `depth` bits."""
    values = levels[mask]
    y, x = ((axis - axis.mean()) / max(1, np.ptp(axis)) for axis in np.nonzero(mask))
    basis = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y])
    # Least squares on every pixel can be drawn far off by outliers, so also start from the middle.
    distance = np.abs(values - np.median(values))
    starts = (np.zeros(len(values), dtype=np.bool_), distance > np.median(distance))
    codes = (
        _descend(basis[:terms], values, start, degree, depth)
        for degree, terms in enumerate(SURFACE_TERMS)
        for start in starts
    )
    return min(codes, key=lambda code: code.length.total_bits)


def _descend(
    basis: Floats, values: Floats, outliers: Bools, degree: int, depth: int
) -> IntensityCode:
    """Fit the surface to the inliers and choose the outliers, in turn, while the bits fall."""
    last_bits = inf
    for _ in range(MAX_REFITS):
        kept = basis * ~outliers
        surface = np.linalg.lstsq(kept @ basis.T, kept @ values)[0] @ basis
        squares = (values - surface) ** 2
        outliers = squares > _largest_inlier(squares, depth)
        sigma = max(sqrt(squares[~outliers].mean()), MIN_SIGMA)
        length = intensity_length(
            len(values), int(outliers.sum()), sigma, depth * len(basis), depth
        )
        if length.total_bits > last_bits - TOLERANCE_BITS:
            break
        last_bits = length.total_bits
    return IntensityCode(degree, sigma, surface, outliers, length)


def _largest_inlier(squares: Floats, depth: int) -> float:
    """The best outliers are the largest residuals, so price every number of them at once."""
    ordered = np.sort(squares)
    inliers = np.arange(1.0, len(ordered) + 1)
    outliers = len(ordered) - inliers
    variance = np.maximum(np.cumsum(ordered) / inliers, MIN_SIGMA**2)
    bits = inliers * (gaussian_bits(1, 1) + np.log2(np.sqrt(variance) / inliers))
    bits += outliers * (depth - np.log2(np.maximum(outliers, 1)))
    return float(ordered[bits.argmin()])
