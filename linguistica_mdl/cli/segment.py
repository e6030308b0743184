"""The `segment` command."""

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from linguistica_mdl.cli._learning import (
    Learning,
    emit,
    learned,
    learning_options,
    loaded,
    model_option,
)
from linguistica_mdl.cli._reading import read_and_report, reading_options
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.options import ReadOptions

if TYPE_CHECKING:
    from linguistica_mdl.formats.corpus import Corpus
    from linguistica_mdl.model import Model


@click.command("segment")
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@model_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["tsv", "csv", "json", "morfessor"]),
    default="tsv",
    show_default=True,
    help="json labels each morph.",
)
@click.option(
    "--nbest",
    type=click.IntRange(1, 100),
    default=1,
    metavar="N",
    help="Give up to N analyses of each word, best first.",
)
@learning_options
@reading_options
def command(
    inputs: tuple[str, ...],
    model_path: str | None,
    style: str,
    nbest: int,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    """Cut words into morphs, learning from INPUT unless a model is given.

    INPUT is a word list, a table or running text; - is standard input. Each distinct word gets a
    row, in input order and spelled as typed: the word, a tab, and its morphs.

    \b
    Examples:
      linguistica-mdl segment corpora/english.tsv
      echo blorping | linguistica-mdl segment - -m english.json
    """
    if nbest > 1 and style in ("morfessor", "text"):
        raise InputError(f"--format {style} holds one analysis a word; drop --nbest")
    if model_path is None:
        model, corpus = learned(inputs, learning, reading)
    else:
        model = loaded(model_path, learning, reading)
        reading = replace(reading, dotless_i=model.settings.dotless_i)
        corpus = read_and_report(inputs, reading, model.settings)
    emit(_formatted(model, corpus, style, nbest))


def _formatted(model: "Model", corpus: "Corpus", style: str, nbest: int) -> str:
    from linguistica_mdl.formats import segmentations

    words = list(corpus.typed)
    if style == "morfessor":
        counts = {word: corpus.counts.get(word, 1) for word in corpus.typed.values()}
        return segmentations.format_morfessor(counts, model.segment_all(counts))
    if style == "json":
        return segmentations.format_analyses(model.alternatives(words, nbest), nbest > 1)
    if nbest > 1:
        analyses = map(segmentations.spaced_alternatives, model.alternatives(words, nbest))
    else:
        analyses = map(segmentations.spaced, model.segment_all(words))
    return segmentations.format_rows(words, analyses, style)
