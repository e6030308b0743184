from math import log2

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.graph import balls
from linguistica_mdl.measure.graph.divergence import divergence
from linguistica_mdl.measure.graph.profile import profile, random_baseline
from linguistica_mdl.measure.graph.simple import Graph, as_graph

EDGES = [(0, 1), (0, 2), (1, 2), (2, 3), (3, 4), (3, 5), (4, 5)]
TRIANGLES = Graph.from_edges(EDGES)


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        (3, (3, 3.2986, 0, 0.7925, 2.5061)),
        (4, (4, 6.2119, 5.5098, 1.2925, -0.5903)),
        (6, (7, 14.9519, 14.9519, 1.9534, -1.9534)),
    ],
)
def test_node_sets_of_two_bridged_triangles(size, expected):
    found = divergence(TRIANGLES, range(size))
    bits = found.global_bits, found.local.data_bits, found.local.model_bits, found.saved_bits
    assert (found.edges, *bits) == approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    "graph",
    [
        TRIANGLES,
        Graph.from_edges(np.array([*EDGES, (1, 0), (2, 2)])),
        nx.MultiDiGraph(EDGES * 2),
        nx.to_scipy_sparse_array(nx.DiGraph(EDGES)) * 2.5,
        nx.to_numpy_array(nx.Graph(EDGES)),
    ],
)
def test_profile_of_two_bridged_triangles_in_any_form(graph):
    found = profile(graph)
    raw, normalised = found.raw, found.normalised
    assert [*raw.mean, raw.auc] == approx([1.473973, -1.044703, -1.953445, -1.284439], abs=1e-6)
    assert normalised.mean == approx([0.524121, -0.109002, -0.130230], abs=1e-6)
    assert normalised.auc == approx(0.087943, abs=1e-6)
    assert raw.peak_radius == normalised.peak_radius == 1
    assert raw.scores[found.rows.index(2), 0] == approx(-0.5903, abs=1e-4)


@pytest.mark.parametrize(
    ("graph", "raw", "normalised"),
    [
        (
            nx.grid_2d_graph(20, 20),
            (15.0306, 76.4735, 134.5809, 691.8253, 7),
            (1.6809, 0.0309, 2.3288),
        ),
        (
            nx.grid_2d_graph(20, 20, periodic=True),
            (15.2777, 79.9637, 106.9416, 672.1739, 6),
            (1.5278, 0.0102, 1.8910),
        ),
        (
            nx.circulant_graph(400, [1, 2]),
            (36.0514, 82.1378, 142.1065, 701.3899, 8),
            (3.6051, 0.2691, 6.7141),
        ),
    ],
    ids=["grid", "torus", "ring"],
)
def test_lattices(graph, raw, normalised):
    found = profile(graph, 8)
    assert (*found.raw.mean[[0, 2, 7]], found.raw.auc, found.raw.peak_radius) == approx(
        raw, abs=1e-4
    )
    assert (*found.normalised.mean[[0, 7]], found.normalised.auc) == approx(normalised, abs=1e-4)


@pytest.mark.parametrize("compiled", [True, False])
@given(st.lists(st.tuples(st.integers(0, 14), st.integers(0, 14)), min_size=1), st.integers(1, 4))
def test_ball_sizes_agree_with_networkx(compiled, edges, radius):
    peer = nx.Graph(edges)
    graph = as_graph(peer)
    peer.remove_edges_from(list(nx.selfloop_edges(peer)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(balls, "CENTRES_PER_TASK", 4)
        if not compiled:
            patch.setattr(balls, "_layers", getattr(balls._layers, "py_func", balls._layers))
        sizes = balls.ball_sizes(graph, np.arange(len(peer)), radius)
    egos = [[nx.ego_graph(peer, node, r + 1) for r in range(radius)] for node in graph.nodes]
    assert sizes.tolist() == [[[len(ego), ego.size()] for ego in row] for row in egos]


def test_a_given_density_replaces_the_graphs_own():
    assert divergence(TRIANGLES, [0, 1, 2], 0.25).saved_bits == approx(6 - log2(3) / 2)
    assert profile(TRIANGLES, 1, 0.25).raw.scores[0, 0] == approx(6 - log2(3) / 2)


def test_isolated_nodes_lower_the_density_but_are_no_centres():
    found = profile(Graph.from_edges(EDGES, nodes=["alone"]))
    assert (found.density, found.rows) == (7 / 21, list(range(6)))


def test_a_complete_graph_only_pays_the_penalty():
    assert profile(nx.complete_graph(5), 2).raw.mean == approx([-log2(10) / 2] * 2)


def test_chance_scores_about_61_bits_at_radius_3():
    baseline = random_baseline(nx.circulant_graph(400, [1, 2]), graphs=20)
    assert baseline.raw.mean[[0, 2]] == approx([15.5, 61.1], abs=1.5)
    assert 0 < baseline.raw.deviation[2] < 3


@given(st.integers(2, 12), st.floats(0, 1), st.integers(0, 99))
def test_a_matched_random_graph_is_simple_and_as_large(nodes, density, seed):
    graph = as_graph(nx.gnp_random_graph(nodes, density, seed))
    drawn = graph.matched_random(np.random.default_rng(seed))
    assert len(as_graph(nx.Graph(drawn.edges.tolist())).edges) == len(graph.edges)
    assert len(drawn.degrees) == nodes


def test_centres_are_sampled_by_seed():
    grid = nx.grid_2d_graph(20, 20)
    whole = profile(grid)
    first, again, other = (profile(grid, centres=50, seed=seed) for seed in (1, 1, 2))
    assert len(first.rows) == 50
    assert first.rows == again.rows != other.rows
    assert first.raw.scores == approx(whole.raw.scores[list(map(whole.rows.index, first.rows))])


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (profile, [Graph.from_edges([(1, 1)])], "no edge"),
        (profile, [TRIANGLES, 0], "radius"),
        (profile, [TRIANGLES, 3, float("nan")], "density"),
        (profile, [np.array(EDGES)], "Graph.from_edges"),
        (divergence, [TRIANGLES, [1, 1]], "two different nodes"),
        (divergence, [TRIANGLES, [1, "x"]], "no node 'x'"),
        (Graph.from_edges, [[(1, 2, 3)]], "pair"),
    ],
)
def test_what_has_no_score_is_refused(function, arguments, cause):
    with pytest.raises(InputError, match=cause):
        function(*arguments)
