"""The divergence of the balls around nodes, over radius, and what chance alone would score."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Floats
from linguistica_mdl.measure.graph.balls import ball_sizes
from linguistica_mdl.measure.graph.divergence import Divergence, reference_density
from linguistica_mdl.measure.graph.simple import GraphLike, as_graph

MAX_RADIUS = 100
CENTRES = 100_000
# The nodes of a random graph are alike, so a few thousand stand for all of them.
RANDOM_CENTRES = 5_000


@dataclass(frozen=True, eq=False)
class Profile:
    """Scores with a column for each radius from 1, and a row for each centre or graph."""

    scores: Floats

    @property
    def mean(self) -> Floats:
        return np.asarray(self.scores.mean(axis=0))

    @property
    def deviation(self) -> Floats:
        """The sample standard deviation of the rows; 0 when there is only one."""
        return np.asarray(self.scores.std(axis=0, ddof=min(1, len(self.scores) - 1)))

    @property
    def auc(self) -> float:
        """The signed area under the mean, by trapezoids of unit width."""
        return float(np.trapezoid(self.mean))

    @property
    def peak_radius(self) -> int:
        """The smallest radius at which the mean is largest."""
        return int(self.mean.argmax()) + 1


@dataclass(frozen=True)
class Profiles:
    """ΔL in bits (`raw`) and in bits per node pair (`normalised`), with the name of each row."""

    rows: Sequence[Hashable]
    density: float
    raw: Profile
    normalised: Profile


def profile(
    graph: GraphLike,
    radius: int = 3,
    density: float | None = None,
    centres: int = CENTRES,
    seed: int = 0,
) -> Profiles:
    """Score the balls around every node that has an edge, or a seeded sample of `centres` of them.

    The rows of the result are those nodes.
    """
    if not 1 <= radius <= MAX_RADIUS:
        raise InputError(f"the radius must be from 1 to {MAX_RADIUS}, not {radius}")
    if centres < 1:
        raise InputError(f"a profile needs at least one centre, not {centres}")
    graph = as_graph(graph)
    density = reference_density(graph, density)
    chosen = np.flatnonzero(graph.degrees)
    if len(chosen) > centres:
        chosen = np.sort(np.random.default_rng(seed).choice(chosen, centres, replace=False))
    nodes, edges = np.moveaxis(ball_sizes(graph, chosen, radius), -1, 0)
    # Many balls have the same numbers of nodes and edges, so each such pair is priced once.
    base = len(graph.edges) + 1
    sizes, which = np.unique((nodes * base + edges).ravel(), return_inverse=True)
    priced = [Divergence(size // base, size % base, density).saved_bits for size in sizes.tolist()]
    saved_bits = np.array(priced)[which].reshape(nodes.shape)
    return Profiles(
        [graph.nodes[number] for number in chosen.tolist()],
        density,
        Profile(saved_bits),
        Profile(saved_bits / (nodes * (nodes - 1) / 2)),
    )


def random_baseline(
    graph: GraphLike, radius: int = 3, density: float | None = None, graphs: int = 5, seed: int = 0
) -> Profiles:
    """Profile random graphs with as many nodes and edges, a row for each."""
    if graphs < 1:
        raise InputError(f"a baseline needs at least one random graph, not {graphs}")
    graph = as_graph(graph)
    # A stream apart from default_rng(seed), which the caller may have drawn this very graph from.
    random = np.random.default_rng(seed).spawn(1)[0]
    drawn = (graph.matched_random(random) for _ in range(graphs))
    return averaged([profile(each, radius, density, RANDOM_CENTRES, seed) for each in drawn])


def averaged(graphs: Sequence[Profiles]) -> Profiles:
    """The profiles of several graphs as one, in which each row is the mean of one graph."""
    return Profiles(
        range(len(graphs)),
        float(np.mean([each.density for each in graphs])),
        Profile(np.array([each.raw.mean for each in graphs])),
        Profile(np.array([each.normalised.mean for each in graphs])),
    )
