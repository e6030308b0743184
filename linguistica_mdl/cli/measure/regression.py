"""`measure regression`: choose a polynomial's degree, or the columns of a linear model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from linguistica_mdl.cli._reading import decimal_option, tell
from linguistica_mdl.cli.measure import _shared
from linguistica_mdl.errors import InputError

if TYPE_CHECKING:
    from linguistica_mdl.formats.measure.observations import Points
    from linguistica_mdl.measure.regression.polynomial import Curve
    from linguistica_mdl.measure.regression.selection import Selection, Variance


@click.command("regression")
@click.argument("file")
@click.option(
    "-x",
    multiple=True,
    metavar="COLUMN",
    help="A predictor, by name or number from 1. Repeatable. [default: the other numeric columns]",
)
@click.option("-y", metavar="COLUMN", help="What to predict. [default: y, or the last column]")
@click.option("--max-degree", type=int, help="[default: 10, or half the rows if fewer]")
@click.option(
    "--variance",
    type=click.Choice(["unbiased", "ml"]),
    default="unbiased",
    show_default=True,
    help="The variance in the MDL data term: RSS/(n-k), or RSS/n.",
)
@decimal_option
@_shared.table_options
def command(
    file: str,
    x: tuple[str, ...],
    y: str | None,
    max_degree: int | None,
    variance: Variance,
    decimal: str | None,
    header: bool | None,
    encoding: str | None,
    style: str,
    plot: str | None,
) -> None:
    """Choose a polynomial's degree, or a linear model's columns.

    With one x, each degree is priced by two-part MDL, BIC and AIC. With several, the best subset
    of each size is.

    \b
    Examples:
      linguistica-mdl measure regression points.csv --plot degrees.png
      linguistica-mdl measure regression plots.csv -y harvest
    """
    from linguistica_mdl.formats.measure.columns import ColumnFile
    from linguistica_mdl.formats.measure.observations import regression_points
    from linguistica_mdl.measure.regression.linear import select_columns
    from linguistica_mdl.measure.regression.polynomial import select_degree

    _shared.check_plot(plot, file)
    table = ColumnFile(file, encoding, header, decimal)
    points = regression_points(table, x, y)
    tell(table.notes)
    (x_name, xs), *others = points.predictors.items()
    if others and max_degree is not None:
        raise InputError(
            f"--max-degree needs one x; choose among {', '.join(points.predictors)} with -x"
        )
    selection: Selection[Any]
    with _shared.blaming(file):
        if others:
            selection = select_columns(points.predictors, points.y, variance)
            model = selection.best.model
            facts = {"intercept": model.intercept, "slopes": model.slopes}
            terms = {"": model.intercept, **model.slopes}
        else:
            selection = select_degree(xs, points.y, max_degree, variance)
            curve = selection.best.model
            facts = {"origin": curve.origin, "coefficients": curve.coefficients.tolist()}
            terms = _powers(curve, x_name, xs.dtype.kind == "M")
    if plot:
        from linguistica_mdl.formats.measure.figures import save_figure
        from linguistica_mdl.report.measure.regression import draw

        save_figure(draw(selection, points.predictors, points.y_name, points.y), plot)
    _show(selection, points, terms, {"variance": variance, **facts}, style)


def _powers(curve: Curve, name: str, dates: bool) -> dict[str, float]:
    """The curve's coefficients, each under the name of its power."""
    if dates:
        from datetime import datetime, timedelta

        name = f"(days since {datetime(1970, 1, 1) + timedelta(curve.origin)})"
        name = name.replace(" 00:00:00", "")
    elif curve.origin:
        name = f"({name} {'-' if curve.origin > 0 else '+'} {abs(curve.origin):.15g})"
    return {
        f"{name}^{power}" if power > 1 else name * power: value
        for power, value in enumerate(curve.coefficients.tolist())
    }


def _show(
    selection: Selection[Any],
    points: Points,
    terms: Mapping[str, float],
    facts: Mapping[str, object],
    style: str,
) -> None:
    size = "degree" if len(points.predictors) == 1 else "size"
    choices, rows = selection.choices, len(points.y)
    equation = " + ".join(f"{value:.6g} {term}".strip() for term, value in terms.items())
    sentences = [
        f"MDL chooses {size} {choices['mdl']} for {rows:,} rows"
        f" (BIC {choices['bic']}, AIC {choices['aic']}):",
        f"{points.y_name} = {equation.replace('+ -', '- ')}",
    ]
    fits = [
        {
            size: fit.size,
            # Four decimals would show small sums of squares as 0.
            "rss": fit.rss if style == "json" or fit.rss > 0.01 else f"{fit.rss:.3e}",
            "model_bits": fit.length.model_bits,
            "data_bits": fit.length.data_bits,
            "total_bits": fit.length.total_bits,
            "bic": fit.bic,
            "aic": fit.aic,
        }
        | ({"columns": ", ".join(fit.model.slopes)} if size == "size" else {})
        for fit in selection.fits
    ]
    about = {"rows": rows, "x": list(points.predictors), "y": points.y_name, "chosen": choices}
    _shared.show(style, sentences, {**about, **facts}, {"fits": fits})
