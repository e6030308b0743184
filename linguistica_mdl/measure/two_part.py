"""The two-part description length: the bits of a model, and of the data given that model."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum
from typing import TypeVar

from linguistica_mdl.errors import InputError

Name = TypeVar("Name")


@dataclass(frozen=True)
class DescriptionLength:
    """A code length in bits, itemised into named model parts and data parts."""

    model_parts: Mapping[str, float]
    data_parts: Mapping[str, float]

    @property
    def model_bits(self) -> float:
        return fsum(self.model_parts.values())

    @property
    def data_bits(self) -> float:
        return fsum(self.data_parts.values())

    @property
    def total_bits(self) -> float:
        return self.model_bits + self.data_bits


def shortest(candidates: Mapping[Name, DescriptionLength]) -> Name:
    """The name of the candidate with the fewest total bits; the first one on a tie."""
    if not candidates:
        raise InputError("there are no candidates to choose from")
    return min(candidates, key=lambda name: candidates[name].total_bits)


def compression(bits: float, baseline_bits: float) -> float:
    """The share of the baseline's bits that a code saves; negative when it is longer."""
    if baseline_bits <= 0:
        raise InputError(f"compression needs a baseline above 0 bits, not {baseline_bits:g}")
    return (baseline_bits - bits) / baseline_bits
