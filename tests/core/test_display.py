"""Figures as they are displayed, and arithmetic that is right as displayed."""

import re
from datetime import datetime, timedelta
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from regression_core.dataset import Calendar
from regression_core.display import SUPERSCRIPTS, percent, share, show, to_decimals
from regression_core.spans import Span
from regression_core.staging import Staging
from regression_core.ticks import ticks
from regression_core.working import Working
from tests.shapes_of_data import SHAPES, at_random, typed

sizes = st.floats(1e-30, 1e30)


def read(figure):
    """What a student would take the text to mean."""
    text = str(figure).translate(str.maketrans(SUPERSCRIPTS + "−", "-0123456789-", ",\u00a0"))
    for written, power in (("×10", "e"), ("M", "e6"), ("B", "e9"), ("T", "e12")):
        text = text.replace(written, power)
    return float(text)


@pytest.mark.parametrize(
    ("figure", "text", "exact"),
    [
        (show(16.0), "16", True),
        (show(0.1 + 0.2), "0.3", True),
        (show(-68.0), "−68", True),
        (show(-0.0), "0", True),
        (show(10 / 11), "0.909", False),
        (show(0.59983), "0.600", False),
        (show(11353.52), "11,354", False),
        (show(1e-5), "1\u00a0×\u00a010⁻⁵", True),
        (show(5.1618e26), "5.16\u00a0×\u00a010²⁶", False),
        (show(390_412_000.0), "390M", False),
        (show(0.953463, 4), "0.95346", False),
        (show(-1.04e9), "−1.04B", True),
        (show(999_960_000.0), "1.000B", False),
        (to_decimals(1_234_567.0, 0), "1,234,567", True),
        (to_decimals(-0.001, 1), "0.0", False),
        (to_decimals(2.675, 2), "2.68", False),
        (to_decimals(1e9 + 2.5, 1), "1,000,000,002.5", True),
        (share(0.9999937), "0.99999", False),
        (percent(0.0004), "0.04%", True),
    ],
)
def test_figures(figure, text, exact):
    assert (figure.text, figure.exact) == (text, exact)


@given(sizes, st.sampled_from([1, -1]))
def test_a_figure_reads_back_as_its_value(size, sign):
    figure = show(sign * size)
    assert read(figure) == approx(figure.value, rel=1e-12, abs=0)
    assert figure.value == approx(sign * size, rel=1e-9 if figure.exact else 5.1e-3, abs=0)
    assert not re.search(r"[-e]", figure.text)


@given(sizes, st.sampled_from([-0.3, 0, 2, 2000, 1e9]), st.integers(2, 7))
def test_ticks_are_even_distinct_and_in_range(width, offset, most):
    span = Span(offset * width, (offset + 1) * width)
    marks = ticks(span, most)
    assert 2 <= len(marks) <= most
    assert len({tick.label for tick in marks}) == len(marks)
    assert all(tick.value in span.padded(1e-5) for tick in marks)
    steps = [b.value - a.value for a, b in pairwise(marks)]
    assert steps == approx([steps[0]] * len(steps), rel=1e-4, abs=0)


def test_days_are_ticked_as_dates():
    calendar = Calendar(datetime(2020, 11, 20), 0, timedelta(days=1))
    marks = ticks(Span(0, 110), 7, 40, calendar)
    assert [(tick.value, tick.label) for tick in marks][:2] == [(11, "Dec"), (42, "2021")]


def test_a_few_huge_values_do_not_round_the_rest_away():
    staging = Staging(SHAPES["skewed millions"])
    working = Working(staging)
    assert all(read(working.residual(row, staging.best).terms[0]) for row in staging.listed)
    assert read(working.intercept.result) == approx(staging.fit.intercept, rel=5e-3)
    assert read(working.y_mean.result) == approx(staging.fit.y_mean, rel=2e-2)


def years():
    x = np.arange(1947, 1963)
    return typed(x, 60.323 + 0.7165117 * (x - 1947) + np.sin(x))


@pytest.mark.parametrize(
    "data", [years(), SHAPES["five people"], SHAPES["far from zero"], *map(at_random, range(25))]
)
def test_the_working_is_right_as_displayed(data):
    staging = Staging(data)
    working, last_place = Working(staging), 10.0**-staging.rounding.miss_decimals

    top, bottom = map(read, working.slope.terms)
    assert show(top / bottom).value == approx(read(working.slope.result), rel=1e-12, abs=0)
    y_mean, slope, x_mean = map(read, working.intercept.terms)
    assert y_mean - slope * x_mean == approx(read(working.intercept.result), abs=0.51 * last_place)
    for row in staging.listed:
        sum_ = working.residual(row, staging.working)
        measured, predicted = map(read, sum_.terms)
        assert measured - predicted == approx(read(sum_.result), abs=1e-3 * last_place)
    slope, intercept = map(read, staging.rounding.equation(staging.best))
    assert slope * data.x + intercept == approx(staging.best.at(data.x), rel=0, abs=last_place)
