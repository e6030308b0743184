"""Compare the divergence profiles of graph families: print a table and redraw the figure."""

import sys
from collections.abc import Callable
from pathlib import Path

import networkx as nx
import numpy as np

from linguistica_mdl.formats.measure.figures import save_figure
from linguistica_mdl.measure.graph.profile import Profiles, averaged, profile
from linguistica_mdl.report.measure.graph import draw

NODES, EDGES, RADIUS, SEEDS = 400, 800, 8, range(5)


def block_model(seed: int) -> nx.Graph:
    """Four blocks of 100 nodes, with 85% of the edges inside a block."""
    inside, between = 0.85 * EDGES / (4 * 100 * 99 / 2), 0.15 * EDGES / (6 * 100 * 100)
    return nx.planted_partition_graph(4, 100, inside, between, seed)


def family(make: Callable[[int], nx.Graph], density: float | None = None) -> Profiles:
    return averaged([profile(make(seed), RADIUS, density) for seed in SEEDS])


def main(path: Path) -> None:
    doubled = 2 * EDGES / (NODES * (NODES - 1) / 2)
    families = {
        "Erdős–Rényi": family(lambda seed: nx.gnm_random_graph(NODES, EDGES, seed)),
        "Barabási–Albert": family(lambda seed: nx.barabasi_albert_graph(NODES, 2, seed)),
        "Block model": family(block_model),
        "Watts–Strogatz, β = 0.3": family(lambda s: nx.watts_strogatz_graph(NODES, 4, 0.3, s)),
        "Watts–Strogatz, β = 0.01": family(lambda s: nx.watts_strogatz_graph(NODES, 4, 0.01, s)),
        "Erdős–Rényi against twice its density": family(
            lambda seed: nx.gnm_random_graph(NODES, EDGES, seed), doubled
        ),
        "Grid": profile(nx.grid_2d_graph(20, 20), RADIUS),
        "Torus": profile(nx.grid_2d_graph(20, 20, periodic=True), RADIUS),
        "Ring": profile(nx.circulant_graph(NODES, [1, 2]), RADIUS),
    }
    print("| Family | Radius 1 | Radius 3 | Radius 8 | Raw AUC | Raw peak | Normalised AUC |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, found in families.items():
        bits = " | ".join(
            f"{value:.1f}" for value in np.r_[found.raw.mean[[0, 2, 7]], found.raw.auc]
        )
        print(f"| {name} | {bits} | {found.raw.peak_radius} | {found.normalised.auc:.2f} |")
    save_figure(draw(families), path)


if __name__ == "__main__":
    main(
        Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs/graph-families.png"
    )
