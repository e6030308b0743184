"""The `report` command."""

from pathlib import Path

import click

from linguistica_mdl.cli._learning import (
    Learning,
    learned_or_loaded,
    learning_options,
    model_option,
)
from linguistica_mdl.cli._reading import reading_options
from linguistica_mdl.formats.options import ReadOptions


@click.command("report")
@click.argument("inputs", nargs=-1, metavar="[INPUT...]")
@model_option
@click.option("-o", "--output", required=True, metavar="FILE.html", help="The page to write.")
@click.option("--title", help="The page's heading.  [default: the name of the model or input]")
@learning_options
@reading_options
def command(
    inputs: tuple[str, ...],
    model_path: str | None,
    output: str,
    title: str | None,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    """Write a model as one HTML page that works offline.

    Learns from INPUT, or reads a saved model. The page shows the grammar and holds every word with
    its count. Words can be corrected in it.

    \b
    Example:
      linguistica-mdl report -m english.json -o english.html
    """
    from linguistica_mdl.formats.output import check_output, check_replaceable
    from linguistica_mdl.formats.output_kinds import REPORT

    check_output(output, [*inputs, model_path, learning.config, learning.annotations])
    check_replaceable(output, REPORT)
    model = learned_or_loaded(inputs, model_path, learning, reading)
    name = click.format_filename(Path(model_path or inputs[0]).name)
    model.report(output, title or name)
    click.echo(f"wrote {output}", err=True)
