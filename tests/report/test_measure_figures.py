import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays

from linguistica_mdl.measure.network.scores import RowScores
from linguistica_mdl.measure.region.boundary import code_with_vertices
from linguistica_mdl.measure.region.outlines import outlines
from linguistica_mdl.measure.region.score import score_region
from linguistica_mdl.measure.region.vertices import code_boundary
from linguistica_mdl.measure.regression.polynomial import select_degree
from linguistica_mdl.report.measure import network, region, regression


def test_the_two_log_losses_share_their_bins_and_scales():
    figure = network.draw(RowScores(np.array([1.1, 1.1, 9.1]), np.array([5.1, 5.1, 20.0])))
    connected, unconnected = (axes for axes in figure.axes if "Log-loss" in axes.get_title())
    bars = [
        {bar.get_x(): bar.get_height() for bar in axes.patches if bar.get_height()}
        for axes in (connected, unconnected)
    ]
    assert bars == [{1.0: 2, 9.0: 1}, {5.0: 2, 19.5: 1}]
    assert connected.axis() == unconnected.axis()


def test_a_round_region_is_drawn_with_its_whole_outline_and_outliers():
    mask = np.hypot(*np.mgrid[-20:20, -20:20]) < 9.5
    score = score_region(100 * mask, mask)
    [code], panel = score.boundaries, region.draw(score).axes[0]
    [outline] = panel.collections[0].get_segments()
    assert list(map(tuple, outline)) == [*code.chain, code.chain[0]]
    [marks] = (line for line in panel.lines if "outliers" in line.get_label())
    assert list(map(tuple, marks.get_xydata())) == code.outlier_points != []


def test_the_outliers_of_a_detour_are_the_steps_that_leave_the_edge():
    mask = np.zeros((64, 64), dtype=bool)
    mask[10:31, 10:31] = mask[9, 19:22] = mask[8, 20] = True
    [chain] = outlines(mask)
    corners = [chain.index((x, y)) for x in (10, 30) for y in (10, 30)]
    code = code_with_vertices(chain, corners, mask.size)
    assert code.outlier_points == [(19, 9), (20, 8)]


@given(arrays(bool, (7, 7)))
def test_every_outlier_that_is_paid_for_is_a_point_of_its_outline(mask):
    for chain in outlines(mask):
        code = code_boundary(chain, mask.size)
        assert len(code.outlier_points) == code.outliers
        assert set(code.outlier_points) <= set(chain)


@pytest.mark.parametrize("degree", [0, 5])
def test_no_legend_covers_a_regression_panel(degree):
    x = np.linspace(-2, 2, 40)
    y = x**degree + np.random.default_rng(0).normal(0, 0.1, 40)
    figure = regression.draw(select_degree(x, y), {"x": x}, "y", y)
    figure.draw_without_rendering()
    legends = [axes.get_legend().get_window_extent() for axes in figure.axes if axes.get_legend()]
    assert len(legends) == 4
    panels = [axes.bbox.padded(-1) for axes in figure.axes]
    titles = [axes.title.get_window_extent() for axes in figure.axes if axes.get_title()]
    assert [legend.count_overlaps(panels + titles) for legend in legends] == [0] * 4
