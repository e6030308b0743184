"""Search for the vertices that make a boundary's code short."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise, starmap
from math import hypot, inf

from linguistica_mdl.measure.region.boundary import (
    BoundaryCode,
    boundary_length,
    check_chain,
    stray_steps,
)
from linguistica_mdl.measure.region.outlines import Point

# How far along the chain a vertex may move in one try.
SHIFTS = (-1, 1, -2, 2, -4, 4, -8, 8)
# How many vertices in a row may be dropped in one try: a small bump has up to four.
MAX_RUN = 4


def code_boundary(chain: Sequence[Point], area: int) -> BoundaryCode:
    """Propose vertices by the chord test, then drop or move them while the bits fall."""
    chain = [(int(x), int(y)) for x, y in chain]
    check_chain(chain)
    n, twice = len(chain), chain * 2
    if n == 1:
        return BoundaryCode(chain, area, [0], 0)

    @cache
    def strays(start: int, end: int) -> int:
        """More than n where the segment cannot be decoded."""
        found = stray_steps(twice[start : start + (end - start) % n + 1])
        return 2 * n if found is None else len(found)

    @cache
    def bits(vertices: int, outliers: int) -> float:
        if vertices < 2 or outliers > n:
            return inf
        return boundary_length(n, vertices, outliers, area).total_bits

    def path_strays(*places: int) -> int:
        return sum(starmap(strays, pairwise(places)))

    ring = deque(sorted(_proposals([*chain, chain[0]])))
    outliers, idle = path_strays(*ring, ring[0]), 0
    while idle < len(ring):
        options = [(bits(len(ring), outliers), 0, list[int](), outliers)]
        for width in range(1, min(MAX_RUN + 1, len(ring))):
            before, run, after = ring[-1], list(islice(ring, width)), ring[width]
            others = outliers - path_strays(before, *run, after)
            span = (after - before) % n or n
            moved = [(run[0] + shift) % n for shift in SHIFTS if width == 1]
            for new in [[], *([place] for place in moved if 0 < (place - before) % n < span)]:
                strayed = others + path_strays(before, *new, after)
                options.append((bits(len(ring) - width + len(new), strayed), width, new, strayed))
        _, width, new, outliers = min(options)
        for _ in range(width):
            ring.popleft()
        ring.extendleft(new)
        ring.rotate(-1)
        idle = 0 if width else idle + 1
    return BoundaryCode(chain, area, sorted(ring), outliers)


def _proposals(points: Sequence[Point]) -> Iterator[int]:
    """Split each segment at its farthest point until all lie within a pixel of their segment."""
    pending = [(0, len(points) - 1)]
    while pending:
        start, end = pending.pop()
        segment = points[start : end + 1]
        distances = _distances(segment)
        farthest = max(distances)
        if farthest > 1:
            split = distances.index(farthest)
        elif stray_steps(segment) is None:
            split = len(segment) // 2
        else:
            yield start
            continue
        pending += [(start, start + split), (start + split, end)]


def _distances(points: Sequence[Point]) -> list[float]:
    """Each point's chessboard distance from the line through the two ends."""
    (x0, y0), (x1, y1) = points[0], points[-1]
    run, rise = x1 - x0, y1 - y0
    if not run and not rise:
        return [hypot(x - x0, y - y0) for x, y in points]
    return [abs(rise * (x - x0) - run * (y - y0)) / (abs(run) + abs(rise)) for x, y in points]
