"""The local MDL divergence of a node set (Stewart 2026)."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import comb

import numpy as np

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.codes import bernoulli_bits, parameter_bits
from linguistica_mdl.measure.graph.simple import Graph, GraphLike, as_graph
from linguistica_mdl.measure.two_part import DescriptionLength


@dataclass(frozen=True)
class Divergence:
    """The node pairs of a subgraph, coded at an outside `density` and at their own."""

    nodes: int
    edges: int
    density: float

    @property
    def pairs(self) -> int:
        return comb(self.nodes, 2)

    @property
    def global_bits(self) -> float:
        return bernoulli_bits(self.edges, self.pairs, self.density)

    @property
    def local(self) -> DescriptionLength:
        return DescriptionLength(
            {"density": parameter_bits(1, self.pairs)},
            {"edges": bernoulli_bits(self.edges, self.pairs)},
        )

    @property
    def saved_bits(self) -> float:
        """ΔL = pairs·KL(own density ‖ density) − ½·log pairs."""
        return self.global_bits - self.local.total_bits


def divergence(
    graph: GraphLike, nodes: Iterable[Hashable], density: float | None = None
) -> Divergence:
    """Score the subgraph that `nodes` induce, against `density` or else the whole graph's."""
    graph = as_graph(graph)
    numbers = {node: number for number, node in enumerate(graph.nodes)}
    inside = np.zeros(len(numbers), dtype=np.bool_)
    for node in nodes:
        if node not in numbers:
            raise InputError(f"the graph has no node {node!r}")
        inside[numbers[node]] = True
    if inside.sum() < 2:
        raise InputError("a node set needs at least two different nodes to have a density")
    edges = int(inside[graph.edges].all(axis=1).sum())
    return Divergence(int(inside.sum()), edges, reference_density(graph, density))


def reference_density(graph: Graph, density: float | None) -> float:
    """The density to score against: the given one, or else the graph's own."""
    if not len(graph.edges):
        raise InputError("the graph has no edge between two different nodes")
    if density is not None and not 0 < density < 1:
        raise InputError(f"the density must be above 0 and below 1, not {density:g}")
    return graph.density if density is None else density
