"""The `segment` command."""

from dataclasses import replace
from pathlib import Path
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
from linguistica_mdl.cli._reading import read_and_report, reading_options, tell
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
    type=click.Choice(["tsv", "csv", "json", "morfessor", "text"]),
    default="tsv",
    show_default=True,
    help="json labels each morph; text marks the cuts in running text, and keeps all else.",
)
@click.option("--marker", default="+", show_default=True, help="Marks a cut in --format text.")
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
    marker: str,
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
      linguistica-mdl segment novel.txt -m english.json --format text
    """
    if nbest > 1 and style in ("morfessor", "text"):
        raise InputError(f"--format {style} holds one analysis a word; drop --nbest")
    if style == "text":
        _segment_text(inputs, model_path, marker, learning, reading)
        return
    if model_path is None:
        model, corpus = learned(inputs, learning, reading, or_empty=True)
    else:
        model = loaded(model_path, learning, reading)
        reading = replace(reading, dotless_i=model.settings.dotless_i)
        corpus = read_and_report(inputs, reading, model.settings)
    emit(_formatted(model, corpus, style, nbest))


def _segment_text(
    inputs: tuple[str, ...],
    model_path: str | None,
    marker: str,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    from linguistica_mdl.formats.corpus import with_letters
    from linguistica_mdl.formats.streams import read_blocks
    from linguistica_mdl.formats.text.marking import mark_cuts
    from linguistica_mdl.lexicon.letters import cuts_between

    if model_path is not None:
        model = loaded(model_path, learning, reading)
    elif any(path == "-" or Path(path).is_fifo() for path in inputs):
        raise InputError("a pipe can be read only once, so --format text needs a model: add -m")
    else:
        as_text = replace(reading, layout=reading.layout or "text")
        model, _ = learned(inputs, learning, as_text, or_empty=True)

    def cutter(words: list[str]) -> list[list[int]]:
        return [cuts_between(morphs) for morphs in model.segment_all(words)]

    settings, notes = with_letters(model.settings, reading), list[str]()
    for path in inputs:
        blocks = read_blocks(path, reading.encoding, keep_bom=path is inputs[0])
        for marked in mark_cuts(blocks, cutter, settings, marker, notes):
            emit(marked)
    tell(notes)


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
