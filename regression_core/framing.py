"""The windows through which the lesson looks at one cloud."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from regression_core.cloud import Cloud
from regression_core.dataset import Floats
from regression_core.fit import Line
from regression_core.spans import Span, Window
from regression_core.surface import Surface

PLOT_ASPECT = 0.88  # roughly its height over its width


class Framing:
    """`home` is the usual window. `heights` is the range of the dots and the best line."""

    def __init__(self, cloud: Cloud, best: Line, x_span: Span, y_span: Span) -> None:
        self._cloud, self._best, self._observed = cloud, best, x_span.or_around()
        self.heights = y_span.including(*self._ends(best)).or_around()
        self.home = self._with_room_for_squares(self.heights.padded(0.14))

    def holding(self, *lines: Line, heights: Floats | tuple[float, ...] = ()) -> Window:
        """The usual window, made taller if these lines or heights need it."""
        needed = [*heights, *(end for line in lines for end in self._ends(line))]
        return replace(self.home, y=self.home.y.including(*needed, margin=0.035))

    def close_up(self, row: int, line: Line) -> Window:
        """Zoomed in on a row's miss, if it is too small to study in the usual window."""
        usual, (x, y) = self.holding(line), self._cloud.point(row)
        miss = line.misses(x, y)
        zoom = 3.4 * abs(miss) / usual.y.width
        if not 0 < zoom < 0.75:
            return usual
        across = Span.around(x, zoom * usual.x.width / 2)
        return Window(across, Span.around(y - miss / 2, zoom * usual.y.width / 2))

    def beside(self, bowl: Surface) -> Window:
        """Holds every line on the bowl's rim, and the large squares of the end points."""
        turns = np.linspace(0, math.tau, 16, endpoint=False)
        window = self.holding(*(bowl.line(math.cos(turn), math.sin(turn)) for turn in turns))
        wider = self._observed.padded(0.3)
        return replace(window, x=window.x.including(wider.low, wider.high))

    @cached_property
    def wide(self) -> Window:
        """The observed range, and nearly as much again on each side."""
        x = self._observed.padded(0.9)
        ends = self._best.at(x.low), self._best.at(x.high)
        return Window(x, self.home.y.padded(0.45).including(*ends, margin=0.05))

    @cached_property
    def far(self) -> Window:
        """Wide enough to take in the intercept."""
        x = self.wide.x.including(0, margin=0.1)
        return Window(x, self.wide.y.including(self._best.intercept, margin=0.16))

    def _with_room_for_squares(self, heights: Span) -> Window:
        """Wide enough, within reason, for the best line's squares to open away from it."""
        cloud, rows = self._cloud, self._cloud.marked
        away = 1 if self._best.slope < 0 else -1
        reaches = away * cloud.misses(self._best)[rows] / heights.width * PLOT_ASPECT
        across, widest = self._observed.padded(0.16), self._observed.padded(0.5)
        for _ in range(5):
            far = np.clip(cloud.x[rows] + reaches * across.width, widest.low, widest.high)
            across = across.including(float(far.min()), float(far.max()))
        return Window(across, heights)

    def _ends(self, line: Line) -> list[float]:
        return [line.at(self._observed.low), line.at(self._observed.high)]
