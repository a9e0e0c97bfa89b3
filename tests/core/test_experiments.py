"""The constant-time shortcuts give what refitting every row gives."""

from dataclasses import astuple, replace

import numpy as np
import pytest
from pytest import approx

from regression_core import outlier, simulate
from regression_core.bend import residuals_bend
from regression_core.cloud import Cloud
from regression_core.dataset import five_people
from regression_core.fit import Undefined, fit
from regression_core.influence import left_out_misses, leverage, line_without
from regression_core.sampling import sample
from regression_core.staging import Staging
from regression_core.standard import standard_scores
from tests.shapes_of_data import SHAPES, generated, typed

SEEDS = range(8)


def cloud_for(seed):
    data = generated(4 + 3 * seed, slope=seed - 3, seed=seed)
    return Cloud.of(data.x, data.y)


def assert_fit_is_its_own(cloud):
    assert astuple(cloud.fit) == approx(astuple(fit(cloud.x, cloud.y)), abs=1e-9)


def test_the_five_people():
    data = five_people()
    result = fit(data.x, data.y)
    assert leverage(result, data.x) == approx([0.6, 0.3, 0.2, 0.3, 0.6])
    assert fit(standard_scores(data.x), standard_scores(data.y)).slope == approx(result.r)
    half, none = (Cloud.of(data.x, data.y).squeezed(t).fit for t in (0.5, 0))
    assert (half.slope, half.rss) == (1.6, 16)
    assert (none.slope, none.rss) == (Undefined.CONSTANT_X, 176)


@pytest.mark.parametrize("seed", SEEDS)
def test_changed_clouds_carry_their_true_fit(seed):
    cloud = cloud_for(seed)
    for changed in (
        cloud.dragged(seed, 7.5 - 2 * seed),
        cloud.squeezed(seed / 8),
        cloud.with_correlation(seed / 4 - 1),
        replace(cloud, x=cloud.y, y=cloud.x, fit=cloud.fit.swapped),
    ):
        assert_fit_is_its_own(changed)


@pytest.mark.parametrize("seed", SEEDS)
def test_leaving_one_out_matches_refitting(seed):
    cloud = cloud_for(seed)
    for row, miss in enumerate(left_out_misses(cloud.fit, cloud.x, cloud.y)):
        rest = fit(np.delete(cloud.x, row), np.delete(cloud.y, row)).line
        assert miss == approx(rest.misses(*cloud.point(row)))
        assert line_without(cloud.fit, *cloud.point(row)).at(cloud.x) == approx(rest.at(cloud.x))


@pytest.mark.parametrize("shape", ["two rows", "one lone x"])
def test_a_row_that_decides_the_slope_cannot_be_left_out(shape):
    assert Staging(SHAPES[shape]).left_out_rss is None


@pytest.mark.parametrize("factor", [1, 0.6, 0.2, 0])
@pytest.mark.parametrize("shape", ["five people", "falling", "huge"])
def test_a_contour_joins_lines_of_one_score(shape, factor):
    staging = Staging(SHAPES[shape])
    cloud = staging.cloud.squeezed(factor)
    surface = replace(staging.trough, fit=cloud.fit)
    corners = surface.contour(0.8)
    inside = corners[np.abs(corners[:, 0]) < 1 - 1e-9]
    scores = [np.sum(cloud.misses(surface.line(u, v)) ** 2) for u, v in inside]
    assert len(scores) > 50
    assert scores == approx([surface.scores.at(0.8)] * len(scores))


def test_bundles_add_up_to_all_the_rows():
    staging = Staging(SHAPES["a thousand rows"])
    bundles, line = staging.bundles(7), staging.raised
    assert bundles.scores(line).sum() == approx(staging.fit.rss_of(line))
    assert bundles.residual_sums(line).sum() == approx(staging.fit.residual_sum_of(line))


def test_a_sample_keeps_the_extremes():
    x, y = np.random.default_rng(1).standard_normal((2, 5000))
    rows = sample(50, x, y)
    assert len(set(rows)) == 50
    assert {x.argmin(), x.argmax(), y.argmin(), y.argmax()} <= set(rows)


def test_the_stalks_of_a_crowd_do_not_bunch_where_its_dots_do():
    staging = Staging(SHAPES["skewed millions"])
    cloud, left = staging.cloud, staging.x_span.at(0.05)
    assert np.mean(cloud.x[cloud.marked] < left) < 0.2 < 0.7 < np.mean(cloud.x < left)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rectangles_of_a_crowd_are_typical_of_it(seed):
    # Most rows fall, but the few at either end of x rise.
    random = np.random.default_rng(seed)
    middle, ends = random.normal(0, 1, 300), np.linspace(2.5, 5, 12) * [[-1], [1]]
    x = np.append(middle, ends)
    y = np.append(-middle, ends / 2) + random.normal(0, 0.3, len(x))
    staging = Staging(typed(x, y))
    products = (x - x.mean()) * (y - y.mean())
    assert products[staging.cloud.marked].sum() > 0 > staging.fit.sxy
    assert products[staging.other_rectangles].mean() == approx(products.mean(), abs=0.2)


def test_added_scatter_is_not_a_deeper_bend():
    staging = Staging(SHAPES["curved"])
    weak = staging.cloud.with_correlation(0.45)
    assert_fit_is_its_own(weak)
    assert staging.bends and not residuals_bend(weak.fit, weak.x, weak.y)


def test_straight_data_are_seldom_said_to_bend():
    bent = [Staging(generated(8 + seed % 20, seed=seed)).bends for seed in range(300)]
    assert sum(bent) <= 3


@pytest.mark.parametrize("shape", ["five people", "three rows", "falling", "two-valued x"])
def test_deleting_starts_with_the_outlier_and_ends_on_a_perfect_fit(shape):
    drag = outlier.experiment(Staging(SHAPES[shape])).end
    purge = outlier.purge(drag)
    assert purge.deleted[0] == drag.index
    assert sorted([*purge.kept, *purge.deleted]) == list(range(len(drag.cloud.x)))
    assert drag.cloud.misses(purge.lines[-1])[purge.kept] == approx([0, 0])


@pytest.mark.parametrize(
    "y",
    [
        [0, 9, 15, 2, 17, 77, 19],  # the last is low, and would be dragged up through the line
        [-3, 1, 0, 2, 1, 0, -3],  # so would both ends
    ],
)
def test_the_dragged_points_square_swells(y):
    drag = outlier.experiment(Staging(typed(range(7), y))).end
    before, after = drag.cloud.misses(drag.before), drag.at(1).misses(drag.after)
    assert drag.index in (0, 6)
    assert after[drag.index] ** 2 > 4 * before[drag.index] ** 2


def test_the_simulated_clouds_show_what_the_script_says():
    cloud = simulate.fathers_and_sons()
    assert_fit_is_its_own(cloud)
    tall = simulate.tall_fathers(cloud)
    assert cloud.fit.r == approx(0.5)
    assert tall.y_mean == approx(cloud.fit.line.at(tall.x_mean), abs=0.15)
    assert simulate.no_pattern().fit.r_squared < 0.05 < 0.9 < simulate.curve().fit.r_squared
