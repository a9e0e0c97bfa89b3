"""Dragging one dot, with the line refitted on every frame."""

from collections.abc import Iterable

import numpy as np

from regression_core.outlier import Drag
from regression_core.spans import Window
from scenes.kit.guides import ring
from scenes.kit.mark import Drawing, Layer
from scenes.kit.misses import Squares
from scenes.kit.plot import Plot
from scenes.kit.shapes import Ink, Shape, arrows, filled, lerp, polygon, stroked
from scenes.kit.values import Value


class Grip:
    """Puts a plot in the hands of `pulled`: the dots follow it, and the line follows their fit."""

    def __init__(self, plot: Plot, drag: Drag) -> None:
        self.plot, self.drag, self.pulled = plot, drag, Value(0.0)
        plot.cloud.follow(lambda: drag.at(self.pulled()))
        plot.line.follow(lambda: plot.cloud().fit.line)
        self.ring = ring(lambda: plot.dot(drag.index))
        self.square = Squares(plot, [drag.index])
        self.square.weight = 1.0
        self.course = Drawing(self._course)
        self.gap = Drawing(self._gap, Layer.AREAS)

    def miss(self) -> float:
        return self.plot.line().misses(*self.plot.cloud().point(self.drag.index))

    def _course(self, progress: float) -> Iterable[Shape]:
        x, y = self.drag.cloud.point(self.drag.index)
        start, end = self.plot.point(x, y), self.plot.point(x, self.drag.end_y)
        shaft = lerp(start, end, 0.1), lerp(start, end, 0.1 + 0.9 * progress)
        yield stroked(arrows(*shaft), Ink("text", 0.8), 2.5)

    def _gap(self, _: float) -> Iterable[Shape]:
        """Between the line as it was and as it is."""
        plot = self.plot
        x = np.linspace(plot.x.span.at(0.02), plot.x.span.at(0.98), 60)
        old, new = (plot.place(x, line.at(x)) for line in (self.drag.before, plot.line()))
        yield filled(polygon(plot.box.clamp(np.vstack([old, new[::-1]]))), Ink("line", 0.16))


def with_room_for_the_square(window: Window, plot: Plot, drag: Drag) -> Window:
    """Wider on the dragged point's side, so that its square can stay on its stalk."""
    x, y = drag.at(1).point(drag.index)
    side = abs(drag.after.misses(x, y)) * plot.box.height / window.y.width
    share = min(side / plot.box.width, 0.4)
    inner = window.x.low if x > window.x.middle else window.x.high
    return Window(window.x.including(inner + (x - inner) / (1 - share)), window.y)
