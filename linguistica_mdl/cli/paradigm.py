"""The `paradigm` command."""

import click

from linguistica_mdl.cli._learning import emit, saved
from linguistica_mdl.cli._views import emit_records, format_option, saved_model_option


@click.command("paradigm")
@click.argument("name", metavar="SIGNATURE|STEM")
@saved_model_option
@click.option("--predicted", is_flag=True, help="Show only the forms that the corpus lacks.")
@format_option
def command(name: str, model_path: str, predicted: bool, style: str) -> None:
    """Show a signature's forms, and those that it predicts.

    Give the signature's name, or any of its stems or words. A form is predicted for each stem that
    has the same signature less one affix. TSV, CSV and JSON have a row for each form.

    \b
    Examples:
      linguistica-mdl paradigm NULL.ed.ing.s -m english.json
      linguistica-mdl paradigm walk -m english.json --predicted
    """
    paradigm = saved(model_path).paradigm(name)
    if predicted:
        emit_records(paradigm.predicted, "predicted forms", style, None)
    elif style == "table":
        emit(f"{paradigm}\n")
    else:
        emit_records(paradigm.forms + paradigm.predicted, "forms", style, None)
