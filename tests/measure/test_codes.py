from itertools import product
from math import comb, inf, lgamma, log, log2, pi

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure import codes
from linguistica_mdl.measure.criteria import aic, bic
from linguistica_mdl.measure.nml import complexity_bits, nml_length
from linguistica_mdl.measure.two_part import DescriptionLength, compression, shortest


def test_the_shortest_total_wins_and_the_first_on_a_tie():
    plain = DescriptionLength({}, {"data": 10})
    clever = DescriptionLength({"shape": 3, "scale": 1}, {"data": 2, "escapes": 0.5})
    assert (clever.model_bits, clever.data_bits, clever.total_bits) == (4, 2.5, 6.5)
    assert shortest({"plain": plain, "clever": clever, "same": clever}) == "clever"
    assert compression(clever.total_bits, plain.total_bits) == 0.35


def test_code_lengths_by_hand():
    assert [codes.uniform_bits(n) for n in (0, 1, 8)] == [0, 0, 3]
    assert [codes.elias_gamma_bits(n) for n in (1, 2, 7, 8, 80)] == [1, 3, 5, 7, 13]
    assert codes.universal_integer_bits(16) == approx(log2(2.865064) + 4 + 2 + 1)
    assert codes.multinomial_bits([2, 1, 1, 0]) == 6
    assert codes.bernoulli_bits(10, 100) == approx(46.8996, abs=1e-4)
    assert codes.bernoulli_bits(1, 3, 0.25) == approx(2 + 2 * log2(4 / 3))
    assert [codes.bernoulli_bits(ones, 3, 1) for ones in (3, 2)] == [0, inf]
    assert codes.gaussian_bits(2, 16) == approx(2 * (2 + 2.047096))
    assert codes.parameter_bits(3, 16) == 6
    assert codes.subset_bits(80, 2) == approx(log2(comb(80, 2)))
    assert bic(10, 2, 40) == approx(20 * log(2) + 2 * log(40))
    assert aic(10, 2) == approx(20 * log(2) + 4)


@given(st.integers(0, 500), st.integers(0, 500), st.floats(0, 1))
def test_no_probability_beats_a_sequences_own_rate(ones, zeros, probability):
    own = codes.bernoulli_bits(ones, ones + zeros)
    assert own == approx(codes.multinomial_bits([ones, zeros]))
    assert own <= codes.bernoulli_bits(ones, ones + zeros, probability) + 1e-9


@pytest.mark.parametrize(
    ("n", "expected"),
    [
        (1, (1.0, 1.584963, 3.321928)),
        (2, (1.321928, 2.169925, 5.022368)),
        (10, (2.220397, 3.873834, 10.957697)),
        (100, (3.723554, 6.822857, 23.030209)),
        (1000, (5.332823, 10.022788, 37.029659)),
    ],
)
def test_nml_complexity(n, expected):
    assert [complexity_bits(n, outcomes) for outcomes in (2, 3, 10)] == approx(expected, abs=1e-6)


def test_nml_is_stable_at_a_million():
    n = 10**6
    two, three = (2 ** complexity_bits(n, outcomes) for outcomes in (2, 3))
    assert two == approx((pi * n / 2) ** 0.5 + 2 / 3 + (2 * pi / n) ** 0.5 / 24, rel=1e-9)
    assert three == approx(two + n, rel=1e-9)
    asymptotic = 99 / 2 * log2(n / (2 * pi)) + 50 * log2(pi) - lgamma(50) / log(2)
    assert complexity_bits(n, 100) == approx(asymptotic, abs=0.5)


@given(st.integers(0, 5), st.integers(1, 3))
def test_nml_probabilities_sum_to_one(n, outcomes):
    lengths = [
        nml_length([sequence.count(outcome) for outcome in range(outcomes)])
        for sequence in product(range(outcomes), repeat=n)
    ]
    assert sum(2**-length.total_bits for length in lengths) == approx(1)


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (shortest, [{}], "no candidates"),
        (compression, [1, 0], "baseline above 0"),
        (codes.bernoulli_bits, [4, 3], "4 ones in 3"),
        (codes.bernoulli_bits, [1, 3, 1.5], "between 0 and 1"),
        (codes.gaussian_bits, [3, 0], "variance above 0"),
        (codes.elias_gamma_bits, [0], "start at 1"),
        (nml_length, [[1.5, 2]], "whole numbers"),
        (complexity_bits, [10**12], "10,000,000 observations"),
    ],
)
def test_what_has_no_code_length_is_refused(function, arguments, cause):
    with pytest.raises(InputError, match=cause):
        function(*arguments)
