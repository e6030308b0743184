"""Price every one-arc change to a variable's parents, counting several candidates in each pass."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf, prod

import numpy as np
from numpy.typing import ArrayLike

from linguistica_mdl.measure.arrays import Floats
from linguistica_mdl.measure.network.families import CodedTable

# Variables share a pass over the rows while they have no more joint states than this.
PACK_STATES = 256


class Pack:
    """A few variables counted as one. `spread` turns joint counts into each one's own counts."""

    def __init__(self, table: CodedTable, variables: list[int]) -> None:
        sizes = [table.sizes[variable] for variable in variables]
        self.variables, self.size = variables, prod(sizes)
        self.codes = np.ravel_multi_index([table.columns[v] for v in variables], sizes)
        self.starts = np.cumsum([0, *sizes[:-1]])
        self.spread = None
        if len(sizes) > 1:
            states = np.unravel_index(np.arange(self.size), sizes)
            self.spread = np.hstack([np.eye(n)[own] for n, own in zip(sizes, states, strict=True)])


class ArcPrices:
    """`toggle_bits(child, parents)[v]`: the change in bits when v joins or leaves the parents."""

    def __init__(self, table: CodedTable) -> None:
        self.table = table
        self.packs = [Pack(table, variables) for variables in _packed(table.sizes)]
        self.toggle_bits = cache(self._toggle_bits)
        self.family_bits = cache(self._family_bits)

    def _model_bits(self, child: int, parents: frozenset[int]) -> float:
        return sum(self.table.model_parts(child, list(parents)).values())

    def _family_bits(self, child: int, parents: frozenset[int]) -> float:
        size = self.table.sizes[child]
        cells = self.table.groups(parents) * size + self.table.columns[child]
        counts = np.bincount(cells, minlength=(cells.max() // size + 1) * size)
        data_bits = _conditional_bits(counts.reshape(-1, size, 1))[0]
        return self._model_bits(child, parents) + float(data_bits)

    def _toggle_bits(self, child: int, parents: frozenset[int]) -> Floats:
        table, size = self.table, self.table.sizes[child]
        widened = (parents | {variable} for variable in range(len(table.sizes)))
        bits: Floats = np.array([self._model_bits(child, wider) for wider in widened])
        # A family whose model alone outweighs having no parents cannot win, so it is not counted.
        bits[bits > self.family_bits(child, frozenset())] = inf
        bits[[child, *parents]] = inf
        cells = table.groups(parents) * size + table.columns[child]
        span = (cells.max() // size + 1) * size
        for pack in self.packs:
            if bits[pack.variables].min() < inf:
                counts = np.bincount(cells * pack.size + pack.codes, minlength=span * pack.size)
                counts = counts.reshape(span, -1)
                own = counts if pack.spread is None else counts @ pack.spread
                state_bits = _conditional_bits(own.reshape(span // size, size, -1))
                bits[pack.variables] += np.add.reduceat(state_bits, pack.starts)
        for parent in parents:
            bits[parent] = self.family_bits(child, parents - {parent})
        return bits - self.family_bits(child, parents)


def _conditional_bits(counts: ArrayLike) -> Floats:
    """From `counts[context, child's state, k]`, the child's multinomial bits for each k."""
    totals = np.sum(counts, axis=1, keepdims=True)
    pointer_bits = np.log2(np.maximum(totals, 1) / np.maximum(counts, 1))
    return np.asarray(np.sum(counts * pointer_bits, axis=(0, 1)))


def _packed(sizes: Sequence[int]) -> Iterator[list[int]]:
    pack: list[int] = []
    for variable in sorted(range(len(sizes)), key=sizes.__getitem__):
        if pack and prod(max(2, sizes[v]) for v in [*pack, variable]) > PACK_STATES:
            yield pack
            pack = []
        pack.append(variable)
    yield pack
