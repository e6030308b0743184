"""The options of every command that reads words, and the reading itself."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from linguistica_mdl.cli._options import option_group
from linguistica_mdl.formats.options import LAYOUTS, ReadOptions

if TYPE_CHECKING:
    from linguistica_mdl.formats.corpus import Corpus
    from linguistica_mdl.lexicon.settings import Settings

encoding_option = click.option(
    "--encoding", metavar="NAME", help="Of files with no byte-order mark.  [default: utf-8]"
)
decimal_option = click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark.")
layout_option = click.option(
    "--layout",
    type=click.Choice(LAYOUTS),
    metavar="NAME",
    help=f"By default, decided per file. One of {', '.join(LAYOUTS)}.",
)
field_option = click.option(
    "--field",
    "--word-column",
    "fields",
    multiple=True,
    metavar="NAME",
    help="The tier, marker, key or column to read; a column also by its position. Repeatable.",
)
tier_option = click.option(
    "--tier",
    metavar="NAME",
    help="The morpheme tier of an interlinear text, if its name is unusual.",
)
reading_options = option_group(
    "reading",
    ReadOptions,
    encoding_option,
    layout_option,
    field_option,
    click.option("--sheet", metavar="NAME", help="The sheet to read, of a workbook with several."),
    click.option("--count-column", metavar="COLUMN", help="A heading, a position, or none."),
    click.option("--header/--no-header", default=None, help="Whether the first row is a header."),
    decimal_option,
    click.option("--letters", default="", help="Extra letters in running text, such as ':?'."),
    click.option(
        "--units",
        multiple=True,
        metavar="UNIT,...",
        callback=lambda _, __, given: tuple(" ".join(given).replace(",", " ").split()),
        help="Letters of several characters, never cut, such as ch,ng.",
    ),
    click.option("--phonemes", is_flag=True, help="Read the transcriptions of a .dx1 file."),
    click.option(
        "--dotless-i/--dotted-i",
        default=None,
        help="Whether I is the capital of ı. By default it is, if the input uses ı or İ.",
    ),
)


def read_and_report(
    paths: Iterable[str], reading: ReadOptions, settings: "Settings | None" = None
) -> "Corpus":
    """Read the files and say on standard error what they held. Learn with `corpus.settings`."""
    from linguistica_mdl.formats.corpus import read_corpus

    corpus = read_corpus(paths, reading, settings)
    tell(corpus.notes)
    return corpus


def tell(notes: Iterable[str]) -> None:
    """Write a reader's notes to standard error."""
    for note in notes:
        click.echo(note, err=True)
