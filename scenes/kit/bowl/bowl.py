"""The bowl beside a plot. The plot's line is the ball, and the plot's cloud shapes the surface."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from regression_core.dataset import Floats
from regression_core.surface import Surface
from scenes.kit.bowl.frame import Floor, ScoreAxis, score_ticks
from scenes.kit.bowl.skin import Skin, curve_on, ring_heights
from scenes.kit.bowl.view import USUAL, View
from scenes.kit.frame import Box
from scenes.kit.lettering import figure_width
from scenes.kit.mark import Drawing, Layer, Mark
from scenes.kit.plot import Plot
from scenes.kit.shapes import (
    Ink,
    Shape,
    circles,
    dashes,
    filled,
    points,
    polygon,
    polyline,
    segments,
    stroked,
)
from scenes.kit.theme import Role
from scenes.kit.values import Value, stagger

CONTROLS: tuple[Role, Role] = ("slope", "intercept")
_ALONG = np.linspace(0, 1, 49)
_BALL, _TICK_ROOM = 0.14, 0.85


class Bowl3D:
    def __init__(self, plot: Plot, surface: Surface, box: Box, labels: Mapping[str, str]) -> None:
        widest = max(figure_width(tick.label) for tick in score_ticks(surface))
        box = replace(box, left=box.left + max(0.0, widest - _TICK_ROOM))
        self._plot, self._box = plot, box
        self._view = View(surface, USUAL, box)
        self.angles = Value(USUAL)
        self.lift = Value(1.0)  # of the ball, from the floor to the surface
        self.floor = Floor(self.view, labels)
        self.axis = ScoreAxis(self.view, labels["rss"])
        self.skin = Skin(self.view)
        self.shadow = Drawing(self._shadow, Layer.AREAS)
        self.ball = Drawing(self._ball, Layer.DOTS)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self.floor, self.axis, self.skin, self.shadow, self.ball

    def view(self) -> View:
        fit, angles = self._plot.cloud().fit, self.angles()
        if fit != self._view.surface.fit or angles != self._view.angles:
            self._view = View(replace(self._view.surface, fit=fit), angles, self._box)
        return self._view

    def ball_place(self) -> tuple[float, float, float]:
        """(u, v, height)."""
        surface = self.view().surface
        u, v = surface.place(self._plot.line())
        return u, v, surface.height(u, v) * self.lift()

    def path(self, places: Floats, role: Role, width: float = 4, glass: bool = True) -> Drawing:
        """A curve on the surface through (u, v) places, drawn as far as its progress."""

        def draw(progress: float) -> Iterable[Shape]:
            steps = np.linspace(0, progress * (len(places) - 1), 2 + int(progress * len(places)))
            part = points(*(np.interp(steps, np.arange(len(places)), axis) for axis in places.T))
            if not glass:
                return [stroked(polyline(self.view().on_surface(part)), Ink(role), width)]
            return curve_on(self.view(), part, Ink(role), width)

        return Drawing(draw)

    def tangent(self, axis: int) -> Drawing:
        """Touches the surface at the ball, along the slope (0) or the level (1)."""

        def draw(length: float) -> Iterable[Shape]:
            view, (u, v, height) = self.view(), self.ball_place()
            step = np.array([-0.3, 0.3]) * length
            rise = view.surface.gradient(u, v)[axis] * step
            ends = view.project(u + step * (1 - axis), v + step * axis, height + rise)
            yield stroked(segments(*ends), Ink("text"), 4)

        return Drawing(draw, Layer.LINE)

    def ribs(self, start: tuple[float, float]) -> Drawing:
        """Copies of the two parabolas through `start`, which spread over the whole surface."""

        def draw(progress: float) -> Iterable[Shape]:
            for axis, role in enumerate(CONTROLS):
                first = start[1 - axis]
                fixed = first + (np.linspace(-0.9, 0.9, 9) - first) * stagger(progress, 9, 0.7)
                places = np.stack([slice_through(axis, each) for each in fixed])
                yield from curve_on(self.view(), places, Ink(role, 0.6), 1.8)

        return Drawing(draw)

    def contours(self) -> Drawing:
        """The rings of equal score, which drop from the surface to the floor."""

        def draw(progress: float) -> Iterable[Shape]:
            view = self.view()
            heights = ring_heights(view)
            for height, fallen in zip(heights, stagger(progress, len(heights), 0.55), strict=True):
                u, v = view.surface.contour(height).T
                ring = polygon(view.project(u, v, height * (1 - fallen)))
                yield stroked(ring, Ink("miss", 0.75 * min(1.0, 6 * fallen)), 1.6)

        return Drawing(draw, Layer.AREAS)

    def _shadow(self, strength: float) -> Iterable[Shape]:
        view, (u, v, _) = self.view(), self.ball_place()
        foot = view.project(u, v, 0)
        yield stroked(dashes(view.project(u, -1, 0), foot, 0.14), Ink("slope", strength), 2)
        yield stroked(dashes(view.project(1, v, 0), foot, 0.14), Ink("intercept", strength), 2)
        turn = np.linspace(0, math.tau, 16, endpoint=False)
        spot = view.project(u + 0.05 * np.cos(turn), v + 0.05 * np.sin(turn), 0)
        yield filled(polygon(spot), Ink("line", 0.8 * strength))

    def _ball(self, size: float) -> Iterable[Shape]:
        view, (u, v, height) = self.view(), self.ball_place()
        foot, centre = view.project(u, v, [0, height])
        if self.lift():
            yield stroked(segments(foot, centre), Ink("line", 0.75 * size), 2)
            x, y = view.project(-1, -1, height)
            yield stroked(dashes((x, y), centre, 0.14), Ink("line", 0.55 * size), 1.5)
            pointer = points([x + 0.02, x + 0.18, x + 0.18], [y, y + 0.08, y - 0.08])
            yield filled(polygon(pointer), Ink("line", size))
        radius = _BALL * size
        yield filled(circles(centre, radius), Ink("line"), Ink("background"), 2)
        shine = circles(centre + radius * np.array([-0.3, 0.35]), 0.24 * radius)
        yield filled(shine, Ink("line", towards="shine", mix=0.8))


def slice_through(axis: int, fixed: float) -> Floats:
    """(u, v) from rim to rim of a round bowl, as one control sweeps and the other stays fixed."""
    moving = math.sqrt(1 - fixed**2) * (2 * _ALONG - 1)
    return points(fixed, moving) if axis else points(moving, fixed)
