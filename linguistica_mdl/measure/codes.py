"""The code lengths that every scorer shares. All are in bits, with 0·log 0 = 0."""

from collections.abc import Iterable
from math import e, fsum, inf, lgamma, log, log1p, log2, pi

from linguistica_mdl.errors import InputError

# Makes the probabilities of the universal integer code sum to 1 (Rissanen 1983).
UNIVERSAL_CONSTANT = 2.865064


def x_log_x(x: float) -> float:
    """x·log2 x, continued to 0 at x = 0."""
    return x * log2(x) if x > 0 else 0.0


def uniform_bits(n: float) -> float:
    """Bits to name one of `n` equally likely choices; free when there is no choice."""
    return log2(n) if n > 1 else 0.0


def pointer_bits(count: float, total: float) -> float:
    """Bits to point at an item that is used `count` times out of `total`."""
    return log2(total / count)


def multinomial_bits(counts: Iterable[float]) -> float:
    """Bits for a sequence with these symbol counts, at its own symbol frequencies."""
    used = [count for count in counts if count > 0]
    total = fsum(used)
    return fsum(count * pointer_bits(count, total) for count in used)


def bernoulli_bits(ones: float, trials: float, probability: float | None = None) -> float:
    """Bits for a binary sequence at a given `probability` of a one, or else at its own rate."""
    if not 0 <= ones <= trials:
        raise InputError(f"there cannot be {ones} ones in {trials} trials")
    zeros = trials - ones
    if probability is None:
        probability = ones / trials if trials else 0.0
    if not 0 <= probability <= 1:
        raise InputError(f"a probability lies between 0 and 1, and {probability} does not")
    if probability in (0, 1):
        return inf if (zeros if probability else ones) else 0.0
    return -ones * log2(probability) - zeros * log1p(-probability) / log(2)


def gaussian_bits(n: float, variance: float) -> float:
    """Bits for `n` residuals of this variance: (n/2)·log(2πe·variance). May be negative."""
    if not variance > 0:
        raise InputError(f"a Gaussian code needs a variance above 0, not {variance}")
    return n / 2 * log2(2 * pi * e * variance)


def parameter_bits(k: float, n: float) -> float:
    """Bits for `k` parameters, each to the precision that `n` observations merit: (k/2)·log n."""
    return k / 2 * uniform_bits(n)


def subset_bits(n: int, size: int) -> float:
    """Bits to name one subset of a known size among `n` items: log binom(n, size)."""
    return (lgamma(n + 1) - lgamma(size + 1) - lgamma(n - size + 1)) / log(2)


def elias_gamma_bits(n: int) -> int:
    """Length of Elias's gamma code for a positive integer: 2·floor(log n) + 1."""
    _check_positive(n)
    return 2 * int(n).bit_length() - 1


def universal_integer_bits(n: int) -> float:
    """Rissanen's code for a positive integer: log c + log n + log log n + ... while above 0."""
    _check_positive(n)
    bits, term = log2(UNIVERSAL_CONSTANT), log2(n)
    while term > 0:
        bits, term = bits + term, log2(term)
    return bits


def _check_positive(n: int) -> None:
    if n < 1:
        raise InputError(f"the integer codes start at 1, so {n} has none; add an offset")
