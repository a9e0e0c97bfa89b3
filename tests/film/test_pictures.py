"""What is drawn is true, measured from the outlines on screen, mid-motion included."""

import numpy as np
import pytest
from pytest import approx

from scenes.kit.misses import Squares, Stalks
from scenes.kit.readouts import Readout
from scenes.kit.total import TotalSquare
from tests.film.watching import drawn_dots, drawn_line, pieces, showing, shown_number, watch
from tests.shapes_of_data import SHAPES

DATA = pytest.mark.parametrize(
    "data", ["five people", "falling", "weak", "all negative", "two-valued x"], indirect=True
)


@pytest.fixture
def data(request):
    return SHAPES[request.param]


def rss_shown(scene):
    return shown_number(
        max(showing(scene, Readout), key=lambda mark: mark.shapes[-1].outline.box.top)
    )


@DATA
def test_squares_stand_on_their_stalks_and_add_up_to_the_rss_shown(data):
    scores = []

    def look(scene, beat, _):
        if beat in ("tilt", "raise", "smaller-is-better"):
            (squares,), (stalks,) = showing(scene, Squares), showing(scene, Stalks)
            widths, heights = np.ptp(pieces(squares.shapes[-1], 4), axis=1).T
            lengths = np.ptp(stalks.shapes[0].outline.curves[..., 1], axis=1)
            assert widths == approx(lengths) and heights == approx(lengths)
            scores.append(rss_shown(scene))
            assert np.sum(widths * heights) / scene.plot.y.unit**2 == approx(scores[-1], rel=5e-3)

    watch(data, "squares", look)
    assert len(set(scores)) > 10


def test_the_total_has_the_area_of_its_squares():
    areas = []

    def look(scene, beat, last):
        if beat == "tilt" and last:
            sides = np.ptp(pieces(showing(scene, Squares)[0].shapes[-1], 4), axis=1)
            total = showing(scene, TotalSquare)[-1].shapes[0].outline.box
            areas.extend([sides.prod(axis=1).sum(), total.width * total.height])

    watch(SHAPES["five people"], "squares", look)
    assert areas[0] == approx(areas[1])


@DATA
@pytest.mark.parametrize(
    ("section", "first"), [("bowl", "sweep-slope"), ("zero-variance", "predict")]
)
def test_the_ball_is_as_high_as_the_rss_of_the_line_and_dots_shown(data, section, first):
    scores = []

    def look(scene, beat, _):
        if beat == first or scores:
            x, y = drawn_dots(scene.plot)
            scores.append(np.sum((y - drawn_line(scene.plot)(x)) ** 2))
            view, (drop, *_) = scene.bowl.view(), scene.bowl.ball.shapes
            axis = np.diff(view.project(-1, -1, [0, 1])[:, 1])[0]
            height = view.surface.scores.at(drop.outline.box.height / axis)
            assert height == approx(scores[-1], rel=1e-6)
            assert rss_shown(scene) == approx(scores[-1], rel=5e-3)

    watch(data, section, look, fps=1.5)
    assert max(scores) > 1.01 * min(scores)


@DATA
def test_the_ball_only_falls_and_ends_on_the_exact_optimum(data):
    scores, ends = [], {}

    def look(scene, beat, last):
        if beat == "roll":
            scores.append(scene.plot.rss())
        if last:
            ends[beat] = scene.plot.line(), scene.fit

    watch(data, "bowl", look, fps=2)
    assert np.all(np.diff(scores) <= 1e-12 * scores[0]) and scores[-1] < scores[0]
    for beat in ("roll", "least-squares"):
        line, fit = ends[beat]
        assert line == fit.line and fit.rss_of(line) == fit.rss


@DATA
def test_the_line_is_the_fit_of_the_dots_throughout_the_drag(data):
    slopes = []

    def look(scene, beat, _):
        if beat in ("drag", "centre"):
            x, y = drawn_dots(scene.stage)
            slope, intercept = np.polyfit(x, y, 1)
            assert drawn_line(scene.stage)(x) == approx(slope * x + intercept)
            slopes.append(round(slope, 9))

    watch(data, "outlier", look)
    assert len(set(slopes)) > 10


def test_the_rss_stands_still_while_the_line_spins():
    seen = []

    def look(scene, beat, _):
        if beat == "spin":
            seen.append((scene.plot.line().slope, rss_shown(scene)))

    watch(SHAPES["five people"], "zero-variance", look)
    slopes, scores = zip(*seen, strict=True)
    assert set(scores) == {176} and min(slopes) < -0.6 < 1.5 < max(slopes)


def test_no_dots_show_while_the_turning_plot_is_edge_on():
    widths = []

    def look(scene, beat, _):
        if beat == "swap" and scene.plot.dots.shapes:
            places = pieces(scene.plot.dots.shapes[0], 4).mean(axis=1)
            widths.append(np.linalg.svd(places - places.mean(axis=0))[1].min())

    watch(SHAPES["weak"], "points", look, fps=20)
    assert 0.1 * widths[0] < min(widths) < 0.5 * widths[0]
