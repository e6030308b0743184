"""A lossless code for a closed chain of pixels: straight segments, and the steps that stray."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log2

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.codes import elias_gamma_bits, subset_bits, uniform_bits
from linguistica_mdl.measure.region.outlines import NEIGHBOURS, Point
from linguistica_mdl.measure.two_part import DescriptionLength


@dataclass(frozen=True)
class BoundaryCode:
    """A chain of (x, y) points in an image of `area` pixels. `vertices` are places in the chain."""

    chain: Sequence[Point]
    area: int
    vertices: Sequence[int]
    outliers: int

    @property
    def length(self) -> DescriptionLength:
        return boundary_length(len(self.chain), len(self.vertices), self.outliers, self.area)

    @property
    def outlier_points(self) -> list[Point]:
        """Where each step that strays from its segment lands."""
        return [
            segment[place]
            for segment in _segments(self.chain, self.vertices)
            for place in stray_steps(segment) or ()
        ]

    @property
    def chain_code_bits(self) -> float:
        """The plain code to compare with: a start, a length and 3 bits a step."""
        steps = len(self.chain)
        return uniform_bits(self.area) + elias_gamma_bits(steps) + 3 * steps


def boundary_length(steps: int, vertices: int, outliers: int, area: int) -> DescriptionLength:
    """γ(k) + k·log area + γ(n) + log(n + 1) + log binom(n, m) + m·log 7.

    That is for n steps, k vertices and m outliers. A lone pixel is its one vertex and no more.
    """
    model = {"vertices": elias_gamma_bits(vertices) + vertices * uniform_bits(area)}
    which_bits = uniform_bits(steps + 1) + subset_bits(steps, outliers)
    step_bits = elias_gamma_bits(steps) + which_bits + outliers * log2(7)
    return DescriptionLength(model, {"steps": step_bits if steps > 1 else 0.0})


def code_with_vertices(chain: Sequence[Point], vertices: Sequence[int], area: int) -> BoundaryCode:
    """Code a chain with the vertices that you choose."""
    check_chain(chain)
    places = sorted(set(vertices))
    if len(places) < 2 or places[0] < 0 or places[-1] >= len(chain):
        raise InputError(f"give at least two vertices, as places from 0 to {len(chain) - 1}")
    outliers = 0
    for segment in _segments(chain, places):
        strays = stray_steps(segment)
        if strays is None:
            raise InputError(
                f"the chain passes {segment[-1]} before its vertex there; add a vertex"
            )
        outliers += len(strays)
    return BoundaryCode(chain, area, places, outliers)


def _segments(chain: Sequence[Point], vertices: Sequence[int]) -> Iterator[list[Point]]:
    """The points from each vertex to the next, both included."""
    twice = [*chain, *chain]
    for start, end in pairwise([*vertices, vertices[0] + len(chain)]):
        yield twice[start : end + 1]


def check_chain(chain: Sequence[Point]) -> None:
    if not len(chain):
        raise InputError("a boundary needs at least one point")
    for (x, y), (next_x, next_y) in pairwise([*chain, chain[0]]):
        if len(chain) > 1 and (next_x - x, next_y - y) not in NEIGHBOURS:
            raise InputError(f"the chain jumps from ({x}, {y}) to ({next_x}, {next_y})")


def stray_steps(points: Sequence[Point]) -> list[int] | None:
    """The places of the points that differ from what the segment between the two ends predicts.

    The prediction moves one pixel toward the end along the longer axis, and at most one toward the
    segment on the other. None if the end is met early, where a decoder would turn too soon.
    """
    (x0, y0), (x1, y1) = points[0], points[-1]
    if abs(y1 - y0) > abs(x1 - x0):
        return stray_steps([(y, x) for x, y in points])
    run, rise, strays = x1 - x0, y1 - y0, []
    for place, ((x, y), (next_x, next_y)) in enumerate(pairwise(points), 1):
        if (x == x1 and y == y1) or not run:
            return None
        x += 1 if x < x1 else -1 if x > x1 else 0
        on_segment = y0 + (2 * rise * (x - x0) + run) // (2 * run)
        y += 1 if y < on_segment else -1 if y > on_segment else 0
        if x != next_x or y != next_y:
            strays.append(place)
    return strays
