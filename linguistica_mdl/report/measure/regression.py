"""Four panels on a choice of degree, or of columns."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from linguistica_mdl.measure.criteria import DEVIANCE_PER_BIT
from linguistica_mdl.measure.regression.linear import LinearModel
from linguistica_mdl.measure.regression.polynomial import Curve
from linguistica_mdl.measure.regression.selection import Selection

# Beyond this many points a vector file would be huge, so they are drawn as pixels.
MAX_VECTOR_POINTS = 5000
# The height left for a legend of one line.
LEGEND_POINTS = 24


@rc_context({"date.converter": "concise"})
def draw(
    selection: Selection[Any], predictors: Mapping[str, NDArray[Any]], y_name: str, y: NDArray[Any]
) -> Figure:
    """Data and fits; model and data bits; the three criteria; residuals against total."""
    figure = Figure(figsize=(11, 8.5), layout="constrained")
    data, parts, criteria, residuals = figure.subplots(2, 2).flat
    if isinstance(selection.best.model, LinearModel):
        size, x_name = "columns", f"predicted {y_name}"
        x = selection.best.model(predictors)
        data.axline((y.mean(), y.mean()), (y.mean() + 1 + np.ptp(y),) * 2, color="C1")
        data.set_xlim(data.set_ylim(_padded(y)))
        data.set_title("Data against the chosen fit")
    else:
        size, [(x_name, x)] = "degree", predictors.items()
        _curves(data, selection, x, y)
    data.plot(x, y, ".", color="0.25", zorder=1, rasterized=len(y) > MAX_VECTOR_POINTS)
    data.set_xlabel(x_name, parse_math=False)
    data.set_ylabel(y_name, parse_math=False)

    fits = selection.fits
    total_bits = [fit.length.total_bits for fit in fits]
    parts.plot([fit.length.model_bits for fit in fits], "o-", label="model")
    parts.plot([fit.length.data_bits for fit in fits], "s-", label="data")
    parts.plot(total_bits, "^-", color="black", label="total")
    parts.set(title="Model and data bits", ylabel="bits")

    deviances = {"bic": [fit.bic for fit in fits], "aic": [fit.aic for fit in fits]}
    in_bits = {name: np.divide(values, DEVIANCE_PER_BIT) for name, values in deviances.items()}
    for (name, bits), marks in zip(
        {"mdl": total_bits, **in_bits}.items(), ("k^-", "C2o-", "C4s-"), strict=True
    ):
        label = f"{name.upper()} chooses {selection.choices[name]}"
        criteria.plot(np.subtract(bits, np.min(bits)), marks, label=label)
    criteria.set_yscale("symlog", linthresh=1)
    criteria.yaxis.set_major_formatter("{x:g}")
    criteria.set(title="The three criteria", ylabel="bits above each one's minimum")

    residuals.bar(range(len(fits)), [fit.rss for fit in fits], color="0.8", label="RSS")
    residuals.set(title="Residuals against total", ylabel="residual sum of squares")
    total = residuals.twinx()
    total.plot(total_bits, "k^-", label="total bits")
    total.set_ylabel("total bits")
    _legend_above(residuals, total)
    for axes in (parts, criteria, residuals):
        axes.axvline(selection.best.size, color="0.5", linestyle=":")
        axes.set_xlabel(size)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    _legend_above(parts)
    _legend_above(criteria)
    return figure


def _curves(axes: Axes, selection: Selection[Curve], x: NDArray[Any], y: NDArray[Any]) -> None:
    grid = x.min() + (x.max() - x.min()) * np.linspace(0, 1, 400)
    best, highest = selection.best.size, len(selection.fits) - 1
    for degree in sorted({min(1, highest), best, highest}):
        label = f"degree {degree}{', chosen' if degree == best else ''}"
        curve = selection.fits[degree].model(grid)
        axes.plot(
            grid,
            curve,
            "-" if degree == best else "--",
            linewidth=2.5 if degree == best else 1.2,
            label=label,
        )
    axes.set(title="Data and fits", ylim=_padded(y))
    _legend_above(axes)


def _legend_above(axes: Axes, *twins: Axes) -> None:
    """Between the title and the panel: anywhere inside, it might hide a point that matters."""
    handles = [handle for each in (axes, *twins) for handle in each.get_legend_handles_labels()[0]]
    axes.set_title(axes.get_title(), pad=LEGEND_POINTS)
    axes.legend(
        handles=handles,
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        borderaxespad=0,
        columnspacing=1,
        handletextpad=0.4,
        ncols=len(handles),
        frameon=False,
    )


def _padded(values: NDArray[Any]) -> tuple[float, float]:
    margin = 0.1 * (np.ptp(values) or abs(values[0]) or 1)
    return values.min() - margin, values.max() + margin
