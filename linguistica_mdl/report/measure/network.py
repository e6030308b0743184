"""Histograms of what a network saves on each row."""

from matplotlib.figure import Figure

from linguistica_mdl.measure.network.scores import RowScores


def draw(scores: RowScores) -> Figure:
    figure = Figure(figsize=(11, 4.2), layout="constrained")
    panels = [
        ("Information gain", "bits saved on a row", scores.gain_bits),
        ("Compression", "% of a row's unconnected bits", 100 * scores.compression),
    ]
    for axes, (title, unit, values) in zip(figure.subplots(1, 2), panels, strict=True):
        axes.hist(values, bins=40, range=(min(0, values.min()), max(0, values.max())))
        axes.axvline(0, color="0.5", linewidth=0.8)
        axes.axvline(values.mean(), color="C1", linestyle="--", label=f"mean {values.mean():.2f}")
        axes.set(title=title, xlabel=unit, ylabel="rows")
        axes.legend()
    return figure
