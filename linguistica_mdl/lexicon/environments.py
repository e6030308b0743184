"""What in a host's letters may choose among a morpheme's allomorphs, and the bits of that choice.

An environment sorts hosts into cells, such as one for each last vowel. Each cell lists the
allomorphs that occur in it, so a finer environment has to earn its longer table.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from linguistica_mdl.lexicon.vowels import Edge
from linguistica_mdl.measure.codes import multinomial_bits, parameter_bits, uniform_bits

VOWEL, CONSONANT = "a vowel", "a consonant"

END_FLAG_BITS = 1.0
"""Each allomorph in a cell's list says whether another follows."""

_REMEMBERED_CELLS = 1 << 12

Cell = tuple[str, str]
"""What an environment tells of the host's vowel, and of the letter at its edge; either is empty."""

Environment = Callable[[Edge], Cell]

Uses = Mapping[str, Mapping[Edge, int]]
"""For each allomorph, how many of its hosts have each edge."""


def _letter_class(edge: Edge) -> str:
    return VOWEL if edge.letter == edge.vowel else CONSONANT


ENVIRONMENTS: tuple[Environment, ...] = (
    lambda edge: ("", ""),
    lambda edge: ("", _letter_class(edge)),
    lambda edge: (edge.vowel, ""),
    lambda edge: (edge.harmonic, ""),
    lambda edge: ("", edge.letter),
    lambda edge: (edge.vowel, _letter_class(edge)),
    lambda edge: (edge.harmonic, _letter_class(edge)),
    lambda edge: (edge.vowel, edge.letter),
)
"""The coarser first. The very first says nothing of the host."""


class Condition(NamedTuple):
    """The uses of each allomorph in each cell of an environment, and the bits of them all."""

    bits: float
    environment: Environment
    cells: dict[Cell, dict[str, int]]


def listing_bits(uses: Uses) -> float:
    """Name one of the allomorphs in a cell's list."""
    return uniform_bits(len(uses)) + END_FLAG_BITS


def condition(uses: Uses, environment: Environment) -> Condition:
    """A cell with n uses of m of the k allomorphs costs m·(log k + 1) + (m - 1)/2·log n + n·H."""
    cells: dict[Cell, dict[str, int]] = {}
    for allomorph, edges in uses.items():
        for edge, count in edges.items():
            row = cells.setdefault(environment(edge), {})
            row[allomorph] = row.get(allomorph, 0) + count
    entry_bits = listing_bits(uses)
    return Condition(
        fsum(_cell_bits(row, entry_bits) for row in cells.values()), environment, cells
    )


def shifted_bits(old: Condition, changes: Iterable[tuple[str, Edge, int]], uses: Uses) -> float:
    """A condition's bits after a few uses come or go, where the same allomorphs remain."""
    rows: dict[Cell, dict[str, int]] = {}
    for allomorph, edge, times in changes:
        cell = old.environment(edge)
        if cell not in rows:
            rows[cell] = dict(old.cells.get(cell, {}))
        if count := times + rows[cell].pop(allomorph, 0):
            rows[cell][allomorph] = count
    bits, entry_bits = old.bits, listing_bits(uses)
    for cell, row in rows.items():
        bits += _cell_bits(row, entry_bits) - _cell_bits(old.cells.get(cell, {}), entry_bits)
    return bits


def _cell_bits(row: Mapping[str, int], entry_bits: float) -> float:
    return len(row) * entry_bits + (_choice_bits(*row.values()) if len(row) > 1 else 0)


@lru_cache(_REMEMBERED_CELLS)
def _choice_bits(*counts: int) -> float:
    return parameter_bits(len(counts) - 1, sum(counts)) + multinomial_bits(counts)


def best_condition(uses: Uses) -> Condition:
    """The condition of fewest bits, and the coarser of two that tie."""
    return min((condition(uses, each) for each in ENVIRONMENTS), key=lambda found: found.bits)


def allomorph_bits(uses: Uses) -> float:
    """Name the best environment and give its cells. One allomorph leaves nothing to say."""
    return uniform_bits(len(ENVIRONMENTS)) + best_condition(uses).bits if len(uses) > 1 else 0.0
