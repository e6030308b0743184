"""Score a region of an image: its boundary, its intensities and the rest of the image."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Bools, Floats, finite_floats
from linguistica_mdl.measure.region.boundary import BoundaryCode
from linguistica_mdl.measure.region.intensity import IntensityCode, code_intensities
from linguistica_mdl.measure.region.outlines import outlines
from linguistica_mdl.measure.region.vertices import code_boundary
from linguistica_mdl.measure.two_part import DescriptionLength

MAX_PIXELS = 25_000_000
MAX_LEVEL = 2**32
# Fractions that all stay below this are on some other scale, and rounding would ruin them.
MIN_BRIGHTEST = 16


@dataclass(frozen=True, eq=False)
class RegionScore:
    """The codes of a region, and of the `background` outside it if there is any."""

    levels: Floats
    mask: Bools
    depth: int
    boundaries: Sequence[BoundaryCode]
    intensity: IntensityCode
    background: IntensityCode | None

    @property
    def boundary_bits(self) -> float:
        return sum(code.length.total_bits for code in self.boundaries)

    @property
    def length(self) -> DescriptionLength:
        """The region alone. Its boundary and its surface are the model."""
        inside = self.intensity.length
        model = {"boundary": self.boundary_bits, **inside.model_parts}
        return DescriptionLength(model, inside.data_parts)

    @property
    def raw_bits(self) -> int:
        """The region's pixels, uncoded."""
        return self.depth * int(self.mask.sum())

    @property
    def image_bits(self) -> float:
        """The region and its background: the figure that compares masks of different sizes."""
        outside_bits = self.background.length.total_bits if self.background else 0.0
        return self.length.total_bits + outside_bits


def score_region(image: ArrayLike, mask: ArrayLike) -> RegionScore:
    """Score the pixels of a grey image where a two-valued mask of the same shape is higher."""
    check_size(np.size(image))
    inside = _inside(finite_floats(mask, "the mask", 2))
    if inside.shape != np.shape(image)[:2]:
        raise InputError(
            f"the image has shape {np.shape(image)} and the mask {inside.shape}; they must match"
        )
    levels = _grey_levels(finite_floats(image, "the image", 2))
    depth = max(8, int(np.ptp(levels)).bit_length())
    return RegionScore(
        levels,
        inside,
        depth,
        [code_boundary(chain, inside.size) for chain in outlines(inside)],
        code_intensities(levels, inside, depth),
        None if inside.all() else code_intensities(levels, ~inside, depth),
    )


def check_size(pixels: int) -> None:
    if pixels > MAX_PIXELS:
        raise InputError(f"the image has more than {MAX_PIXELS:,} pixels; crop it")


def _inside(mask: Floats) -> Bools:
    if not mask.any():
        raise InputError("the mask is 0 everywhere, so it marks no region")
    inside: Bools = mask == mask.max()
    if not (inside | (mask == mask.min())).all():
        raise InputError(
            f"the mask has {len(np.unique(mask))} different values; give it two, the higher one"
            " inside the region, and save it without smoothing"
        )
    return inside


def _grey_levels(image: Floats) -> Floats:
    """Whole grey levels. Fractions from 0 to 1 stand for 0 to 255."""
    low, high = image.min(), image.max()
    fractional = (image % 1).any()
    if fractional and low >= 0 and high <= 1:
        return np.rint(image * 255)
    brightest = max(-low, high)
    if (fractional and brightest < MIN_BRIGHTEST) or brightest > MAX_LEVEL:
        raise InputError(
            f"the image runs from {low:g} to {high:g}, which are not grey levels;"
            " scale it to run from 0 to 1, or from 0 to 255"
        )
    return np.rint(image)
