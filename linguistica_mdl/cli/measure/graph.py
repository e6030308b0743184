"""`measure graph`: the local MDL divergence of a graph's neighbourhoods, or of one node set."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from linguistica_mdl.cli._reading import tell
from linguistica_mdl.cli.measure import _shared
from linguistica_mdl.errors import InputError

if TYPE_CHECKING:
    from linguistica_mdl.measure.graph.divergence import Divergence
    from linguistica_mdl.measure.graph.profile import Profiles
    from linguistica_mdl.measure.graph.simple import Graph


@click.command("graph")
@click.argument("file")
@click.option("--radius", default=3, show_default=True, help="The largest ball, in hops.")
@click.option("--density", type=float, help="Score against this. [default: the graph's own]")
@click.option(
    "--baseline",
    type=click.IntRange(0, 1000),
    default=5,
    show_default=True,
    help="How many matched random graphs to profile.",
)
@click.option("--centres", default=100_000, show_default=True, help="Sample beyond this many.")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--per-node", is_flag=True, help="Add each node's bits at each radius.")
@click.option(
    "--node",
    "nodes",
    multiple=True,
    metavar="NAME",
    help="Score this set of nodes, not a profile. Repeatable.",
)
@_shared.table_options
def command(
    file: str,
    radius: int,
    density: float | None,
    baseline: int,
    centres: int,
    seed: int,
    per_node: bool,
    nodes: tuple[str, ...],
    header: bool | None,
    encoding: str | None,
    style: str,
    plot: str | None,
) -> None:
    """Profile the bits that a graph's neighbourhoods save.

    FILE lists an edge on each line. The ball around a node saves bits when its own edge density
    codes it better than the graph's does. Chance saves some too, so compare with the random
    columns.

    \b
    Examples:
      linguistica-mdl measure graph edges.txt --radius 8 --plot profile.png
      linguistica-mdl measure graph edges.txt --node ash --node elm --node oak
    """
    from linguistica_mdl.formats.measure.edges import read_edges
    from linguistica_mdl.measure.graph.divergence import divergence

    if nodes and (plot or per_node):
        raise InputError("--plot and --per-node show a profile, so they do not go with --node")
    _shared.check_plot(plot, file)
    graph, notes = read_edges(file, encoding, header)
    tell(notes)
    if nodes:
        _show_set(graph, divergence(graph, nodes, density), style)
        return

    from linguistica_mdl.measure.graph.profile import profile, random_baseline

    found = profile(graph, radius, density, centres, seed)
    chance = random_baseline(graph, radius, density, baseline, seed) if baseline else None
    if plot:
        from linguistica_mdl.formats.measure.figures import save_figure
        from linguistica_mdl.report.measure.graph import draw

        save_figure(draw({"this graph": found}, chance), plot)
    _show_profile(graph, found, chance, per_node, style)


def _about(graph: Graph, density: float) -> tuple[str, dict[str, object]]:
    nodes, edges = len(graph.nodes), len(graph.edges)
    sentence = f"{nodes:,} nodes and {edges:,} edges, scored against density {density:.6g}."
    return sentence, {"nodes": nodes, "edges": edges, "density": density}


def _show_set(graph: Graph, found: Divergence, style: str) -> None:
    sentence, facts = _about(graph, found.density)
    record = {
        "nodes": found.nodes,
        "edges": found.edges,
        "pairs": found.pairs,
        "global_bits": found.global_bits,
        "local_model_bits": found.local.model_bits,
        "local_data_bits": found.local.data_bits,
        "saved_bits": found.saved_bits,
    }
    _shared.show(style, [sentence], facts, {"set": [record]})


def _show_profile(
    graph: Graph, found: Profiles, chance: Profiles | None, per_node: bool, style: str
) -> None:
    curves = {"raw": found.raw, "normalised": found.normalised}
    if chance:
        curves |= {"random_raw": chance.raw, "random_normalised": chance.normalised}
    columns = {name: curve.mean.tolist() for name, curve in curves.items()}
    if chance:
        columns["random_raw_deviation"] = chance.raw.deviation.tolist()
        columns["raw_excess"] = (found.raw.mean - chance.raw.mean).tolist()
    tables: dict[str, _shared.Records] = {
        "summary": [
            {"profile": name, "auc": curve.auc, "peak_radius": curve.peak_radius}
            for name, curve in curves.items()
        ],
        "profile": _shared.records({"radius": range(1, len(found.raw.mean) + 1), **columns}),
    }
    if per_node:
        bits = {f"bits_{r}": scores for r, scores in enumerate(found.raw.scores.T.tolist(), 1)}
        tables["per_node"] = _shared.records({"node": map(str, found.rows), **bits})
    sentence, facts = _about(graph, found.density)
    means = (
        f"Means over {len(found.rows):,} centres: raw in bits, normalised in bits per node pair."
    )
    _shared.show(style, [sentence, means], {**facts, "centres": len(found.rows)}, tables)
