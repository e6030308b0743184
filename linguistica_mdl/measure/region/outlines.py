"""Trace a mask's outlines as closed chains of pixels."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from linguistica_mdl.measure.arrays import Bools

Point = tuple[int, int]

# The eight neighbours as (x, y), clockwise from the east, with y pointing down.
NEIGHBOURS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def outlines(mask: Bools) -> Iterator[list[Point]]:
    """The outline of each piece, then of each hole, then of each island in a hole, and so on.

    A pixel is in the mask when an odd number of outlines hold it.
    """
    while mask.any():
        # Filling through labels takes one pass, where binary_fill_holes takes one for each layer.
        background, _ = ndimage.label(np.pad(~mask, 1, constant_values=True))
        filled = background != background[0, 0]
        pieces, _ = ndimage.label(filled, np.ones((3, 3)))
        for number, (rows, columns) in enumerate(ndimage.find_objects(pieces), start=1):
            first = columns.start + int(np.argmax(pieces[rows.start, columns] == number))
            yield [(x - 1, y - 1) for x, y in _trace(filled, (first, rows.start))]
        mask = filled[1:-1, 1:-1] & ~mask


def _trace(filled: Bools, start: Point) -> list[Point]:
    """Walk clockwise round a piece from its first pixel, until the first step comes again."""
    chain, heading = [start], 0
    while True:
        x, y = chain[-1]
        for turn in range(heading - 2, heading + 6):
            dx, dy = NEIGHBOURS[turn % 8]
            if filled[y + dy, x + dx]:
                break
        else:
            return chain
        point, heading = (x + dx, y + dy), turn
        if len(chain) > 1 and [chain[-1], point] == chain[:2]:
            return chain[:-1]
        chain.append(point)
