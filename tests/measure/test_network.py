from collections import Counter, defaultdict
from itertools import product
from math import log2
from statistics import stdev

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.codes import multinomial_bits
from linguistica_mdl.measure.network.arcs import ArcPrices
from linguistica_mdl.measure.network.families import CodedTable
from linguistica_mdl.measure.network.fit import fit_network
from linguistica_mdl.measure.network.scores import RowScores
from linguistica_mdl.measure.network.variables import discretise

WEATHER = {"sky": ["sun", "sun", "rain", "rain"], "road": ["dry", "dry", "dry", "wet"]}
ASIA = {
    "travel": ([], [0.2]),
    "smoker": ([], [0.5]),
    "tuberculosis": (["travel"], [0.05, 0.3]),
    "cancer": (["smoker"], [0.05, 0.3]),
    "bronchitis": (["smoker"], [0.3, 0.6]),
    "shadow": (["tuberculosis", "cancer"], [0.05, 0.9, 0.9, 0.95]),
    "xray": (["shadow"], [0.05, 0.95]),
    "breathless": (["shadow", "bronchitis"], [0.1, 0.8, 0.7, 0.9]),
}

tables = st.lists(st.tuples(*[st.sampled_from(["a", "b", None])] * 3), max_size=30).map(
    lambda rows: dict(zip("xyz", zip("aaa", "bbb", *rows, strict=True), strict=True))
)


def test_log_losses_and_length_by_hand():
    network = fit_network(WEATHER, {"road": ["sky"]})
    assert network.scores.network_bits == approx([1, 1, 2, 2])
    assert network.scores.unconnected_bits == approx([1 + log2(4 / 3)] * 3 + [3])
    assert network.length.model_parts == {"arcs": 1, "probabilities": 3}
    assert network.length.total_bits == 10
    assert network.unconnected_length.total_bits == approx(2 + 6 + 3 * log2(4 / 3))
    assert network.probabilities("road") == {
        ("sun",): {"dry": 1},
        ("rain",): {"dry": 0.5, "wet": 0.5},
    }


def test_gain_and_compression_of_the_reference_rows():
    scores = RowScores(
        np.array([13.42, 13.55, 11.93, 11.92, 11.81, 13.69, 12.91, 13.21, 11.16, 10.85]),
        np.array([22.06, 21.68, 19.40, 17.73, 17.73, 16.93, 16.93, 16.93, 14.70, 14.70]),
    )
    gains = [8.63, 8.13, 7.47, 5.81, 5.92, 3.23, 4.02, 3.71, 3.54, 3.85]
    assert scores.gain_bits == approx(gains, abs=0.011)
    assert 100 * scores.compression == approx([39, 38, 39, 33, 33, 19, 24, 22, 24, 26], abs=0.501)
    means = [statistics["mean"] for statistics in scores.summary.values()]
    assert means == approx([12.445, 17.879, 5.434, 0.296458], abs=1e-6)
    gain = scores.summary["gain_bits"]
    assert list(gain.values()) == approx([5.434, stdev(gains), 3.24, 8.64], abs=0.011)


@pytest.mark.parametrize("seed", range(5))
def test_a_known_skeleton_is_recovered(seed):
    random, columns = np.random.default_rng(seed), {}
    for name, (parents, chances) in ASIA.items():
        context = sum(columns[parent] << bit for bit, parent in enumerate(reversed(parents)))
        columns[name] = (random.random(20_000) < np.array(chances)[context]).astype(int)
    columns["noise"] = random.normal(size=20_000)
    network = fit_network({name: columns[name] for name in random.permutation(list(columns))})
    learned = {frozenset((p, child)) for child, own in network.structure.items() for p in own}
    assert learned == {frozenset((p, child)) for child, (own, _) in ASIA.items() for p in own}


@given(tables)
def test_learning_gives_an_acyclic_network_no_longer_than_the_unconnected_one(columns):
    network = fit_network(columns)
    assert network.length.total_bits <= network.unconnected_length.total_bits + 1e-9
    assert fit_network(columns, network.structure).length == network.length


@given(tables)
def test_held_out_probabilities_sum_to_one_with_an_unseen_value(columns):
    network = fit_network(columns, {"z": ["x", "y"], "y": ["x"]})
    every = product(*([*variable.states, "new"] for variable in network.variables))
    scores = network.score_held_out(dict(zip("xyz", zip(*every, strict=True), strict=True)))
    assert np.sum(2**-scores.network_bits) == approx(1)
    assert np.sum(2**-scores.unconnected_bits) == approx(1)


def test_held_out_rows_by_hand():
    network = fit_network(WEATHER, {"road": ["sky"]})
    scores = network.score_held_out({"road": ["wet", "dry"], "sky": ["sun", "snow"]})
    assert 2**-scores.network_bits == approx([2.5 / 5.5 * 1.5 / 5.5 / 3, 0.5 / 5.5 * 3.5 / 5.5])
    assert scores.gain_bits[1] == approx(0)


def test_numbers_are_binned_but_codes_are_not():
    variable, rows = discretise("x", [*range(12), None], 3)
    assert variable.labels == ["[-inf, 4)", "[4, 8)", "[8, inf)", "(missing)"]
    assert np.bincount(rows).tolist() == [4, 4, 4, 1]
    assert variable.encode(np.array([-99, 4, 99, np.nan])).tolist() == [0, 1, 2, 3]
    assert discretise("rating", np.arange(1, 8), 3)[0].states == (1, 2, 3, 4, 5, 6, 7)
    assert discretise("mostly zero", np.r_[np.zeros(99), 1:13], 4)[0].cuts == (1,)
    assert discretise("text", ["a", np.nan, None, "b"], 2)[0].states == ("a", "b", None)


@pytest.mark.parametrize(
    ("columns", "structure", "cause"),
    [
        (WEATHER, {"road": ["sky"], "sky": ["road"]}, "cycle, road -> sky -> road"),
        (WEATHER, {"sky": ["sky"]}, "cycle, sky -> sky"),
        (WEATHER, {"road": ["wind"]}, "no column 'wind'; it has sky, road"),
        ({"a": [1, 1], "b": ["x", "x"]}, None, "nothing to compress"),
        ({"a": [1, 2], "b": [1]}, None, "'a' has 2, 'b' has 1"),
        ({"a": []}, None, "at least one row"),
    ],
)
def test_unusable_tables_and_structures_are_refused(columns, structure, cause):
    with pytest.raises(InputError, match=cause):
        fit_network(columns, structure)


@given(
    st.lists(st.sampled_from([1, 2, 3, 17, 128, 300]), min_size=3, max_size=6), st.integers(0, 99)
)
def test_each_arcs_price_equals_a_plain_recount(sizes, seed):
    random = np.random.default_rng(seed)
    table = CodedTable([random.integers(size, size=2000) for size in sizes], sizes)

    def family_bits(parents):
        contexts = defaultdict(Counter)
        for state, *context in zip(
            *(table.columns[v].tolist() for v in [0, *parents]), strict=True
        ):
            contexts[tuple(context)][state] += 1
        data_bits = sum(multinomial_bits(seen.values()) for seen in contexts.values())
        return data_bits + sum(table.model_parts(0, parents).values())

    prices = ArcPrices(table).toggle_bits(0, frozenset([1]))
    for variable in range(1, len(sizes)):
        toggled_bits = family_bits({1} ^ {variable})
        if prices[variable] == np.inf:
            assert toggled_bits > family_bits([])
        else:
            assert prices[variable] == approx(toggled_bits - family_bits([1]), abs=1e-6)
