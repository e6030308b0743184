"""The `export` commands: a model in the form that another program reads."""

import click

from linguistica_mdl.cli.export import lift, tokenizer


@click.group("export", commands=[lift.command, tokenizer.command])
def command() -> None:
    """Write a model in the form that another program reads.

    \b
    Examples:
      linguistica-mdl export lift -m model.json -o lexicon.lift --language tr
      linguistica-mdl export tokenizer -m model.json --size 16000 -o tokenizer
    """
