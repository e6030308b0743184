from math import isfinite

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pytest import approx
from scipy import ndimage

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.region.boundary import code_with_vertices
from linguistica_mdl.measure.region.intensity import intensity_length
from linguistica_mdl.measure.region.outlines import outlines
from linguistica_mdl.measure.region.score import score_region
from linguistica_mdl.measure.region.vertices import code_boundary

Y, X = np.mgrid[:64, :64]
SQUARE = (abs(X - 20) <= 10) & (abs(Y - 20) <= 10)
DETOUR = SQUARE | (abs(X - 20) + abs(Y - 10) <= 2)
CORNERS = [(10, 10), (30, 10), (30, 30), (10, 30)]

masks = arrays(bool, (7, 8), elements=st.booleans(), fill=st.nothing())


def noisy(mask):
    clean = np.where(mask, 140 + X - Y / 2, 70)
    return np.rint(clean + np.random.default_rng(0).normal(0, 4, mask.shape))


def test_the_reference_intensity_code():
    length = intensity_length(pixels=100, outliers=10, sigma=4, surface_bits=24)
    assert list(length.data_parts.values()) == approx([364.2386, 80, 46.8996], abs=1e-4)
    assert length.total_bits == approx(515.1382, abs=1e-4)


@pytest.mark.parametrize(
    ("mask", "vertices", "outliers", "bits"),
    [
        (SQUARE, CORNERS, 0, 72.3399),
        (DETOUR, CORNERS, 2, 89.5803),
        (DETOUR, [*CORNERS, (18, 10), (20, 8), (22, 10)], 0, 108.3399),
    ],
)
def test_the_reference_boundaries(mask, vertices, outliers, bits):
    [chain] = outlines(mask)
    code = code_with_vertices(chain, [chain.index(point) for point in vertices], 64 * 64)
    assert (code.outliers, code.length.total_bits) == approx((outliers, bits), abs=1e-4)
    assert code.chain_code_bits == 265


@pytest.mark.parametrize(("mask", "bits"), [(SQUARE, 72.3399), (DETOUR, 89.5803)])
def test_the_search_finds_the_four_corners(mask, bits):
    assert score_region(noisy(mask), mask).boundary_bits == approx(bits, abs=1e-4)


@given(masks)
def test_the_outlines_rebuild_the_mask(mask):
    rebuilt = np.zeros_like(mask)
    for chain in outlines(mask):
        drawn = np.zeros_like(mask)
        drawn[*np.array(chain).T[::-1]] = True
        rebuilt ^= ndimage.binary_fill_holes(drawn)
    assert (rebuilt == mask).all()


@given(masks)
def test_the_searchs_running_count_equals_a_recount(mask):
    for chain in outlines(mask):
        code = code_boundary(chain, mask.size)
        assert isfinite(code.length.total_bits)
        if len(chain) > 1:
            assert code == code_with_vertices(chain, code.vertices, mask.size)


@pytest.mark.parametrize("share", [0, 0.05, 0.35])
def test_the_plane_the_noise_and_the_outliers_are_found(share):
    spoilt = np.random.default_rng(1).random(SQUARE.shape) < share
    code = score_region(np.where(spoilt, 250, noisy(SQUARE)), SQUARE).intensity
    assert (code.degree, code.sigma) == approx((1, 4), abs=0.4)
    assert (code.outliers == spoilt[SQUARE]).all()


@pytest.mark.parametrize("shift", [(0, 1), (-1, 0), (3, 3), (8, -5)])
def test_the_true_region_costs_less_than_a_shifted_one(shift):
    true = score_region(noisy(SQUARE), SQUARE)
    shifted = score_region(noisy(SQUARE), np.roll(SQUARE, shift, (0, 1)))
    assert true.length.total_bits < shifted.length.total_bits < true.raw_bits
    assert true.image_bits < shifted.image_bits


def test_a_flat_region_and_a_lone_pixel_cost_a_little_more_than_nothing():
    flat = np.full((64, 64), 9)
    assert score_region(flat, SQUARE).intensity.length.total_bits == approx(8 + 441 * 0.25461, 1e-4)
    assert score_region(flat, (X == 3) & (Y == 3)).boundary_bits == 13
    assert score_region(flat, np.ones((64, 64))).background is None


def test_fractions_stand_for_grey_levels_and_wide_ranges_deepen_the_pixels():
    image = noisy(SQUARE)
    assert score_region(image / 255, SQUARE * 255).length == score_region(image, SQUARE).length
    assert score_region(image * 257, SQUARE).depth == 15


@pytest.mark.parametrize(
    ("image", "mask", "cause"),
    [
        (X, SQUARE[:20], "must match"),
        (X, X * 0, "no region"),
        (X, X, "64 different values"),
        (np.where(SQUARE, np.nan, 1), SQUARE, r"image\[10, 10\] is missing"),
        (X / 20 - 1, SQUARE, "not grey levels"),
    ],
)
def test_unusable_images_are_refused(image, mask, cause):
    with pytest.raises(InputError, match=cause):
        score_region(image, mask)
