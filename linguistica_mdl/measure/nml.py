"""Exact normalised maximum likelihood (NML) for Bernoulli and multinomial data."""

from collections.abc import Sequence

import numpy as np

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.codes import multinomial_bits
from linguistica_mdl.measure.two_part import DescriptionLength

MAX_OBSERVATIONS = 10_000_000


def complexity_bits(n: int, outcomes: int = 2) -> float:
    """log C(K, n), the NML normaliser of `n` draws from K outcomes; K = 2 is Bernoulli.

    C(K, n) = Σ_j t_j for j = 0..n, where t_0 = 1 and t_(j+1)/t_j = (1 − j/n)·(K − 1 + j)/(j + 1).
    Every term is positive and is kept as a logarithm, so nothing cancels or overflows.
    """
    if not 0 <= n <= MAX_OBSERVATIONS or outcomes < 1:
        raise InputError(
            f"NML needs 0 to {MAX_OBSERVATIONS:,} observations and at least one outcome,"
            f" not {n:,} and {outcomes}"
        )
    if n == 0 or outcomes == 1:
        return 0.0
    j = np.arange(n, dtype=np.float64)
    log_terms = np.cumsum(np.log2((1 - j / n) * (outcomes - 1 + j) / (j + 1)))
    return float(np.logaddexp2.reduce(log_terms, initial=0.0))


def nml_length(counts: Sequence[int]) -> DescriptionLength:
    """The NML code of a sequence, from a count for each possible outcome, zeros included."""
    if not all(count >= 0 and count % 1 == 0 for count in counts):
        raise InputError("NML needs counts that are whole numbers, 0 or more")
    return DescriptionLength(
        {"complexity": complexity_bits(int(sum(counts)), len(counts))},
        {"sequence": multinomial_bits(counts)},
    )
