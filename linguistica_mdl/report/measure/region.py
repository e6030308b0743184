"""A region's boundary, its fitted surface and its outliers."""

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from linguistica_mdl.measure.region.score import RegionScore


def draw(score: RegionScore) -> Figure:
    figure = Figure(figsize=(12, 4.2), layout="constrained")
    image, surface, residuals = figure.subplots(1, 3, sharex=True, sharey=True)
    code, levels = score.intensity, score.levels
    fitted = np.full(levels.shape, np.nan)
    fitted[score.mask] = code.surface
    rows, columns = (axis[code.outliers] for axis in np.nonzero(score.mask))

    image.imshow(levels, cmap="gray")
    polygons = [
        np.array([outline.chain[at] for at in [*outline.vertices, outline.vertices[0]]])
        for outline in score.boundaries
    ]
    image.add_collection(LineCollection(polygons, colors="C1"), autolim=False)
    image.plot(*np.concatenate(polygons).T, "o", color="C1", markersize=4)
    image.set_title(f"Boundary segments: {score.boundary_bits:,.1f} bits")

    figure.colorbar(surface.imshow(fitted, cmap="viridis"), shrink=0.8, label="grey level")
    surface.set_title(f"Fitted surface, degree {code.degree}")

    left = levels - fitted
    left[rows, columns] = np.nan
    shown = residuals.imshow(left, cmap="coolwarm", vmin=-3 * code.sigma, vmax=3 * code.sigma)
    figure.colorbar(shown, shrink=0.8, label="residual")
    residuals.plot(columns, rows, "k.", markersize=3, rasterized=True)
    residuals.set_title(f"σ = {code.sigma:.2f}; outliers (black): {len(rows):,}")
    return figure
