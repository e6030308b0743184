"""The `segment` command."""

from dataclasses import replace
from functools import partial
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

WRITTEN_BACK = ("toolbox", "flextext", "conllu")


@click.command("segment")
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@model_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["tsv", "csv", "json", "morfessor", "text", *WRITTEN_BACK]),
    default="tsv",
    show_default=True,
    help="json labels each morph; text marks the cuts in running text, and keeps all else; "
    "the last three add morphemes to a file of that format.",
)
@click.option(
    "-o", "--output", metavar="FILE", help="A new file for those three, in the input's --encoding."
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
    output: str | None,
    marker: str,
    nbest: int,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    """Cut words into morphs, learning from INPUT unless a model is given.

    INPUT is a file or a folder of words or text; - is standard input. Each distinct word gets a
    row, in input order and spelled as typed: the word, a tab, and its morphs.

    \b
    Examples:
      linguistica-mdl segment corpora/english.tsv
      echo blorping | linguistica-mdl segment - -m english.json
      linguistica-mdl segment novel.txt -m english.json --format text
      linguistica-mdl segment story.flextext --format flextext -o guessed.flextext
    """
    if nbest > 1 and style in ("morfessor", "text", *WRITTEN_BACK):
        raise InputError(f"--format {style} holds one analysis a word; drop --nbest")
    if style in WRITTEN_BACK:
        _write_back(inputs, model_path, style, output, learning, reading)
        return
    if output is not None:
        raise InputError(f"--format {style} goes to standard output; write > FILE in place of -o")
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
    from linguistica_mdl.formats.documents.marking import field_changer
    from linguistica_mdl.formats.reading import Reading
    from linguistica_mdl.formats.streams import open_text
    from linguistica_mdl.formats.text.marking import mark_cuts
    from linguistica_mdl.formats.unsupported import refuse_markup
    from linguistica_mdl.lexicon.letters import cuts_between

    _refuse_pipes(inputs, model_path, "text")
    if model_path is not None:
        model = loaded(model_path, learning, reading)
    else:
        texts = (open_text(path, reading.encoding) for path in inputs)
        has_fields = any(field_changer(text, reading, []) for text in texts)
        layout = reading.layout or (None if has_fields else "text")
        model, _ = learned(inputs, learning, replace(reading, layout=layout), or_empty=True)

    def cutter(words: list[str]) -> list[list[int]]:
        return [cuts_between(morphs) for morphs in model.segment_all(words)]

    for index, path in enumerate(inputs):
        text = open_text(path, reading.encoding, wait=False)
        file = Reading(text.name, reading, with_letters(model.settings, reading))
        changer = field_changer(text, reading, file.notes)
        if not changer:
            file.refuse_options("running text")
            if not reading.layout:
                refuse_markup(text.head, text.name, is_corpus=True)
            file.settle_apostrophes(text.head)
        mark = partial(
            mark_cuts, cutter=cutter, settings=file.settings, marker=marker, notes=file.notes
        )
        emit(text.bom * (index == 0))
        for marked in changer(mark) if changer else mark(text.blocks):
            emit(marked)
        tell(f"{text.name}: {note}" for note in file.notes)


def _write_back(
    inputs: tuple[str, ...],
    model_path: str | None,
    style: str,
    output: str | None,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    from linguistica_mdl.formats.corpus import with_letters
    from linguistica_mdl.formats.output import atomic_file, check_output
    from linguistica_mdl.formats.reading import Reading
    from linguistica_mdl.formats.streams import open_text
    from linguistica_mdl.formats.write_back.registry import check_format, with_analyses

    if len(inputs) > 1:
        raise InputError(f"--format {style} rewrites one file; `learn` from them all, then add -m")
    _refuse_pipes(inputs, model_path, style)
    if output is not None:
        check_output(output, [*inputs, model_path])
        if Path(output).is_file() and Path(output).stat().st_size:
            raise InputError(f"{output} exists, and may hold your own analyses; choose a new name")
    text = open_text(inputs[0], reading.encoding)
    check_format(text, style, reading.layout)
    if model_path is None:
        model, _ = learned(inputs, learning, reading, or_empty=True)
    else:
        model = loaded(model_path, learning, reading)
    encoding = (output and not text.bom and reading.encoding) or "utf-8"
    file = Reading(text.name, reading, with_letters(model.settings, reading))
    result = with_analyses(text, style, model.analyse_all, file, encoding)
    if output is None:
        emit(result)
    else:
        with atomic_file(output) as saved:
            saved.write(result.encode(encoding))
    tell([f"{text.name}: {'; '.join(file.notes)}"])


def _refuse_pipes(inputs: tuple[str, ...], model_path: str | None, style: str) -> None:
    from linguistica_mdl.formats.streams import is_pipe

    if model_path is None and any(map(is_pipe, inputs)):
        raise InputError(f"a pipe can be read only once, so --format {style} needs a model: add -m")


def _formatted(model: "Model", corpus: "Corpus", style: str, nbest: int) -> str:
    from linguistica_mdl.formats import segmentations

    words = list(corpus.typed)
    if style == "morfessor":
        counts = {word: corpus.counts.get(word, 1) for word in corpus.typed.values()}
        return segmentations.format_morfessor(counts, model.segment_all(counts))
    if style == "json":
        return segmentations.format_analyses(model.alternatives(words, nbest), nbest > 1)
    if style == "csv":
        return segmentations.format_csv(model.alternatives(words, nbest))
    if nbest > 1:
        analyses = map(segmentations.spaced_alternatives, model.alternatives(words, nbest))
    else:
        analyses = map(segmentations.spaced, model.segment_all(words))
    return segmentations.format_rows(words, analyses)
