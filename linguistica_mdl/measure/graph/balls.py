"""Count the nodes and edges within each radius of many centres."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.compiled import CORES, kernel
from linguistica_mdl.measure.arrays import Ints
from linguistica_mdl.measure.graph.simple import Graph

CENTRES_PER_TASK = 1000


class Adjacency(NamedTuple):
    """Node u has `neighbours[starts[u]:starts[u + 1]]`, those that outrank it before `splits[u]`.

    Rank follows degree, so counting each edge at its lower end never walks a hub's long list.
    """

    starts: NDArray[np.uint32]
    splits: NDArray[np.uint32]
    neighbours: NDArray[np.uint32]


def ball_sizes(graph: Graph, centres: Ints, radius: int) -> Ints:
    """`sizes[centre, r − 1]` is the number of nodes and of edges in that ball."""
    adjacency = _adjacency(graph)
    tasks = np.split(centres, range(CENTRES_PER_TASK, len(centres), CENTRES_PER_TASK))
    with ThreadPoolExecutor(CORES) as pool:
        layers = np.concatenate(
            list(pool.map(lambda task: _layers(adjacency, task, radius), tasks))
        )
    return np.cumsum(layers, axis=1)[:, 1 : radius + 1]


def _adjacency(graph: Graph) -> Adjacency:
    degrees = graph.degrees
    first, second = graph.edges.T
    swap = degrees[first] > degrees[second]
    lower, upper = np.where(swap, second, first), np.where(swap, first, second)
    order = np.argsort(np.concatenate([lower, upper]), kind="stable")
    starts = np.concatenate([[0], np.cumsum(degrees)])
    splits = starts[:-1] + np.bincount(lower, minlength=len(degrees))
    neighbours = np.concatenate([upper, lower])[order]
    return Adjacency(*(array.astype(np.uint32) for array in (starts, splits, neighbours)))


@kernel
def _layers(adjacency: Adjacency, centres: Ints, radius: int) -> Ints:
    """The nodes and edges that each hop adds, by breadth-first search from each centre."""
    starts, splits, neighbours = adjacency
    outside = radius + 1
    layers = np.zeros((len(centres), outside + 1, 2), dtype=np.int64)
    hops = np.full(len(splits), outside, dtype=np.uint8)
    queue = np.empty(len(splits), dtype=np.uint32)
    for row, centre in enumerate(centres):
        queue[0], hops[centre] = centre, 0
        head, tail = 0, 1
        while head < tail and hops[queue[head]] < radius:
            node = queue[head]
            head += 1
            for slot in range(starts[node], starts[node + 1]):
                if hops[neighbours[slot]] == outside:
                    hops[neighbours[slot]] = hops[node] + 1
                    queue[tail] = neighbours[slot]
                    tail += 1
        for node in queue[:tail]:
            layers[row, hops[node], 0] += 1
            for slot in range(starts[node], splits[node]):
                layers[row, max(hops[node], hops[neighbours[slot]]), 1] += 1
        for node in queue[:tail]:
            hops[node] = outside
    return layers
