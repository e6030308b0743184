"""Histograms of each row's log-loss with and without a network, and of what it saves."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from linguistica_mdl.measure.arrays import Floats
from linguistica_mdl.measure.network.scores import RowScores

BINS = 40


def draw(scores: RowScores) -> Figure:
    """The log-losses are one above the other, on the same bins and scales, to be compared."""
    figure = Figure(figsize=(11, 7.5), layout="constrained")
    (network, gain), (unconnected, compression) = figure.subplots(2, 2)
    unconnected.sharex(network)
    unconnected.sharey(network)
    loss_edges = _edges(np.concatenate([scores.network_bits, scores.unconnected_bits]))
    for axes, model, bits in (
        (network, "network", scores.network_bits),
        (unconnected, "unconnected model", scores.unconnected_bits),
    ):
        _histogram(axes, bits, loss_edges, "C0")
        axes.set(title=f"Log-loss under the {model}", xlabel="bits for a row")
    for axes, title, unit, values in (
        (gain, "Information gain", "bits saved on a row", scores.gain_bits),
        (compression, "Compression", "% of a row's unconnected bits", 100 * scores.compression),
    ):
        _histogram(axes, values, _edges(values), "C2")
        axes.axvline(0, color="0.5", linewidth=0.8)
        axes.set(title=title, xlabel=unit)
    return figure


def _edges(values: Floats) -> Floats:
    """Bins that take in 0 and at least one unit, lest rounding noise fill the axis."""
    return np.linspace(min(0, values.min()), max(1, values.max()), BINS + 1)


def _histogram(axes: Axes, values: Floats, edges: Floats, colour: str) -> None:
    axes.hist(values, bins=edges.tolist(), color=colour)
    axes.axvline(values.mean(), color="C1", linestyle="--", label=f"mean {values.mean():z.2f}")
    axes.set_ylabel("rows")
    axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    axes.margins(y=0.15)  # Room for the legend above the tallest bar.
    axes.legend(loc="upper right", framealpha=1)
