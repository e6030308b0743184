"""How much each word counts in the description length."""

from collections.abc import Mapping
from math import frexp, fsum, log2

_EXACT_BITS = 50  # A float holds 53; the rest is room for the tokens of complex stems.


def word_weights(counts: Mapping[str, float], mode: str) -> Mapping[str, float]:
    """1 for `types`, log2(1 + count) for `log`, and the count itself for `tokens`.

    Fractions are rounded to a common power of two, so that every sum of weights is exact and a
    running count returns to zero when its last word leaves.
    """
    if mode == "types":
        return dict.fromkeys(counts, 1)
    weights = [log2(1 + count) if mode == "log" else count for count in counts.values()]
    if all(weight and weight % 1 == 0 for weight in weights):
        return dict(zip(counts, map(int, weights), strict=True))
    grain = 2.0 ** (frexp(fsum(weights) + len(weights))[1] - _EXACT_BITS)
    rounded = (max(1, round(weight / grain)) * grain for weight in weights)
    return dict(zip(counts, rounded, strict=True))
