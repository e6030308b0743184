"""Count and price a family: one variable given its parents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.measure.codes import parameter_bits, uniform_bits
from linguistica_mdl.measure.two_part import DescriptionLength

Codes = NDArray[np.integer[Any]]


def joined(high: Codes, low: Codes, size: int, bound: int) -> Codes:
    """high·size + low, in the narrowest type that holds `bound`, since narrow is fast."""
    codes: Codes = high.astype(np.min_scalar_type(-bound - 1))
    codes *= size
    codes += low
    return codes


@dataclass(frozen=True, eq=False)
class CodedTable:
    """`columns[variable][row]` is a state number, below `sizes[variable]`."""

    columns: Sequence[Codes]
    sizes: Sequence[int]

    @property
    def rows(self) -> int:
        return len(self.columns[0])

    def groups(self, variables: Iterable[int]) -> Codes:
        """Number the rows, giving one number to those that agree on all of `variables`."""
        groups: Codes = np.zeros(self.rows, dtype=np.uint8)
        bound = 1
        for variable in variables:
            bound *= self.sizes[variable]
            groups = joined(groups, self.columns[variable], self.sizes[variable], bound)
            if bound > self.rows:
                seen, groups = np.unique(groups, return_inverse=True)
                bound = len(seen)
        return groups

    def model_parts(self, child: int, parents: Sequence[int]) -> dict[str, float]:
        """Name each parent, and state each free probability in (1/2)·log(rows) bits."""
        free = (self.sizes[child] - 1) * prod(self.sizes[parent] for parent in parents)
        return {
            "arcs": len(parents) * uniform_bits(len(self.sizes)),
            "probabilities": parameter_bits(free, self.rows),
        }

    def length(self, parents: Sequence[Sequence[int]], data_bits: float) -> DescriptionLength:
        """The whole network's length, from each variable's parents."""
        families = [self.model_parts(child, own) for child, own in enumerate(parents)]
        model = {part: sum(family[part] for family in families) for part in families[0]}
        return DescriptionLength(model, {"rows": data_bits})
