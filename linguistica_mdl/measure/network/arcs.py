"""Price every one-arc change to a variable's parents, counting several candidates in each pass."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf, prod

import numpy as np
from numpy.typing import ArrayLike

from linguistica_mdl.measure.arrays import Floats
from linguistica_mdl.measure.network.families import CodedTable, Codes, joined

# Variables share a pass over the rows while they have no more joint states than this.
PACK_STATES = 1024


class Pack:
    """A few variables counted as one. `spread` turns joint counts into each one's own counts."""

    def __init__(self, table: CodedTable, variables: list[int]) -> None:
        sizes = [table.sizes[variable] for variable in variables]
        self.variables, self.size = variables, prod(sizes)
        codes = np.ravel_multi_index([table.columns[v] for v in variables], sizes)
        self.codes = codes.astype(np.min_scalar_type(self.size))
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
        self.known_bits: dict[tuple[int, frozenset[int]], float] = {}

    def _model_bits(self, child: int, parents: frozenset[int]) -> float:
        return sum(self.table.model_parts(child, list(parents)).values())

    def _cells(self, child: int, parents: frozenset[int]) -> tuple[Codes, int]:
        """Each row's cell in a table of contexts by the child's states, and the number of cells."""
        contexts, size = self.table.groups(parents), self.table.sizes[child]
        span = (int(contexts.max()) + 1) * size
        return joined(contexts, self.table.columns[child], size, span), span

    def _family_bits(self, child: int, parents: frozenset[int]) -> float:
        if (child, parents) not in self.known_bits:
            cells, span = self._cells(child, parents)
            counts = np.bincount(cells, minlength=span).reshape(-1, self.table.sizes[child], 1)
            data_bits = float(_conditional_bits(counts)[0])
            self.known_bits[child, parents] = self._model_bits(child, parents) + data_bits
        return self.known_bits[child, parents]

    def _toggle_bits(self, child: int, parents: frozenset[int]) -> Floats:
        size = self.table.sizes[child]
        widened = [parents | {variable} for variable in range(len(self.table.sizes))]
        bits: Floats = np.array([self._model_bits(child, wider) for wider in widened])
        # A family whose model alone outweighs having no parents cannot win, so it is not counted.
        bits[bits > self._family_bits(child, frozenset())] = inf
        bits[[child, *parents]] = inf
        cells, span = self._cells(child, parents)
        for pack in self.packs:
            wanted = [variable for variable in pack.variables if bits[variable] < inf]
            if span * pack.size > self.table.rows:  # The joint counts would be mostly empty.
                bits[wanted] = [self._family_bits(child, widened[v]) for v in wanted]
            elif wanted:
                keys = joined(cells, pack.codes, pack.size, span * pack.size)
                counts = np.bincount(keys, minlength=span * pack.size).reshape(span, -1)
                own = counts if pack.spread is None else counts @ pack.spread
                state_bits = _conditional_bits(own.reshape(span // size, size, -1))
                bits[pack.variables] += np.add.reduceat(state_bits, pack.starts)
        for variable in np.flatnonzero(bits < inf):
            self.known_bits.setdefault((child, widened[variable]), bits[variable])
        for parent in parents:
            bits[parent] = self._family_bits(child, parents - {parent})
        return bits - self._family_bits(child, parents)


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
