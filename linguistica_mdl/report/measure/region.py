"""A region's boundary, its fitted surface and its outliers."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from linguistica_mdl.measure.region.boundary import BoundaryCode
from linguistica_mdl.measure.region.score import RegionScore

# Marks shrink on a boundary of more steps than this, or they would hide it.
ROOMY_STEPS = 150


def draw(score: RegionScore) -> Figure:
    figure = Figure(figsize=(13, 4.6), layout="constrained")
    image, surface, residuals = figure.subplots(1, 3, sharex=True, sharey=True)
    code, levels = score.intensity, score.levels
    fitted = np.full(levels.shape, np.nan)
    fitted[score.mask] = code.surface
    rows, columns = (axis[code.outliers] for axis in np.nonzero(score.mask))

    image.imshow(levels, cmap="gray")
    _boundaries(image, score.boundaries)
    image.set_title(f"Boundary: {score.boundary_bits:,.1f} bits")
    figure.legend(loc="outside lower left", ncols=4, frameon=False)

    figure.colorbar(surface.imshow(fitted, cmap="viridis"), shrink=0.8, label="grey level")
    surface.set_title(f"Fitted surface, degree {code.degree}")

    left = levels - fitted
    left[rows, columns] = np.nan
    shown = residuals.imshow(left, cmap="coolwarm", vmin=-3 * code.sigma, vmax=3 * code.sigma)
    figure.colorbar(shown, shrink=0.8, label="residual")
    residuals.plot(columns, rows, "k.", markersize=3, rasterized=True)
    residuals.set_title(f"σ = {code.sigma:.2f}; outliers (black): {len(rows):,}")
    return figure


def _boundaries(axes: Axes, codes: Sequence[BoundaryCode]) -> None:
    """Each true outline, with the segments that predict it and the steps that stray from them."""
    chains = [np.array([*code.chain, code.chain[0]]) for code in codes]
    polygons = [np.array([c.chain[at] for at in [*c.vertices, c.vertices[0]]]) for c in codes]
    outliers = np.reshape([point for code in codes for point in code.outlier_points], (-1, 2))
    steps, vertices = sum(len(c.chain) for c in codes), sum(len(c.vertices) for c in codes)
    size = float(np.clip(np.sqrt(ROOMY_STEPS / steps), 0.3, 1))

    outline = LineCollection(chains, colors="C9", linewidths=2, label=f"outline, steps: {steps:,}")
    segments = LineCollection(polygons, colors="C1", linewidths=1, linestyles="--")
    segments.set_label("segments")
    for lines in (outline, segments):
        axes.add_collection(lines, autolim=False)
    for points, mark, colour, width, label in (
        (np.concatenate(polygons), "o", "C1", 5, f"vertices: {vertices:,}"),
        (outliers, ".", "red", 6, f"boundary outliers: {len(outliers):,}"),
    ):
        axes.plot(*points.T, mark, color=colour, markersize=width * size, label=label)
