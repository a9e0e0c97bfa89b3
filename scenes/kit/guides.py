"""Small marks that point at things on a plot."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import ArrayLike

from regression_core.dataset import Floats
from regression_core.fit import Line
from regression_core.spans import Span
from scenes.kit.frame import Box, Point
from scenes.kit.mark import Drawing, Layer
from scenes.kit.plot import Plot, Trace
from scenes.kit.shapes import (
    Ink,
    Shape,
    arrows,
    circles,
    dashes,
    filled,
    lerp,
    rectangles,
    segments,
    stroked,
)
from scenes.kit.theme import Role
from scenes.kit.values import Tween, Value, phase, stagger


def ring(place: Callable[[], ArrayLike], role: Role = "text", radius: float = 0.2) -> Drawing:
    """Closes in on a point, or on several, as it grows."""
    return Drawing(
        lambda t: [stroked(circles(place(), radius + 0.3 * (1 - t)), Ink(role, t), 2.5)], Layer.DOTS
    )


def frame_around(box: Box, role: Role = "line") -> Drawing:
    """Closes in on a box as it grows."""

    def draw(progress: float) -> Iterable[Shape]:
        frame = box.grown(0.12 + 0.25 * (1 - progress))
        yield stroked(rectangles(frame.at(0, 0), frame.at(1, 1)), Ink(role, progress), 2.5)

    return Drawing(draw)


def link(start: Point, end: Point, role: Role, width: float = 2.5, arrow: bool = False) -> Drawing:
    """A straight stroke that grows from `start` to `end`."""
    trace = arrows if arrow else segments
    return Drawing(
        lambda t: [stroked(trace(start, lerp(start, end, t)), Ink(role), width)] * (start != end)
    )


def crosses(places: Floats, size: float) -> Drawing:
    """Crosses out each of the places in turn."""

    def draw(progress: float) -> Iterable[Shape]:
        grown = stagger(progress, len(places), 0.2)
        slants = np.array([(size, size), (size, -size)])[:, None] * grown[grown > 0, None]
        begun = places[grown > 0]
        yield stroked(segments(begun - slants, begun + slants), Ink("miss"), 3)

    return Drawing(draw, Layer.TEXT)


def travelling_dot(start: Point, end: Point) -> Drawing:
    """A copy of a dot that is lifted out for a closer look."""
    return Drawing(
        lambda t: [filled(circles(lerp(start, end, t), 0.11 + 0.07 * t), Ink("data"))], Layer.DOTS
    )


def bead(place: Callable[[], Point], role: Role = "line") -> Drawing:
    """A hollow dot: a point that is worked out, not measured."""
    return Drawing(
        lambda t: [filled(circles(place(), 0.085 * t), Ink("background"), Ink(role), 4)], Layer.DOTS
    )


def up_and_across(plot: Plot, place: Callable[[], Point], role: Role) -> Drawing:
    """Dashes from the x axis up to a point, then across to the y axis."""

    def draw(progress: float) -> Iterable[Shape]:
        x, y = place()
        for start, end, part in (
            ((x, plot.box.bottom), (x, y), phase(progress, 0, 0.5)),
            ((x, y), (plot.box.left, y), phase(progress, 0.5, 1)),
        ):
            yield stroked(dashes(start, lerp(start, end, part)), Ink(role), 2.5)

    return Drawing(draw)


class Probe:
    """Reads the line's prediction at a movable x."""

    def __init__(self, plot: Plot, x: float, role: Role = "line") -> None:
        self.x = Value(x)

        def place() -> Point:
            return plot.on_line(self.x())

        self.marks = up_and_across(plot, place, role), bead(place, role)

    def grow(self) -> list[Tween[float]]:
        return [self.marks[0].grow(), self.marks[1].grow().during(0.4, 0.6)]


def mean_cross(plot: Plot) -> tuple[Drawing, Drawing]:
    """Dashed lines at the mean of x and the mean of y."""

    def line(direction: int) -> Drawing:
        def draw(progress: float) -> Iterable[Shape]:
            fit, box = plot.cloud().fit, plot.box
            x, y = plot.point(fit.x_mean, fit.y_mean)
            start, end = [((x, box.bottom), (x, box.top)), ((box.left, y), (box.right, y))][
                direction
            ]
            yield stroked(dashes(start, lerp(start, end, progress)), Ink("text", 0.75), 2.2)

        return Drawing(draw)

    return line(0), line(1)


def rise_over_run(
    start: Callable[[], Point], end: Callable[[], Point], role: Role = "slope"
) -> Drawing:
    """Across from `start`, then up or down to `end`."""

    def draw(progress: float) -> Iterable[Shape]:
        first, last = start(), end()
        corner = (last[0], first[1])
        yield stroked(segments(first, lerp(first, corner, phase(progress, 0, 0.5))), Ink("text"), 3)
        if progress > 0.5:
            top = lerp(corner, last, phase(progress, 0.5, 1))
            yield stroked(segments(corner, top), Ink(role), 6)

    return Drawing(draw)


def band(plot: Plot, span: Callable[[], Span], role: Role = "data") -> Drawing:
    """Shades a range of x, spreading from its middle."""

    def draw(progress: float) -> Iterable[Shape]:
        middle = plot.x(span().middle)
        reach = max(span().width * plot.x.unit / 2, 0.02) * progress
        corners = (middle - reach, plot.box.bottom), (middle + reach, plot.box.top)
        yield filled(rectangles(*corners), Ink(role, 0.14))

    return Drawing(draw, Layer.AREAS)


def ghost(plot: Plot, line: Line, role: Role = "line") -> Trace:
    """A dashed line that stays where it is."""
    return Trace(plot, Value(line), Ink(role, 0.7), dashed=True)
