"""A simple undirected graph, and the ways to make one."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import comb
from typing import Any, Protocol, Self, runtime_checkable

import numpy as np

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Ints


@dataclass(frozen=True, eq=False)
class Graph:
    """Node names, and each edge once as a row of two node numbers."""

    nodes: Sequence[Hashable]
    edges: Ints

    @classmethod
    def from_edges(
        cls, edges: Iterable[Iterable[Hashable]], nodes: Iterable[Hashable] = ()
    ) -> Self:
        """Build from pairs of names. `nodes` adds those that have no edge."""
        numbers = {node: number for number, node in enumerate(dict.fromkeys(nodes))}
        pairs = edges.tolist() if isinstance(edges, np.ndarray) else edges
        try:
            ends = [numbers.setdefault(node, len(numbers)) for a, b in pairs for node in (a, b)]
        except (TypeError, ValueError) as error:
            raise InputError(f"each edge must be a pair of node names: {error}") from error
        return cls.from_numbers(list(numbers), *np.array(ends, dtype=np.int64).reshape(-1, 2).T)

    @classmethod
    def from_numbers(cls, nodes: Sequence[Hashable], sources: Ints, targets: Ints) -> Self:
        """Build from positions in `nodes`, dropping direction, repeats and self-loops."""
        low = np.minimum(sources, targets).astype(np.int64)
        high = np.maximum(sources, targets)
        keys = np.sort((low * len(nodes) + high)[low != high])
        keys = keys[np.diff(keys, prepend=-1) > 0]
        return cls(nodes, np.column_stack(np.divmod(keys, len(nodes))))

    @property
    def density(self) -> float:
        """The share of node pairs that are edges."""
        return len(self.edges) / max(1, comb(len(self.nodes), 2))

    @property
    def degrees(self) -> Ints:
        return np.bincount(self.edges.ravel(), minlength=len(self.nodes))

    def matched_random(self, random: np.random.Generator) -> "Graph":
        """A graph drawn uniformly from those with as many nodes and edges as this one."""
        pairs = random.choice(comb(len(self.nodes), 2), len(self.edges), replace=False)
        first_pairs = np.cumsum(np.arange(len(self.nodes)))
        high = np.searchsorted(first_pairs, pairs, side="right")
        return Graph(self.nodes, np.column_stack([pairs - first_pairs[high - 1], high]))


@runtime_checkable
class NetworkxGraph(Protocol):
    def nodes(self) -> Iterable[Hashable]: ...
    def edges(self) -> Iterable[Iterable[Hashable]]: ...


@runtime_checkable
class AdjacencyMatrix(Protocol):
    """A scipy sparse matrix or a numpy array."""

    @property
    def shape(self) -> tuple[int, ...]: ...
    def nonzero(self) -> Any: ...


GraphLike = Graph | NetworkxGraph | AdjacencyMatrix


def as_graph(graph: GraphLike) -> Graph:
    """Accept a Graph, a networkx graph or an adjacency matrix. Weights are ignored."""
    if isinstance(graph, Graph):
        return graph
    if isinstance(graph, NetworkxGraph):
        return Graph.from_edges(graph.edges(), graph.nodes())
    if isinstance(graph, AdjacencyMatrix) and graph.shape == graph.shape[:1] * 2:
        return Graph.from_numbers(range(graph.shape[0]), *graph.nonzero())
    raise InputError(
        "a graph must be a Graph, a networkx graph or a square adjacency matrix;"
        " for a list of edges, use Graph.from_edges"
    )
