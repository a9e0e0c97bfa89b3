"""The outlier experiment: which points to drag, and how far."""

from dataclasses import dataclass

import numpy as np

from regression_core.cloud import Cloud
from regression_core.fit import Line, fit
from regression_core.influence import leverage
from regression_core.sampling import spread_out
from regression_core.spans import round_down
from regression_core.staging import Staging

HANDFUL = 7
# The far miss that is compared with an ordinary one is this many times as large.
TIMES = 5
# Below this leverage, a drag as tall as the plot moves the line too little to teach from.
FAINT_LEVERAGE = 0.15


@dataclass(frozen=True)
class Drag:
    cloud: Cloud
    index: int
    distance: float

    def at(self, fraction: float) -> Cloud:
        return self.cloud.dragged(self.index, fraction * self.distance)

    @property
    def leverage(self) -> float:
        return leverage(self.cloud.fit, self.cloud.point(self.index)[0])

    @property
    def is_central(self) -> bool:
        """Whether the point is at the mean of x, where it cannot tilt the line."""
        return self.leverage - 1 / self.cloud.fit.n < 1e-15

    @property
    def before(self) -> Line:
        return self.cloud.fit.line

    @property
    def after(self) -> Line:
        return self.at(1).fit.line

    @property
    def swells(self) -> bool:
        """Whether the point's own miss ends up larger than it began."""
        first, last = self.cloud.misses(self.before), self.at(1).misses(self.after)
        return self.leverage < 1 and bool(abs(last[self.index]) > abs(first[self.index]))

    @property
    def end_y(self) -> float:
        return self.at(1).point(self.index)[1]


@dataclass(frozen=True)
class Experiment:
    """`crowd` is the drag among all the rows, if it is too faint and a handful must stand in."""

    end: Drag
    centre: Drag | None
    crowd: Drag | None


def experiment(staging: Staging) -> Experiment:
    end, crowd = _end_drag(staging.cloud, staging.rise), None
    if end.leverage < FAINT_LEVERAGE:
        rows = spread_out(HANDFUL, staging.cloud.marked)
        handful = Cloud.of(staging.cloud.x[rows], staging.cloud.y[rows])
        end, crowd = _end_drag(handful, staging.rise), end
    cloud = end.cloud
    offsets = np.abs(cloud.x - cloud.fit.x_mean)
    middle = int(cloud.marked[offsets[cloud.marked].argmin()])
    central = offsets[middle] <= 0.25 * offsets[end.index] and staging.x_values > 2
    return Experiment(end, Drag(cloud, middle, end.distance) if central else None, crowd)


def last_two(cloud: Cloud, line: Line) -> tuple[tuple[int, int], Line]:
    """The nearest point to the line on each side of the centre, and the line through both."""
    sizes = np.abs(cloud.misses(line))
    on_left = cloud.x < cloud.fit.x_mean
    left, right = (int(np.where(side, sizes, np.inf).argmin()) for side in (on_left, ~on_left))
    through = fit(cloud.x[[left, right]], cloud.y[[left, right]]).line
    return (left, right), Line(through.slope, through.at(line.pivot), line.pivot)


def _end_drag(cloud: Cloud, rise: float) -> Drag:
    """The farthest point from the centre (the rightmost of equals), across the plot."""
    backwards = cloud.marked[::-1]
    index = int(backwards[np.abs(cloud.x[backwards] - cloud.fit.x_mean).argmax()])
    way = -1 if cloud.y[index] >= (cloud.y.min() + cloud.y.max()) / 2 else 1
    return Drag(cloud, index, way * round_down(1.15 * rise))
