"""The `evaluate` command."""

from typing import TYPE_CHECKING

import click

from linguistica_mdl.cli._reading import encoding_option
from linguistica_mdl.errors import InputError

if TYPE_CHECKING:
    from linguistica_mdl.evaluation import Scores


@click.command("evaluate")
@click.argument("gold")
@click.argument("predicted")
@click.option(
    "--errors",
    type=click.IntRange(min=0),
    default=10,
    show_default=True,
    help="How many of the commonest errors to list.",
)
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table")
@encoding_option
def command(gold: str, predicted: str, errors: int, style: str, encoding: str | None) -> None:
    """Score a segmentation: boundary precision, recall and F1, and whole-word accuracy.

    Both files hold `word TAB morph morph`, or SIGMORPHON's `word TAB morph @@morph`. GOLD may give
    alternatives, parted by commas.

    \b
    Example:
      linguistica-mdl segment words.txt | linguistica-mdl evaluate gold.tsv -
    """
    from linguistica_mdl.evaluation import evaluate
    from linguistica_mdl.formats.gold import read_gold, read_predicted
    from linguistica_mdl.formats.table_writer import format_json, format_table

    scores = evaluate(read_gold(gold, encoding), read_predicted(predicted, encoding))
    _warn(scores, gold, predicted)
    header = ["error", "before", "times", "gold", "predicted"]
    rows = [
        (kind, before, times, " ".join(true), " ".join(ours))
        for kind, before, times, true, ours in scores.mistakes[:errors]
    ]
    if style == "json":
        mistakes = [dict(zip(header, row, strict=True)) for row in rows]
        click.echo(format_json(vars(scores) | {"mistakes": mistakes}), nl=False)
        return
    click.echo(f"precision {scores.precision:.3f}  recall {scores.recall:.3f}  F1 {scores.f1:.3f}")
    click.echo(f"whole-word accuracy {scores.accuracy:.3f} on {scores.words:,} words")
    if rows:
        click.echo("\n" + format_table(header, rows), nl=False)


def _warn(scores: "Scores", gold: str, predicted: str) -> None:
    if scores.missing == scores.words:
        raise InputError(f"{predicted} has none of the words of {gold}; segment those words")
    for number, what in (
        (scores.missing, "gold words with no prediction, counted as uncut"),
        (scores.misspelled, "predictions that do not spell their word, counted as uncut"),
        (scores.unscored, "gold words that their morphs do not spell, left out"),
    ):
        if number:
            click.echo(f"{what}: {number:,}", err=True)
