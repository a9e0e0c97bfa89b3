"""The lines, rows and surfaces that the lesson picks from the data, so that every move shows."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from regression_core.bend import residuals_bend
from regression_core.bundles import Bundles
from regression_core.cloud import Cloud
from regression_core.dataset import Dataset, Floats, Rows
from regression_core.errors import InputError
from regression_core.fit import Line, fit
from regression_core.framing import Framing
from regression_core.influence import left_out_misses, leverage, line_without
from regression_core.rounding import Rounding
from regression_core.sampling import middles, sample, sample_across, spread_out
from regression_core.spans import Span, Window, round_down, round_near
from regression_core.surface import Surface

# Values closer together than this share of their size cannot be placed or labelled on an axis.
FINEST_SPREAD = 1e-12
FEW = 12
MOST_DOTS = 400
MOST_MARKED = 80
MARKED_IN_A_CROWD = 40
MOST_LISTED = 5


class Staging:
    """Indices are into `cloud`, the points that are drawn; every statistic is of all rows."""

    def __init__(self, data: Dataset) -> None:
        self.data = data
        self.fit = fit(data.x, data.y)
        self.few, self.crowded = data.n <= FEW, data.n > MOST_MARKED
        self.x_span = Span.of(data.x if self.fit.sxx else data.x[:1])
        self.y_span = Span.of(data.y if self.fit.tss else data.y[:1])
        self.best = self.fit.line if self.fit.sxx else self.fit.baseline
        self.direction = -1.0 if self.best.slope < 0 else 1.0

        misses = self.best.misses(data.x, data.y)
        self.dotted = sample(MOST_DOTS, data.x, data.y, misses)
        self.sampled = len(self.dotted) < data.n
        x, y = data.x[self.dotted], data.y[self.dotted]
        marked = self.dotted
        if self.crowded:
            marked = sample_across(MARKED_IN_A_CROWD, x, misses[self.dotted])
        self.cloud = Cloud(x, y, self.fit, marked[np.argsort(x[marked], kind="stable")])

        self.framing = Framing(self.cloud, self.best, self.x_span, self.y_span)
        self.rise = self.framing.heights.width
        self.reach = max(abs(end - self.fit.x_mean) for end in self._x_ends)
        self.misses_show = bool(self.fit.rss) and bool(np.abs(misses).max() > 0.03 * self.rise)

    def check_drawable(self) -> None:
        data = self.data
        for span, variable in ((self.x_span, data.x_variable), (self.y_span, data.y_variable)):
            if 0 < span.width < FINEST_SPREAD * abs(span.middle):
                raise InputError(
                    f'The values of "{variable.name}" agree in their first 12 digits, which is too '
                    "close to draw. Subtract the smallest from them all."
                )

    @cached_property
    def rounding(self) -> Rounding:
        usual = math.sqrt(self.fit.rss_of(self.working) / self.fit.n) or self.rise
        # A few huge misses must not round all the ordinary ones away.
        middling = 1.5 * float(np.median(np.abs(self.cloud.misses(self.working))))
        return Rounding(
            self.x_span.or_around(),
            self.y_span.or_around(),
            typical_miss=min(usual, max(middling, usual / 10)),
            best=self.best,
            dated=bool(self.data.x_variable.calendar),
        )

    @cached_property
    def working(self) -> Line:
        """The line that misses are taught on: the best one, unless its misses are too small."""
        return self.best if self.misses_show else self._tilted(self.best)

    @cached_property
    def tilted(self) -> Line:
        return self._tilted(self.working)

    @cached_property
    def raised(self) -> Line:
        """About as bad as the tilted line, so long as the lift still shows."""
        alike = math.sqrt((self.fit.rss_of(self.tilted) - self.fit.rss) / self.fit.n)
        lift = round_down(min(0.17 * self.rise, max(0.07 * self.rise, alike)))
        return replace(self.working, level=self.working.level + lift)

    @cached_property
    def awful(self) -> Line:
        """Through the centre, and plainly wrong."""
        steep = self.rise / self.reach
        size = round_down(max(0.25 * steep, 0.7 * steep - abs(self.best.slope)))
        return self.fit.through_centre(-self.direction * size)

    @cached_property
    def worked(self) -> int:
        """The point that is worked slowly: the largest miss of a few, a typical one of many."""
        marked = self.cloud.marked
        sizes = np.abs(self.cloud.misses(self.working))[marked]
        if not self.few:
            inner = np.abs(self.cloud.x[marked] - self.x_span.middle) < 0.35 * self.x_span.width
            large = np.quantile(sizes, 0.85)
            if (choices := inner & (sizes >= large / 2) & (sizes > 0.01 * self.rise)).any():
                return int(marked[np.where(choices, np.abs(sizes - large), np.inf).argmin()])
        return int(marked[np.argmax(sizes >= sizes.max() * (1 - 1e-9))])

    @cached_property
    def close_up(self) -> Window:
        """The window in which the worked point is studied."""
        return self.framing.close_up(self.worked, self.working)

    @cached_property
    def listed(self) -> Rows:
        """The points that tables show. If there is a choice, none whose y would round to 0."""
        marked = self.cloud.marked
        vanishes = [y and not self.rounding.miss(y).value for y in self.cloud.y[marked]]
        legible = marked[~np.array(vanishes, bool) | (marked == self.worked)]
        rows = legible if len(legible) >= MOST_LISTED else marked
        return spread_out(MOST_LISTED, rows, including=self.worked)

    @property
    def introduced(self) -> int:
        """The listed point that is plotted first. In a crowd, the leftmost can be in a corner."""
        off_centre = np.abs(self.cloud.x[self.listed] - self.x_span.middle)
        return int(self.listed[0 if self.few else off_centre.argmin()])

    @cached_property
    def reading(self) -> int:
        """A point near the left, off the edge and off the line if there is one, to read from."""
        marked = self.cloud.marked
        across = (self.cloud.x[marked] - self.x_span.low) / self.x_span.or_around().width
        apart = np.abs(self.cloud.misses(self.best))[marked] / self.rise
        return int(marked[np.argmin(np.abs(across - 0.3) + 0.5 * (apart < 0.08))])

    @cached_property
    def between(self) -> float:
        """A round x inside the range, which no row has if one can be found."""
        width = self.x_span.width
        choices = [
            round_near(self.x_span.at(fraction), width * tolerance)
            for tolerance in (0.06, 0.006)
            for fraction in (0.6, 0.7, 0.5, 0.8, 0.65, 0.55, 0.75)
        ]
        return next((x for x in choices if not self.is_observed(x)), choices[0])

    def is_observed(self, x: float) -> bool:
        return bool(np.any(self.data.x == x))

    @cached_property
    def run(self) -> float:
        """A round step in x, long enough to see. A step of 1 would leave nothing to divide."""
        width = self.x_span.width
        if self.x_values == 2:
            return round_down(width, leads=(1, 2, 5))
        run = round_down(width / 2, leads=(1, 2, 5))
        return 2.0 if run == 1 else run

    @cached_property
    def unit_miss(self) -> float:
        """A round miss, about as large as the worked one."""
        return round_down(abs(float(self.cloud.misses(self.working)[self.worked])))

    @cached_property
    def sign_counts(self) -> tuple[int, int, int]:
        """How many rows lie above, below and on the working line."""
        misses = self.working.misses(self.data.x, self.data.y)
        above, below = (int(np.sum(side > 1e-9 * self.rise)) for side in (misses, -misses))
        return above, below, self.fit.n - above - below

    @cached_property
    def x_values(self) -> int:
        """How many different values x takes, counting no further than three."""
        inner = (self.data.x > self.x_span.low) & (self.data.x < self.x_span.high)
        return 3 if inner.any() else 1 + bool(self.x_span.width)

    @cached_property
    def bends(self) -> bool:
        return self.x_values > 2 and residuals_bend(self.fit, self.data.x, self.data.y)

    @cached_property
    def walk(self) -> Bundles:
        return self.bundles(20 if self.crowded else self.fit.n)

    def bundles(self, most: int) -> Bundles:
        return Bundles.of(self.data.x, self.data.y, most)

    @cached_property
    def bowl(self) -> Surface:
        """Deep enough for the line to swing visibly, and no deeper than the plot can show."""
        end_leverage = max(leverage(self.fit, end) for end in self._x_ends)
        depth = min(self.fit.n * (0.27 * self.rise) ** 2, (0.5 * self.rise) ** 2 / end_leverage)
        return Surface.round_bowl(self.fit, depth)

    @cached_property
    def trough(self) -> Surface:
        """A bowl whose rim is still above its floor once x has no spread."""
        removed = self.fit.tss - self.fit.rss
        # Three times what the line removes lets it spin as far as the opposite slope.
        depth = removed + max(self.fit.tss, 3 * removed, self.fit.n * (self.rise / 8) ** 2)
        reach = None if self.fit.sxx else 0.6 * self.rise / self.reach
        return Surface.round_bowl(self.fit, depth, reach)

    @cached_property
    def deviant(self) -> int:
        """The listed point that spans the largest rectangle with the centre."""
        return int(self.listed[np.abs(self._products[self.listed]).argmax()])

    @cached_property
    def other_rectangles(self) -> Rows:
        """The points besides `deviant` that get a rectangle, from left to right.

        A crowd's marked points favour the ends of x, and their areas can total the wrong sign."""
        if not self.crowded:
            return np.asarray(self.cloud.marked[self.cloud.marked != self.deviant])
        by_area = np.argsort(self._products)
        rows = middles(MARKED_IN_A_CROWD - 1, by_area[by_area != self.deviant])
        return rows[np.argsort(self.cloud.x[rows], kind="stable")]

    @cached_property
    def left_out_rss(self) -> float | None:
        misses = left_out_misses(self.fit, self.data.x, self.data.y) if self.fit.sxx else None
        return None if misses is None else float(np.sum(misses * misses))

    @cached_property
    def swayed(self) -> Rows:
        """The points whose misses grow most when they are left out, the greatest first."""
        pull = leverage(self.fit, self.cloud.x)
        growth = np.abs(self.cloud.misses(self.best)) * pull / (1 - pull)
        return np.lexsort((self.cloud.x, -(growth / self.rise).round(9)))[:MOST_LISTED]

    @cached_property
    def lines_without(self) -> dict[int, Line]:
        """For each swayed point, from left to right, the best line of all the other rows."""
        rows = self.swayed.tolist() if self.left_out_rss else []
        rows.sort(key=self.cloud.x.__getitem__)
        return {row: line_without(self.fit, *self.cloud.point(row)) for row in rows}

    @property
    def _products(self) -> Floats:
        return (self.cloud.x - self.fit.x_mean) * (self.cloud.y - self.fit.y_mean)

    @property
    def _x_ends(self) -> tuple[float, float]:
        span = self.x_span.or_around()
        return span.low, span.high

    def _tilted(self, line: Line) -> Line:
        turn = round_down(0.3 * self.rise / self.reach)
        slope = round_near(line.slope - self.direction * turn, turn / 8)
        return self.fit.through_centre(slope)
