"""The fit, against the lesson's worked figures, exact fractions, SciPy and NIST."""

import json
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from regression_core.dataset import five_people
from regression_core.fit import Line, Undefined, UndefinedError, fit

PEOPLE = five_people()

whole_points = st.lists(
    st.tuples(st.integers(-1000, 1000), st.integers(-1000, 1000)), min_size=3, max_size=30
)
shifts = st.sampled_from([0, 1e9, -1e9])
scales = st.integers(-12, 12).map(lambda power: 10.0**power)


def exact_fit(x, y):
    x, y = [Fraction(v) for v in x], [Fraction(v) for v in y]
    x_mean, y_mean = sum(x) / len(x), sum(y) / len(y)
    sxx = sum((v - x_mean) ** 2 for v in x)
    sxy = sum((u - x_mean) * (v - y_mean) for u, v in zip(x, y, strict=True))
    tss = sum((v - y_mean) ** 2 for v in y)
    return x_mean, y_mean, sxx, sxy, tss


def test_the_five_people():
    result = fit(PEOPLE.x, PEOPLE.y)
    assert (result.x_mean, result.y_mean, result.sxy, result.sxx) == (170, 68, 200, 250)
    assert (result.slope, result.intercept, result.rss, result.tss) == (0.8, -68, 16, 176)
    assert result.line.at(PEOPLE.x).tolist() == [60, 64, 68, 72, 76]
    assert result.line.misses(PEOPLE.x, PEOPLE.y).tolist() == [-2, 2, 0, 2, -2]
    assert result.baseline.misses(PEOPLE.x, PEOPLE.y).tolist() == [-10, -2, 0, 6, 6]
    assert result.line.at(172) == approx(69.6)
    assert result.r_squared == approx(10 / 11)
    assert (result.r, result.x_sd, result.y_sd) == approx((0.953, 7.906, 6.633), abs=5e-4)
    assert result.swapped_slope == result.swapped.slope == approx(1.136, abs=5e-4)
    assert result.swapped_slope_on_same_axes == 0.88
    assert result.rss_of(Line(0.3, 70, 170)) == approx(16 + 250 * 0.5**2 + 5 * 2**2)


@given(whole_points, shifts, shifts, scales, scales)
def test_matches_exact_fractions(pairs, x_shift, y_shift, x_scale, y_scale):
    x, y = ((np.array(pairs, float) + np.array([x_shift, y_shift])) * (x_scale, y_scale)).T
    x_mean, y_mean, sxx, sxy, tss = exact_fit(x, y)
    assume(sxx and tss)
    slope, rss = sxy / sxx, tss - sxy**2 / sxx
    # Below these, a trend or a scatter may be the inputs' own rounding, and is reported as none.
    assume(sxy**2 > 1e-11 * sxx * tss and rss > 1e-11 * tss)
    result = fit(x, y)
    assert result.slope == approx(float(slope), rel=1e-9, abs=0)
    assert result.tss == approx(float(tss), rel=1e-12, abs=0)
    assert result.rss == approx(float(rss), rel=1e-9, abs=0)
    terms = float(abs(y_mean) + abs(slope * x_mean)) + float(np.abs(y).max())
    assert result.intercept == approx(float(y_mean - slope * x_mean), abs=1e-10 * terms)


@given(whole_points, scales, scales)
def test_matches_scipy(pairs, x_scale, y_scale):
    x, y = np.array(pairs, float).T
    assume(np.ptp(x) and np.ptp(y))
    expected, result = stats.linregress(x * x_scale, y * y_scale), fit(x * x_scale, y * y_scale)
    assert result.slope == approx(expected.slope, rel=1e-9, abs=1e-12 * y_scale / x_scale)
    assert result.r == approx(expected.rvalue, abs=1e-12)


@given(whole_points, st.floats(-5, 5), st.floats(-500, 500))
def test_scores_any_line_without_the_rows(pairs, slope, level):
    x, y = np.array(pairs, float).T
    result, line = fit(x, y), Line(slope, level, 7.0)
    assert result.rss_of(line) == approx(np.sum(line.misses(x, y) ** 2), abs=1e-6)
    assert result.residual_sum_of(line) == approx(np.sum(line.misses(x, y)), abs=1e-6)
    assert result.rss_of(line) >= result.rss


@pytest.mark.parametrize("n", [3, 6, 7, 1001])
def test_a_column_of_tenths_is_constant(n):
    same, varied = np.full(n, 0.1), np.arange(n) ** 2.0
    flat_x, flat_y = fit(same, varied), fit(varied, same)
    assert flat_x.slope is flat_x.intercept is flat_x.r_squared is Undefined.CONSTANT_X
    assert flat_x.rss == flat_x.tss
    with pytest.raises(UndefinedError):
        _ = flat_x.line
    assert flat_y.r is flat_y.r_squared is Undefined.CONSTANT_Y
    assert (flat_y.slope, flat_y.intercept, flat_y.rss) == (0, 0.1, 0)


def test_a_column_that_differs_only_by_rounding_is_constant():
    assert fit(np.array([0.3, 0.1 + 0.2, 0.3]), np.arange(3.0)).slope is Undefined.CONSTANT_X


def test_rounding_in_the_inputs_is_not_scatter_or_trend():
    perfect = fit(np.array([0.1, 0.2, 0.3, 0.7]), np.array([0.3, 0.6, 0.9, 2.1]))
    assert (perfect.rss, perfect.r, perfect.intercept) == (0, 1, 0)
    assert fit(np.array([0.1, 0.2, 0.3]), np.array([0.7, 0.1, 0.7])).slope == 0


def test_norris_to_twelve_digits(corpus):
    cases = json.loads((corpus / "cases.json").read_text("utf-8"))
    certified = next(case["certified"] for case in cases if case["file"] == "Norris.dat")
    y, x = np.loadtxt(corpus / "Norris.dat", skiprows=60).T
    result = fit(x, y)
    for name, value in certified.items():
        assert getattr(result, name) == approx(float(value), rel=1e-12, abs=0)
