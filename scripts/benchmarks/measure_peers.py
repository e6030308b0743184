"""The graph and network scores as a user of networkx or pyAgrum would compute them.

measure.py imports this, and also runs it on an edge list or a .csv table. Each peer is
imported where it is used, so that neither is timed with the other's start-up.
"""

import sys
from math import comb, log2
from pathlib import Path
from typing import Any

import numpy as np


def ego_scores(graph: Any, radius: int = 3) -> np.ndarray:
    """The bits that each ball saves, by node and radius."""
    import networkx as nx

    density = nx.density(graph)

    def saved_bits(ball: Any) -> float:
        pairs, edges = comb(len(ball), 2), ball.number_of_edges()
        outcomes = ((edges, density), (pairs - edges, 1 - density))
        return sum(n * log2(n / pairs / p) for n, p in outcomes if n) - log2(pairs) / 2

    hops = range(1, radius + 1)
    return np.array([[saved_bits(nx.ego_graph(graph, node, r)) for r in hops] for node in graph])


def read_codes(path: Path) -> dict[str, np.ndarray]:
    with path.open(encoding="utf-8") as file:
        names = file.readline().strip().split(",")
        return dict(zip(names, np.loadtxt(file, np.int64, delimiter=",").T, strict=True))


def learner(path: Path) -> Any:
    """Hill climbing under BIC. The tiny prior only fills in parent states that never occur."""
    import pyagrum

    loaded = pyagrum.BNLearner(str(path))
    loaded.useScoreBIC()
    loaded.useGreedyHillClimbing()
    loaded.useSmoothingPrior(1e-9)
    return loaded


def structure(network: Any) -> dict[str, list[str]]:
    name = {node: network.variable(node).name() for node in network.nodes()}
    return {name[node]: [name[parent] for parent in network.parents(node)] for node in name}


def losses(network: Any, columns: dict[str, np.ndarray]) -> np.ndarray:
    """Each row's log-loss, from pyAgrum's joint probability."""
    row = network.completeInstantiation()
    places = []
    for variable in row.variablesSequence():
        values, which = np.unique(columns[variable.name()], return_inverse=True)
        places.append(np.array([variable.index(str(value)) for value in values])[which])
    bits = []
    for states in np.column_stack(places).tolist():
        for position, state in enumerate(states):
            row.chgVal(position, state)
        bits.append(-network.log2JointProbability(row))
    return np.array(bits)


def main(path: Path) -> None:
    if path.suffix == ".csv":
        print(losses(learner(path).learnBN(), read_codes(path)).mean())
    else:
        import networkx as nx

        print(ego_scores(nx.read_edgelist(path)).mean(axis=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
