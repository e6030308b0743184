"""The `signatures` command."""

import click

from linguistica_mdl.cli._learning import (
    Learning,
    emit,
    learned,
    learning_options,
    loaded,
    model_option,
)
from linguistica_mdl.cli._reading import reading_options
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.table_writer import TABLE_FORMATS, format_json, format_table

EXAMPLE_STEMS = 5


@click.command("signatures")
@click.argument("inputs", nargs=-1, metavar="[INPUT...]")
@model_option
@click.option("--format", "style", type=click.Choice(TABLE_FORMATS), default="table")
@learning_options
@reading_options
def command(
    inputs: tuple[str, ...],
    model_path: str | None,
    style: str,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    """List the signatures, the most robust first, from INPUT or from a saved model.

    \b
    Example:
      linguistica-mdl signatures corpora/english.tsv | head
    """
    if bool(inputs) == (model_path is not None):
        raise InputError("give either INPUT files to learn from or a saved model with -m")
    if model_path is None:
        model, _ = learned(inputs, learning, reading)
    else:
        model = loaded(model_path, learning, reading)
    entries = model.signatures()
    if style == "json":
        emit(format_json([{"signature": name, "stems": stems} for name, _, stems in entries]))
    else:
        rows = [(len(stems), name, " ".join(stems[:EXAMPLE_STEMS])) for name, _, stems in entries]
        emit(format_table(("stems", "signature", "examples"), rows, style))
