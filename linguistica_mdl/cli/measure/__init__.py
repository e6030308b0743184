"""The `measure` commands: description lengths of things other than words."""

import click

from linguistica_mdl.cli.measure import graph, network, region, regression


@click.group("measure", commands=[m.command for m in (graph, network, region, regression)])
def command() -> None:
    """Score a regression, graph, Bayesian network or image region in bits.

    \b
    Example:
      linguistica-mdl measure regression points.csv --plot degrees.png
    """
