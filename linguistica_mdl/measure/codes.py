"""The code lengths that every scorer shares. All are in bits, with 0·log 0 = 0."""

from collections.abc import Iterable
from math import fsum, log2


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
