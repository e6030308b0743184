"""The raw and normalised profiles of graphs, beside what chance scores."""

from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from linguistica_mdl.measure.graph.profile import Profiles

UNITS = {"raw": "mean bits saved", "normalised": "mean bits saved per node pair"}


def draw(graphs: Mapping[str, Profiles], baseline: Profiles | None = None) -> Figure:
    figure = Figure(figsize=(11, 4.8), layout="constrained")
    for axes, (kind, unit) in zip(figure.subplots(1, 2), UNITS.items(), strict=True):
        for name, profiles in graphs.items():
            mean = getattr(profiles, kind).mean
            axes.plot(np.arange(len(mean)) + 1, mean, "o-", markersize=4, label=name)
        if baseline:
            chance = getattr(baseline, kind)
            axes.errorbar(
                np.arange(len(chance.mean)) + 1,
                chance.mean,
                2 * chance.deviation,
                fmt="s--",
                color="0.4",
                markersize=4,
                capsize=3,
                label="matched random graphs, ± 2 deviations",
            )
        axes.axhline(0, color="0.7", linewidth=0.8)
        axes.set(title=f"{kind.capitalize()} profile", xlabel="radius", ylabel=unit)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.legend()
    return figure
