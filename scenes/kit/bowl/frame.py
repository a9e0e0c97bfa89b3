"""The bowl's floor and its three labelled axes."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

from regression_core.dataset import Floats
from regression_core.spans import Span
from regression_core.surface import Surface
from regression_core.ticks import Tick, ticks
from scenes.kit.bowl.view import View
from scenes.kit.frame import SMALL, Box
from scenes.kit.lettering import HALF_DIGIT, figure_shape
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import (
    Ink,
    Shape,
    as_point,
    faded,
    filled,
    lerp,
    polygon,
    segments,
    stroked,
)
from scenes.kit.text import Text
from scenes.kit.theme import Role
from scenes.kit.values import Value, phase


class Floor(Mark):
    """Slope runs along the front left edge and level along the front right."""

    def __init__(self, view: Callable[[], View], labels: Mapping[str, str]) -> None:
        super().__init__(Layer.AXES)
        self._view = view
        surface = view().surface
        self._ticks = [_unit_ticks(span) for span in (surface.slopes, surface.levels)]
        self._names = [
            Text(labels["slope-axis"], (0, 0), SMALL, "slope"),
            Text(labels["level-axis"], (0, 0), SMALL, "intercept"),
        ]

    def draw(self) -> Iterable[Shape]:
        view = self._view()
        left, front, right, back = corners = view.project([-1, 1, 1, -1], [-1, -1, 1, 1], 0)
        yield filled(polygon(corners), Ink("grid", 0.55))
        u, v = (np.array([tick.value for tick in each]) for each in self._ticks)
        grid = [
            segments(view.project(u, -1, 0), view.project(u, 1, 0)),
            segments(view.project(-1, v, 0), view.project(1, v, 0)),
            segments([left, right], [back, back]),
        ]
        yield stroked(np.concatenate(grid), Ink("quiet", 0.3), 1.2)
        taken: list[Box] = []
        edges: list[tuple[Floats, Floats, Role, int]] = [
            (left, front, "slope", -1),
            (front, right, "intercept", 1),
        ]
        for (start, end, role, side), marks, name in zip(
            edges, self._ticks, self._names, strict=True
        ):
            yield stroked(segments(start, end), Ink(role), 3.5)
            facing = phase(end[0] - start[0], 0.9, 1.5)
            places = [lerp(start, end, (tick.value + 1) / 2) for tick in marks]
            yield stroked(segments(places, np.add(places, (0.05 * side, -0.07))), Ink(role), 2)
            lean = side * min(1.0, 3 * abs(end[1] - start[1]) / max(end[0] - start[0], 1e-9))
            middle = (start + end) / 2
            name.at.set((float(middle[0]) + lean * 0.95, view.box.bottom + 0.02))
            name.nudged(min(0.0, view.box.right - name.box.right), 0)
            yield from faded(name.draw(), facing)
            taken += [name.box] * bool(facing)
            for place, tick in zip(places, marks, strict=True) if facing else ():
                label = figure_shape(tick.label, (0, 0))
                at = place + np.array([lean * (label.outline.box.width / 2 + 0.02), -0.36])
                label = figure_shape(tick.label, as_point(at))
                yield from faded([label], facing * _clearance(label, taken, view.box))


class ScoreAxis(Mark):
    """RSS, rising from the floor's left corner."""

    def __init__(self, view: Callable[[], View], name: str) -> None:
        super().__init__(Layer.STROKES)
        self._view = view
        self._name = Text(name, (0, 0), SMALL, align="right")
        self._ticks = score_ticks(view().surface)
        self.risen = Value(1.0)

    def draw(self) -> Iterable[Shape]:
        view, risen = self._view(), self.risen()
        scores = view.surface.scores
        foot, top = view.project(-1, -1, [0, 1.04])
        yield stroked(segments(foot, lerp(foot, top, risen)), Ink("miss", min(1, 9 * risen)), 3)
        self._name.at.set((float(top[0]) - 0.1, float(top[1]) + 0.1))
        yield from faded(self._name.draw(), phase(risen, 0.8, 1))
        taken = [self._name.box]
        for tick in self._ticks:
            height = (tick.value - scores.low) / scores.width
            x, y = as_point(view.project(-1, -1, height))
            label = figure_shape(
                tick.label, (x - 0.14, max(y - HALF_DIGIT * SMALL, foot[1] + 0.02)), align="right"
            )
            notch = stroked(segments((x - 0.07, y), (x, y)), Ink("miss"), 2)
            strength = phase(risen * 1.2, height, height + 0.2)
            yield from faded([notch], strength)
            yield from faded([label], strength * _clearance(label, taken, view.box))


def score_ticks(surface: Surface) -> tuple[Tick, ...]:
    return ticks(surface.scores, 5)


def _unit_ticks(span: Span) -> list[Tick]:
    """Tick labels, each with its place from −1 to 1."""
    marks = ticks(span.padded(-0.04), 3)
    return [Tick(2 * (tick.value - span.middle) / span.width, tick.label) for tick in marks]


def _clearance(label: Shape, taken: list[Box], room: Box) -> float:
    """1 for a label with room to spare, fading to 0 as it nears another or the frame's edge."""
    box = label.outline.box
    gaps = [
        max(
            box.left - other.right,
            other.left - box.right,
            2 * (box.bottom - other.top),
            2 * (other.bottom - box.top),
        )
        for other in taken
    ]
    gap = min([*gaps, room.right + 0.15 - box.right, box.left - room.left + 0.3])
    if gap > 0.06:
        taken.append(box)
    return phase(gap, 0.06, 0.1)
