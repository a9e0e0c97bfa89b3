"""A scatter plot: one cloud and one line, which drive every mark drawn on it."""

import copy
import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from regression_core.cloud import Cloud
from regression_core.dataset import Calendar, Floats
from regression_core.fit import Line
from regression_core.spans import Span, Window
from regression_core.staging import FEW, MOST_MARKED
from regression_core.ticks import ticks
from scenes.kit.axes import MOST_TICKS, Axes, Scale, View
from scenes.kit.frame import PLOT, SMALL, Box, Point
from scenes.kit.lettering import figure_width
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Ink, Outline, Shape, circles, dashes, lerp, points, segments, stroked
from scenes.kit.text import Text
from scenes.kit.values import Tween, Value, left_to_right, steady


class Plot:
    """`area` holds the axes with their ticks and names, or is all plot without `names`.

    `also` are y ranges to leave room for."""

    def __init__(
        self,
        cloud: Cloud,
        window: Window,
        names: tuple[str, str] | None,
        line: Line,
        area: Box = PLOT,
        calendar: Calendar | None = None,
        also: Sequence[Span] = (),
    ) -> None:
        self._area = self.box = area
        self.names: tuple[Text, ...] = ()
        if names:
            x_name, y_name = self.name_axes(names, area)
            labels = [tick.label for span in (window.y, *also) for tick in ticks(span, MOST_TICKS)]
            left = y_name.box.right + 0.32 + max(0.45, *map(figure_width, labels))
            self.box = Box(left, x_name.at()[1] + 0.7, area.right, area.top)
            self.names = self.name_axes(names, self.box)
        self.x = Scale(window.x, Span(self.box.left, self.box.right), True, calendar)
        self.y = Scale(window.y, Span(self.box.bottom, self.box.top), False)
        self.axes = Axes(self.x, self.y, self.box)
        self._show(cloud, line)

    @classmethod
    def of(cls, cloud: Cloud, names: tuple[str, str] | None, area: Box = PLOT) -> "Plot":
        """A cloud and its best line, in a window that just holds them."""
        window = Window(Span.of(cloud.x).padded(0.08), Span.of(cloud.y).padded(0.14))
        return cls(cloud, window, names, cloud.fit.line, area)

    def with_cloud(self, cloud: Cloud) -> "Plot":
        """Other dots and their best line, on these same axes."""
        other = copy.copy(self)
        other._show(cloud, cloud.fit.line)
        return other

    def _show(self, cloud: Cloud, line: Line) -> None:
        self.cloud, self.line = Value(cloud), Value(line)
        self.dots, self.trace = Dots(self), Trace(self, self.line)

    def name_axes(self, names: tuple[str, str], box: Box) -> tuple[Text, Text]:
        """Centred on `box`, along the bottom and left edges of the plot's area."""
        area, (x, y) = self._area, box.centre
        across = Text(names[0], (x, 0), SMALL, "quiet", width=area.width - 1.6)
        up = Text(names[1], (0, y), SMALL, "quiet", width=area.height - 1, upright=True)
        overhang = max(0.0, across.box.right - area.right)
        across.nudged(-overhang, area.bottom - min(across.box.bottom, -0.08))
        return across, up.nudged(area.left - min(up.box.left, -0.22), 0)

    @property
    def backdrop(self) -> tuple[Mark, ...]:
        return self.axes, *self.names

    @property
    def marks(self) -> tuple[Mark, ...]:
        return *self.backdrop, self.dots, self.trace

    def place(self, x: ArrayLike, y: ArrayLike) -> Floats:
        return points(self.x(np.asarray(x, np.float64)), self.y(np.asarray(y, np.float64)))

    def point(self, x: float, y: float) -> Point:
        return self.x(x), self.y(y)

    def dot(self, index: int) -> Point:
        return self.point(*self.cloud().point(index))

    def on_line(self, x: float) -> Point:
        return self.point(x, self.line().at(x))

    def rss(self) -> float:
        return self.cloud().fit.rss_of(self.line())

    def show(self, window: Window) -> list[Tween[View]]:
        return [self.x.to(window.x), self.y.to(window.y)]

    def ends(self, line: Line, span: Span | None = None) -> Floats:
        """The two ends of the part of a line, over `span`, that is in view; none if none is."""
        view, heights = self.x.span.padded(-0.02), self.y.span
        low, high = (
            (max(view.low, span.low), min(view.high, span.high)) if span else (view.low, view.high)
        )
        if line.slope:
            first, second = sorted(
                line.pivot + (y - line.level) / line.slope for y in (heights.low, heights.high)
            )
            low, high = max(low, first), min(high, second)
        elif line.level not in heights:
            return np.empty((0, 2))
        x = np.array([low, high] if low < high else [])
        return self.place(x, line.at(x))


class Dots(Mark):
    """Smaller and fainter as there are more. `sizes` scales each; `places` may move them."""

    def __init__(self, plot: Plot, rows: ArrayLike | None = None) -> None:
        count = len(plot.cloud().x)
        self._crowded = count > MOST_MARKED and rows is None
        super().__init__(Layer.CROWD if self._crowded else Layer.DOTS)
        self._plot = plot
        self._rows = np.arange(count) if rows is None else np.asarray(rows, np.intp)
        self._few = len(self._rows) <= FEW
        least = 0.038
        if rows is not None:  # dots that are picked out must stand out
            least = 0.07 if self._few else 0.055
        self.radius = min(0.11, max(least, 0.24 / count**0.3))
        self.clipped = True
        self.sizes: Value[Floats] = Value(np.ones(len(self._rows)))
        self.places: Value[Floats] = Value(np.empty(0))
        self.places.follow(self.home)

    def home(self) -> Floats:
        cloud = self._plot.cloud()
        return self._plot.place(cloud.x[self._rows], cloud.y[self._rows])

    def pop(self) -> Tween[Floats]:
        """Appear from left to right."""
        x = self._plot.cloud().x[self._rows]
        return self.sizes.along(lambda t: left_to_right(t, x, 0.3)).paced(steady).adding(self)

    def draw(self) -> Iterable[Shape]:
        places, sizes = self.places(), self.sizes()
        shown = (sizes > 0) & (self._plot.box.grown(0.02).holds(places) | (not self.clipped))
        outline = Outline(circles(places[shown], self.radius * sizes[shown]))
        # A rim parts a dot from the line behind it, but would blot out close neighbours.
        rim = Ink("background") if self._few else None
        ink = Ink("data", 0.8 if self._crowded else 1.0)
        yield Shape(outline, (ink,), rim, 1.5 if rim else 0.0, is_dots=True)


def stalk_tips(plot: Plot) -> list[Dots]:
    """In a crowd, a bolder copy of the dots that get a stalk."""
    cloud = plot.cloud()
    return [Dots(plot, cloud.marked)] if len(cloud.marked) < len(cloud.x) else []


class Trace(Mark):
    """A line on a plot, over the whole view or only over `span`."""

    def __init__(
        self, plot: Plot, line: Value[Line], ink: Ink | None = None, dashed: bool = False
    ) -> None:
        super().__init__(Layer.STROKES if dashed else Layer.LINE)
        self._plot, self._ink, self._dashed = plot, ink or Ink("line"), dashed
        self.line = line
        self.span: Value[Span | None] = Value(None)
        self.drawn = Value(1.0)

    def grow(self) -> Tween[float]:
        return self.drawn.along(steady).adding(self)

    def draw(self) -> Iterable[Shape]:
        ends = self._plot.ends(self.line(), self.span())
        if len(ends) and self.drawn():
            start, end = ends[0], lerp(ends[0], ends[1], self.drawn())
            if self._dashed:
                yield stroked(dashes(start, end, 0.2), self._ink, 3)
            else:
                yield stroked(segments(start, end), self._ink, 5.5)


def turn(plot: Plot, target: Line) -> Tween[Line]:
    """Move the line with its angle on the screen, not its slope, changing evenly."""

    def path(start: Line, fraction: float) -> Line:
        if fraction <= 0 or fraction >= 1:
            return target if fraction >= 1 else start
        aspect = plot.y.unit / plot.x.unit
        first, last = (math.atan(line.slope * aspect) for line in (start, target))
        level = start.level + fraction * (target.at(start.pivot) - start.level)
        return Line(math.tan(first + fraction * (last - first)) / aspect, level, start.pivot)

    return Tween(plot.line, path)
