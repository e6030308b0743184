"""The `bits` command."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from linguistica_mdl.cli._learning import counts_option, emit, model_option
from linguistica_mdl.cli._reading import encoding_option
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.table_writer import TABLE_FORMATS, Cell, format_json, format_table
from linguistica_mdl.lexicon.settings import Settings

if TYPE_CHECKING:
    from linguistica_mdl.lexicon.lexicon import Lexicon


@click.command("bits")
@click.argument("analyses", nargs=-1, metavar="[ANALYSIS...]")
@model_option
@click.option("--format", "style", type=click.Choice(TABLE_FORMATS), default="table")
@counts_option
@encoding_option
def command(
    analyses: tuple[str, ...],
    model_path: str | None,
    style: str,
    counts: Any,
    encoding: str | None,
) -> None:
    """Itemise the description length of analyses and of a model, side by side.

    An ANALYSIS file has a word, a tab and its morphs on each row, and perhaps a count. The stem is
    the first morph, or the one in brackets: un [tie] d. With a model, words weigh as it says.

    \b
    Example:
      linguistica-mdl bits corpora/example-analysis-1.tsv corpora/example-analysis-2.tsv
    """
    from linguistica_mdl.formats.bits import cells
    from linguistica_mdl.formats.model_file import read_model
    from linguistica_mdl.lexicon.lexicon import Lexicon
    from linguistica_mdl.scoring.recount import recount

    if not analyses and model_path is None:
        raise InputError("give ANALYSIS files, a saved model with -m, or both")
    model = None if model_path is None else read_model(model_path)
    settings = model.settings if model else Settings()
    settings = replace(settings, counts=counts or settings.counts)
    lexicons = [(path, _analysed(path, settings, encoding)) for path in analyses]
    if model and model_path:
        learned = model.lexicon
        lexicons.append((model_path, Lexicon(learned.counts, settings, learned.derivations)))
    if any(lexicon.weights != lexicons[0][1].weights for _, lexicon in lexicons):
        click.echo("these totals are over different words or counts, so do not compare", err=True)

    names = [name for name, _ in lexicons]
    columns = [cells(recount(lexicon)) for _, lexicon in lexicons]
    if style == "json":
        emit(format_json([{"name": n, **c} for n, c in zip(names, columns, strict=True)]))
    else:
        rows: list[list[Cell]] = [[cell, *(c[cell] for c in columns)] for cell in columns[0]]
        emit(format_table(("bits", *names), rows, style, decimals=4))


def _analysed(path: str, settings: Settings, encoding: str | None) -> "Lexicon":
    from linguistica_mdl.formats.analysis_files import read_analyses
    from linguistica_mdl.lexicon.analyses import layered
    from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
    from linguistica_mdl.lexicon.lexicon import Lexicon

    flat, counts = read_analyses(path, encoding)
    kept = {word: count for word, count in counts.items() if len(word) <= MAX_WORD_LETTERS}
    if len(kept) < len(counts):
        click.echo(f"{path}: left out the words of over {MAX_WORD_LETTERS} letters", err=True)
    return Lexicon(kept, settings, layered({word: flat[word] for word in kept}))
