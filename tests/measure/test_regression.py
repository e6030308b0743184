from collections import Counter
from itertools import combinations
from math import isfinite

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.regression.linear import select_columns
from linguistica_mdl.measure.regression.polynomial import select_degree

X = np.linspace(-3, 3, 40)

# RSS, model bits, MDL with RSS/(n − k), MDL with RSS/n, BIC and AIC, for degrees 1 to 10.
TABLE = [
    (288.3358, 5.3219, 145.6793, 144.1993, 86.3876, 83.0099),
    (46.0832, 7.9829, 96.2010, 93.9515, 16.7294, 11.6628),
    (43.9806, 10.6439, 98.3051, 95.2650, 18.5503, 11.7947),
    (42.2693, 13.3048, 100.6338, 96.7809, 20.6517, 12.2073),
    (40.1813, 15.9658, 102.6694, 97.9801, 22.3141, 12.1809),
    (40.1150, 18.6267, 106.1441, 100.5934, 25.9370, 14.1148),
    (39.7551, 21.2877, 109.4329, 102.9944, 29.2654, 15.7544),
    (34.7479, 23.9487, 109.1256, 101.7710, 27.5695, 12.3696),
    (34.1844, 26.6096, 112.2610, 103.9602, 30.6044, 13.7156),
    (33.8984, 29.2706, 115.6577, 106.3788, 33.9573, 15.3796),
]


def parabola(seed=42):
    return 1.5 - 0.5 * X + 0.8 * X**2 + np.random.RandomState(seed).normal(0, 1.2, 40)


@pytest.mark.parametrize(
    "x",
    [
        X,
        np.arange(1981, 2021),
        1_700_000_000 + 60 * np.arange(40),
        np.datetime64("2024-01-01", "ns") + np.arange(40) * np.timedelta64(1, "h"),
    ],
    ids=["plain", "years", "timestamps", "dates"],
)
def test_the_reference_table_wherever_x_lies(x):
    unbiased, ml = (select_degree(x, parabola(), variance=v) for v in ("unbiased", "ml"))
    for fit, other, expected in zip(unbiased.fits[1:], ml.fits[1:], TABLE, strict=True):
        bits = fit.length.model_bits, fit.length.total_bits, other.length.total_bits
        assert (fit.rss, *bits, fit.bic, fit.aic) == approx(expected, abs=1e-4)
        assert np.sum((parabola() - fit.model(x)) ** 2) == approx(fit.rss)
    assert unbiased.choices == ml.choices == {"mdl": 2, "bic": 2, "aic": 2}


def test_coefficients_are_over_x_or_from_its_start_if_that_is_far_from_zero():
    curve = select_degree(X, parabola()).best.model
    assert (curve.origin, *curve.coefficients) == approx((0, 1.006693, -0.659213, 0.873226), 1e-6)
    years = np.arange(2000, 2020)
    curve = select_degree(years, 5 + 2 * (years - 2000)).best.model
    assert (curve.origin, *curve.coefficients) == approx((2000, 5, 2))


def test_how_often_each_criterion_finds_the_parabola():
    found = Counter(
        criterion
        for seed in range(1000)
        for criterion, degree in select_degree(X, parabola(seed)).choices.items()
        if degree == 2
    )
    assert found == {"mdl": 955, "bic": 912, "aic": 636}


@given(
    st.lists(st.integers(1, 9), min_size=1, max_size=6),
    st.integers(12, 400),
    st.sampled_from([1e-30, 1e-6, 1, 1e12]),
    st.sampled_from([0, 2000, 1_700_000_000]),
    st.sampled_from([1, 0.1]),
)
def test_an_exact_fit_gets_its_own_degree_at_any_scale(coefficients, n, scale, start, step):
    y = scale * np.polyval(coefficients, np.arange(n) / n)
    selection = select_degree(start + step * np.arange(n), y)
    assert set(selection.choices.values()) == {len(coefficients) - 1}
    assert all(isfinite(fit.length.total_bits) for fit in selection.fits)


def test_only_degrees_that_the_points_determine_are_tried():
    assert len(select_degree([1, 2, 3] * 10, np.arange(30)).fits) == 3
    assert len(select_degree(X[:8], parabola()[:8]).fits) == 5
    assert len(select_degree(X[:8], parabola()[:8], max_degree=10).fits) == 7
    assert select_degree(X, np.zeros(40)).best.size == 0


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2], [1, 2], "at least 3 complete rows"),
        ([1, 1, 1], [1, 2, 3], "x is 1 in every row"),
        ([1, 2, 3], [1, np.nan, 3], r"y\[1\] is missing"),
        ([1, 2, 3, 4], [1, 2, 3], "x has 4 values, but y has 3"),
        (["a", "b", "c"], [1, 2, 3], "x must hold numbers"),
        ([1, 2, 3], [1e200, 1, 1], "rescale"),
    ],
)
def test_unusable_points_are_refused(x, y, cause):
    with pytest.raises(InputError, match=cause):
        select_degree(x, y)


@pytest.mark.parametrize("count", [6, 60])
def test_the_true_columns_are_chosen_among_noise_copies_and_constants(count):
    random = np.random.default_rng(0)
    columns = {f"c{i}": random.normal(size=100) for i in range(count)}
    y = 4 + 2 * columns["c1"] - 3 * columns["c4"] + random.normal(0, 0.5, 100)
    columns |= {"copy": columns["c0"], "constant": np.full(100, 0.1)}
    best = select_columns(columns, y).best
    assert best.model.slopes == approx({"c1": 2, "c4": -3}, abs=0.15)
    assert np.sum((y - best.model(columns)) ** 2) == approx(best.rss)
    assert best.length.model_parts["columns"] == approx(2 * np.log2(count + 2))


@given(st.integers(0, 1000))
def test_each_size_has_the_subset_that_trying_them_all_finds(seed):
    random = np.random.default_rng(seed)
    design = random.normal(size=(20, 5)) @ random.normal(size=(5, 5))
    y = random.normal(size=20)
    for fit in select_columns(dict(zip("abcde", design.T, strict=True)), y).fits:
        every = [
            np.linalg.lstsq(np.c_[np.ones(20), design[:, list(subset)]], y)[1][0]
            for subset in combinations(range(5), fit.size)
        ]
        assert fit.rss == approx(min(every))
