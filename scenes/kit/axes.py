"""Scales that tick themselves for any range, and the axes that show them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from regression_core.dataset import Calendar, Floats
from regression_core.fit import Value as Numbers
from regression_core.spans import Span
from regression_core.ticks import Tick, ticks
from scenes.kit.frame import SAFE, SMALL, Box
from scenes.kit.lettering import HALF_DIGIT, figure_shape
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Ink, Shape, points, polyline, segments, stroked
from scenes.kit.values import Tween, Value, mix, phase

MOST_TICKS = 7
DIGIT_WIDTH = SMALL / 2


@dataclass(frozen=True)
class View:
    """The range on show, and how strongly each tick shows."""

    span: Span
    ticks: tuple[tuple[Tick, float], ...]


class Scale:
    """Maps data to one direction on the screen."""

    def __init__(
        self, span: Span, screen: Span, across: bool, calendar: Calendar | None = None
    ) -> None:
        self.screen = screen
        self._characters = screen.width / DIGIT_WIDTH if across else math.inf
        self._calendar = calendar
        self.view = Value(self.view_of(span))

    def __call__(self, values: Numbers) -> Numbers:
        return self.screen.low + (values - self.span.low) * self.unit

    @property
    def span(self) -> Span:
        return self.view().span

    @property
    def unit(self) -> float:
        """The screen length of one data unit."""
        return self.screen.width / self.span.width

    def view_of(self, span: Span, marks: tuple[Tick, ...] | None = None) -> View:
        marks = marks or _ticks(span, MOST_TICKS, self._characters, self._calendar)
        return View(span, tuple((tick, 1.0) for tick in marks))

    def to(self, span: Span, marks: tuple[Tick, ...] | None = None) -> Tween[View]:
        """Zoom at an even rate, one set of ticks dissolving into the next on the way."""
        end = self.view_of(span, marks)

        def path(start: View, fraction: float) -> View:
            if fraction <= 0 or start == end:
                return start
            if fraction >= 1:
                return end
            legs = max(1, round(abs(math.log(span.width / start.span.width, 2.5))))
            leg = int(fraction * legs)
            old = self.view_of(_zoom(start.span, span, leg / legs)) if leg else start
            new = self.view_of(_zoom(start.span, span, (leg + 1) / legs)) if leg + 1 < legs else end
            return View(
                _zoom(start.span, span, fraction), _dissolve(old, new, fraction * legs - leg)
            )

        return Tween(self.view, path)

    def shown_ticks(self) -> Iterable[tuple[float, str, float]]:
        """Each tick's place, label and strength."""
        for tick, strength in self.view().ticks:
            if self.screen.low - 1e-6 <= (place := self(tick.value)) <= self.screen.high + 1e-6:
                yield place, tick.label, strength


_ticks = lru_cache(256)(ticks)


def _zoom(start: Span, end: Span, fraction: float) -> Span:
    ratio = end.width / start.width
    return mix(
        start, end, fraction if abs(ratio - 1) < 1e-6 else (ratio**fraction - 1) / (ratio - 1)
    )


def _dissolve(old: View, new: View, fraction: float) -> tuple[tuple[Tick, float], ...]:
    strengths = {tick: 1 - phase(fraction, 0.1, 0.5) for tick, _ in old.ticks}
    for tick, _ in new.ticks:
        strengths[tick] = 1.0 if tick in strengths else phase(fraction, 0.5, 0.9)
    return tuple((tick, strength) for tick, strength in strengths.items() if strength > 0)


def bare_axes(box: Box) -> Shape:
    """The left and bottom edges, with no ticks."""
    corner = points([box.left, box.left, box.right], [box.top, box.bottom, box.bottom])
    return stroked(polyline(corner), Ink("quiet"), 2)


class Axes(Mark):
    def __init__(self, x: Scale, y: Scale, box: Box) -> None:
        super().__init__(Layer.AXES)
        self._x, self._y, self._box = x, y, box

    def draw(self) -> Iterable[Shape]:
        box = self._box
        grid: dict[float, list[Floats]] = {}
        labels = []
        for x, label, strength in self._x.shown_ticks():
            grid.setdefault(strength, []).append(segments((x, box.bottom), (x, box.top)))
            shape = figure_shape(label, (x, box.bottom - 0.36))
            overhang = max(0.0, shape.outline.box.right - min(box.right + 0.5, SAFE.right - 0.01))
            labels.append(shape.moved(-overhang, 0).faded(strength))
        for y, label, strength in self._y.shown_ticks():
            grid.setdefault(strength, []).append(segments((box.left, y), (box.right, y)))
            # The end labels keep out of the other axis's row, and of the note above the plot.
            baseline = min(max(y - HALF_DIGIT * SMALL, box.bottom + 0.02), box.top - 0.17)
            at = (box.left - 0.14, baseline)
            labels.append(figure_shape(label, at, align="right").faded(strength))
        for strength, lines in grid.items():
            yield stroked(np.concatenate(lines), Ink("grid", strength), 1.5)
        yield bare_axes(box)
        yield from labels
