"""The outlier experiment: which points to drag, and how far."""

from dataclasses import dataclass

import numpy as np

from regression_core.cloud import Cloud
from regression_core.dataset import Rows
from regression_core.fit import Line, fit
from regression_core.influence import leverage
from regression_core.sampling import nearest_rows
from regression_core.spans import Span, Window, round_down
from regression_core.staging import Staging

HANDFUL = 7
# The far miss that is compared with an ordinary one is this many times as large.
TIMES = 5
# Below this leverage, a drag as tall as the plot moves the line too little to teach from.
FAINT_LEVERAGE = 0.15
_STAGES = 6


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
        """Whether the point's own miss ends up more than twice what it was."""
        first, last = self.cloud.misses(self.before), self.at(1).misses(self.after)
        return self.leverage < 1 and bool(abs(last[self.index]) > 2 * abs(first[self.index]))

    @property
    def end_y(self) -> float:
        return self.at(1).point(self.index)[1]


@dataclass(frozen=True)
class Experiment:
    """`crowd` is the drag among all the rows, if it is too faint and a handful must stand in."""

    end: Drag
    centre: Drag | None
    crowd: Drag | None
    window: Window  # holds the end and centre drags


def experiment(staging: Staging) -> Experiment:
    drags, crowd, window = _end_drags(staging.cloud, staging.rise), None, staging.framing.home
    if drags[0].leverage < FAINT_LEVERAGE:
        handful = _handful(staging.cloud)
        heights = Span.of(handful.y).or_around()
        drags, crowd = _end_drags(handful, heights.width), drags[0]
        window = Window(Span.of(handful.x).padded(0.16), heights.padded(0.14))
    # A point that is dragged through the line can end up fitting as well as it did.
    end = next((drag for drag in drags if drag.swells), drags[0])
    cloud = end.cloud
    offsets = np.abs(cloud.x - cloud.fit.x_mean)
    middle = int(cloud.marked[offsets[cloud.marked].argmin()])
    central = offsets[middle] <= 0.25 * offsets[end.index] and staging.x_values > 2
    # The same distance, upwards if going down would cross zero.
    crosses_zero = cloud.y.min() >= 0 > cloud.y[middle] + end.distance
    centre = (
        Drag(cloud, middle, -end.distance if crosses_zero else end.distance) if central else None
    )

    ends = np.array([cloud.x.min(), cloud.x.max()])
    for drag in filter(None, (end, centre)):
        needed = [drag.end_y, *drag.before.at(ends), *drag.after.at(ends)]
        window = Window(window.x, window.y.including(*needed, margin=0.05))
    return Experiment(end, centre, crowd, window)


@dataclass(frozen=True)
class Purge:
    """Deleting all but two points: the dragged one, then the worst fitted first."""

    kept: Rows
    deleted: Rows
    lines: tuple[Line, ...]  # of the points that are left, at even stages; the last is of `kept`


def purge(drag: Drag) -> Purge:
    cloud = drag.at(1)
    sizes = np.abs(cloud.misses(drag.after))
    sizes[drag.index] = np.inf
    # The two that stay are well apart, so that their line can be seen to join them.
    others = Span.of(np.delete(cloud.x, drag.index))
    sides = cloud.x <= others.at(1 / 3), cloud.x >= others.at(2 / 3)
    kept = np.array([np.where(side, sizes, np.inf).argmin() for side in sides])
    order = np.argsort(-sizes, kind="stable")
    deleted = order[~np.isin(order, kept)]
    lines = []
    for stage in np.array_split(np.arange(len(deleted)), min(len(deleted), _STAGES)):
        rows = np.concatenate([kept, deleted[stage[-1] + 1 :]])
        line = fit(cloud.x[rows], cloud.y[rows]).line
        lines.append(Line(line.slope, line.at(cloud.fit.x_mean), cloud.fit.x_mean))
    return Purge(kept, deleted, tuple(lines))


def _handful(cloud: Cloud) -> Cloud:
    """Points spaced evenly across the bulk of x, so that none starts out as an outlier."""
    low, high = np.quantile(cloud.x, (0.03, 0.97))
    if low == high:
        low, high = cloud.x.min(), cloud.x.max()
    rows = nearest_rows(cloud.x, np.linspace(low, high, HANDFUL))
    return Cloud.of(cloud.x[rows], cloud.y[rows])


def _end_drags(cloud: Cloud, rise: float) -> list[Drag]:
    """Ways to drag an end point, best first: across the plot, then out of it.

    The farthest point from the centre (the rightmost of equals) leads; the other end follows if
    it is nearly as far."""
    backwards = cloud.marked[::-1]
    offsets = cloud.x[backwards] - cloud.fit.x_mean
    far = np.abs(offsets).argmax()
    opposite = (offsets * np.sign(offsets[far])).argmin()
    ends = [far, opposite] if abs(offsets[opposite]) > 0.75 * abs(offsets[far]) else [far]
    distance, heights = round_down(1.15 * rise), Span.of(cloud.y)
    never_negative = heights.low >= 0
    across, outwards = [], []
    for index in backwards[ends].tolist():
        y = float(cloud.y[index])
        # A quantity that is never negative stays so.
        fall = round_down(y) if never_negative and distance > y > 0 else distance
        up, down = Drag(cloud, index, distance), Drag(cloud, index, -fall)
        if y >= (heights.low + heights.high) / 2:
            across.append(down)
            outwards.append(up)
        else:
            across.append(up)
            if y > 0 or not never_negative:
                outwards.append(down)
    return across + outwards
