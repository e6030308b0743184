"""BIC and AIC, in their usual unit of twice the natural log-likelihood."""

from math import log

from linguistica_mdl.measure.codes import parameter_bits

DEVIANCE_PER_BIT = 2 * log(2)


def bic(data_bits: float, k: int, n: int) -> float:
    """−2·ln L + k·ln n, for `k` parameters and `n` observations that cost `data_bits`."""
    return DEVIANCE_PER_BIT * (data_bits + parameter_bits(k, n))


def aic(data_bits: float, k: int) -> float:
    """−2·ln L + 2k, for `k` parameters and observations that cost `data_bits`."""
    return DEVIANCE_PER_BIT * data_bits + 2 * k
