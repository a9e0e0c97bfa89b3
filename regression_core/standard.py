"""Standard units: distances from the mean, in standard deviations."""

import math
from dataclasses import dataclass

import numpy as np

from regression_core.cloud import Cloud
from regression_core.dataset import Floats
from regression_core.fit import Fit, Line, centre, defined
from regression_core.spans import Span, Window
from regression_core.ticks import Tick, ticks

# The number of standard deviations that the lesson takes as far from the mean.
FAR_OUT = 2
# Any wider a view, and one standard deviation is too short a step to see.
_IN_VIEW = 8


def standard_scores(values: Floats) -> Floats:
    deviations = centre(values)[1]
    return np.asarray(deviations / deviations.std(ddof=1))


@dataclass(frozen=True)
class StandardAxes:
    """A window in the data's own units, and ticks that count standard deviations."""

    window: Window
    x_ticks: tuple[Tick, ...]
    y_ticks: tuple[Tick, ...]


def standard_axes(cloud: Cloud, aspect: float) -> StandardAxes:
    """For a plot `aspect` times as wide as tall, with one SD the same length both ways."""
    fit = cloud.fit
    scales = (fit.x_mean, fit.x_sd), (fit.y_mean, fit.y_sd)
    x, y = (
        Span.of(np.clip((values - mean) / sd, -_IN_VIEW, _IN_VIEW))
        .including(-FAR_OUT, FAR_OUT)
        .padded(0.07)
        for values, (mean, sd) in zip((cloud.x, cloud.y), scales, strict=True)
    )
    reach = max(x.width / aspect, y.width) / 2
    spans, marks = [], []
    for z, (mean, sd) in zip(
        (Span.around(x.middle, reach * aspect), Span.around(y.middle, reach)), scales, strict=True
    ):
        spans.append(Span(mean + sd * z.low, mean + sd * z.high))
        marks.append(tuple(Tick(mean + sd * tick.value, tick.label) for tick in ticks(z, 7)))
    return StandardAxes(Window(*spans), *marks)


def steepest_line(fit: Fit) -> Line:
    """The best line that a perfect correlation would give, with these means and spreads."""
    return fit.through_centre(math.copysign(fit.y_sd / fit.x_sd, fit.sxy))


def predicted_distance(fit: Fit) -> float:
    """How many standard deviations out the prediction is, for an x that is `FAR_OUT`."""
    return FAR_OUT * abs(defined(fit.r))
