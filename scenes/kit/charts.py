"""Charts of things worked out from the data: leverage, residuals, and each row's share of RSS."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from regression_core.bundles import Bundles
from regression_core.cloud import Cloud
from regression_core.dataset import Calendar
from regression_core.fit import Line
from regression_core.influence import leverage
from regression_core.spans import Span, Window
from regression_core.surface import Surface
from scenes.kit.frame import PANEL, Box
from scenes.kit.mark import Drawing, Layer, Mark, enter
from scenes.kit.plot import Plot
from scenes.kit.shapes import Ink, Shape, filled, lerp, polygon, polyline, segments, stroked
from scenes.kit.values import Tween, Value, left_to_right, stagger, steady

Names = tuple[str, str]

_LOWER_PANEL = Box(PANEL.left, -2.95, PANEL.right, 1.0)


class LeverageChart:
    def __init__(self, cloud: Cloud, across: Span, names: Names, calendar: Calendar | None) -> None:
        self._fit, self._x = cloud.fit, cloud.x[cloud.marked]
        pulls = Cloud.of(self._x, leverage(cloud.fit, self._x))
        window = Window(across, Span(0, 1.2 * pulls.y.max()))
        self._chart = Plot(pulls, window, names, Line(0, 0), _LOWER_PANEL, calendar)
        self._levers = Drawing(self._draw)
        self.marks: tuple[Mark, ...] = (*self._chart.backdrop, self._chart.dots, self._levers)

    def grow(self) -> list[Tween[Any]]:
        axes = enter(*self._chart.backdrop, during=(0, 0.4))
        return [*axes, self._levers.grow(), self._chart.dots.pop().during(0.6, 1)]

    def _draw(self, grown: float) -> Iterable[Shape]:
        chart, along = self._chart, np.linspace(self._x.min(), self._x.max(), 41)
        curve, tops = (chart.place(x, grown * leverage(self._fit, x)) for x in (along, self._x))
        yield stroked(polyline(curve), Ink("quiet"), 2)
        yield stroked(segments(chart.place(self._x, 0), tops), Ink("data", 0.6), 3)


class ResidualChart:
    """A plot's dots travel here with their stalks, to stand on a level line."""

    def __init__(
        self, plot: Plot, names: Names, top: float, calendar: Calendar | None = None
    ) -> None:
        cloud, line = plot.cloud(), plot.line()
        misses = Cloud.of(cloud.x, cloud.misses(line))
        window = Window(plot.x.span, Span.around(0, 1.2 * np.abs(misses.y).max()))
        area = replace(_LOWER_PANEL, top=top)
        chart = self._chart = Plot(misses, window, names, Line(0, 0), area, calendar)
        self._rows, self._moved = cloud.marked, Value(0.0)
        self._x = cloud.x
        self._feet = plot.place(cloud.x, line.at(cloud.x)), chart.place(cloud.x, 0)
        tips = plot.dots.home(), chart.dots.home()
        chart.dots.clipped = False
        chart.dots.places.follow(lambda: lerp(*tips, self._progress()))
        self.backdrop = (*chart.backdrop, chart.trace)
        self.travellers = Drawing(self._stalks), chart.dots

    def carry(self) -> Tween[float]:
        return self._moved.to(1.0).paced(steady)

    def _progress(self) -> Any:
        return left_to_right(self._moved(), self._x)[:, None]

    def _stalks(self, _: float) -> Iterable[Shape]:
        feet, tips = lerp(*self._feet, self._progress()), self._chart.dots.places()
        yield stroked(segments(feet[self._rows], tips[self._rows]), Ink("miss"), 2.5)


class StackedParabolas:
    """Each bundle's squared misses as the line's level changes; `stacked` piles them up."""

    def __init__(self, cloud: Cloud, surface: Surface, bundles: Bundles, names: Names) -> None:
        lines = [surface.line(0, v) for v in np.linspace(-1, 1, 41)]
        self._levels = np.array([line.level for line in lines])
        self._costs = np.array([bundles.scores(line) for line in lines]).T
        window = Window(surface.levels, Span(0, 1.05 * surface.scores.high))
        self.chart = Plot(cloud, window, names, Line(0, 0))
        self.stacked = Value(0.0)
        self.curves = Drawing(self._draw)
        self.hilltop = Drawing(self._hilltop, Layer.LINE)

    def _draw(self, progress: float) -> Iterable[Shape]:
        costs, count = self._costs, len(self._costs)
        below = np.cumsum(costs, axis=0) - costs
        lifts, drawn = stagger(self.stacked(), count), stagger(progress, count)
        for index, (lift, shown) in enumerate(zip(lifts, drawn, strict=True)):
            base = lift * below[index]
            floor, top = (self.chart.place(self._levels, h) for h in (base, base + costs[index]))
            shade = Ink("miss", shown * lift * (0.2 + 0.16 * (index % 2)))
            yield filled(polygon([*top, *floor[::-1]]), shade)
            width = 2.5 + 3 * lift * (index == count - 1)
            yield stroked(polyline(top[: int(shown * len(top))]), Ink("miss"), width)

    def _hilltop(self, progress: float) -> Iterable[Shape]:
        """What the total would look like if the flat place were its highest."""
        box, across = self.chart.box, np.linspace(-1, 1, 41)
        hill = [box.at(0.5 + 0.3 * u, 0.8 - 0.3 * u * u) for u in across]
        yield stroked(polyline(hill)[: int(progress * 40) : 2], Ink("quiet"), 3)
        yield stroked(segments(box.at(0.38, 0.8), box.at(0.62, 0.8)), Ink("text", progress), 4)
