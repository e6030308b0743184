"""The `export` commands: a model in the form that another program reads."""

import click

from linguistica_mdl.cli.export import lift


@click.group("export", commands=[lift.command])
def command() -> None:
    """Write a model in the form that another program reads.

    \b
    Example:
      linguistica-mdl export lift -m model.json -o lexicon.lift --language tr
    """
