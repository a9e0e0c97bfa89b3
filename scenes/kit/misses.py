"""Stalks from the line to the dots, and the squares that stand on them."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regression_core.dataset import Floats
from scenes.kit.frame import Point
from scenes.kit.mark import Layer, Mark
from scenes.kit.plot import Plot
from scenes.kit.shapes import (
    Ink,
    Shape,
    filled,
    lerp,
    points,
    polygon,
    rectangles,
    segments,
    stroked,
)
from scenes.kit.theme import Role
from scenes.kit.values import Tween, Value, in_turn, phase

# Squares in one shape count an overlap once, so neighbours go into different shapes.
_SHEETS = 6


class Misses(Mark):
    """Something drawn for each of some rows, by default the cloud's marked ones."""

    def __init__(self, plot: Plot, rows: ArrayLike | None, role: Role, layer: Layer) -> None:
        super().__init__(layer)
        self.plot, self.role = plot, role
        self.rows = plot.cloud().marked if rows is None else np.asarray(rows, np.intp)
        # 1 for a handful, falling towards 0 for a crowd.
        self.weight = min(1.0, (8 / len(plot.cloud().marked)) ** 0.45)

    def feet_and_tips(self) -> tuple[Floats, Floats]:
        cloud, plot = self.plot.cloud(), self.plot
        x, y = cloud.x[self.rows], cloud.y[self.rows]
        return plot.place(x, plot.line().at(x)), plot.place(x, y)

    def in_view(self) -> NDArray[np.bool_]:
        x, span = self.plot.cloud().x[self.rows], self.plot.x.span
        return (x >= span.low) & (x <= span.high)

    def only(self, value: Value[Floats], row: int) -> Tween[Floats]:
        return value.to(np.maximum(value(), self.rows == row)).adding(self)


class Stalks(Misses):
    def __init__(
        self, plot: Plot, rows: ArrayLike | None = None, role: Role = "miss", grown: float = 1.0
    ) -> None:
        super().__init__(plot, rows, role, Layer.STROKES)
        self.grown: Value[Floats] = Value(np.full(len(self.rows), grown))

    def grow(self) -> Tween[Floats]:
        return in_turn(self.grown).adding(self)

    def draw(self) -> Iterable[Shape]:
        feet, tips = self.feet_and_tips()
        tips = lerp(feet, tips, self.grown()[:, None])
        feet, tips = self.plot.box.clamp(feet), self.plot.box.clamp(tips)
        long = (np.abs(tips - feet)[:, 1] > 1e-4) & self.in_view()
        yield stroked(segments(feet[long], tips[long]), Ink(self.role), 5.5 * self.weight)


class Squares(Misses):
    """A square's side is its stalk's length on the screen. It opens away from the line."""

    def __init__(
        self, plot: Plot, rows: ArrayLike | None = None, role: Role = "miss", made: float = 1.0
    ) -> None:
        super().__init__(plot, rows, role, Layer.AREAS)
        self.unfolded: Value[Floats] = Value(np.full(len(self.rows), made))
        self.full: Value[Floats] = Value(np.full(len(self.rows), made))
        self.keep_sides = False
        self._direction = -1.0 if plot.line().slope < 0 else 1.0

    def unfold(self) -> Tween[Floats]:
        return in_turn(self.unfolded).adding(self)

    def fill(self) -> Tween[Floats]:
        return in_turn(self.full).adding(self)

    def corners(self) -> tuple[Floats, Floats]:
        """Each square's left corner at the stalk's foot, and the corner opposite."""
        feet, tips = self.feet_and_tips()
        plot, rise = self.plot, (tips - feet)[:, 1]
        side = np.abs(rise)
        # As the line tips past level the squares slide across their stalks instead of jumping.
        tilt = self._direction * plot.line().slope * plot.y.unit / plot.x.unit
        crossed = 0.0 if self.keep_sides else phase(-tilt, 0.0, 0.06)
        leftwards = np.where(rise * self._direction > 0, 1 - crossed, crossed)
        left = feet[:, 0] - leftwards * side
        # One that is much too large for its side of the stalk slides right across to the other.
        overhang = (self._within_the_plot(left, side) - left) / np.maximum(side, 1e-9)
        across = np.sign(overhang) * np.clip((np.abs(overhang) - 0.15) / 0.1, 0, 1)
        left = self._within_the_plot(feet[:, 0] - np.clip(leftwards - across, 0, 1) * side, side)
        return points(left, feet[:, 1]), points(left + side, tips[:, 1])

    def _within_the_plot(self, left: Floats, side: Floats) -> Floats:
        box = self.plot.box
        return np.maximum(np.minimum(left, box.right + 0.3 - side), box.left)

    def outer_edge(self, row: int) -> Point:
        """The middle of the side opposite the stalk."""
        index = self.rows.tolist().index(row)
        near, far = (corner[index] for corner in self.corners())
        return float(near[0] + far[0] - self.plot.dot(row)[0]), float(near[1] + far[1]) / 2

    def draw(self) -> Iterable[Shape]:
        (feet, tips), (near, far) = self.feet_and_tips(), self.corners()
        unfolded, full = self.unfolded(), self.full()
        room = self.plot.box.grown(0.3)
        visible = (np.abs(tips - feet)[:, 1] > 1e-4) & self.in_view()
        liquid = points(far[:, 0], lerp(near[:, 1], far[:, 1], full))
        ink = Ink(self.role, 0.34 * self.weight)
        sheet = np.arange(len(self.rows)) % _SHEETS
        for index in range(_SHEETS):
            here = visible & (full > 0) & (sheet == index)
            yield filled(rectangles(room.clamp(near[here]), room.clamp(liquid[here])), ink)
        # Two sides swing out from the stalk like a hinged frame opening.
        angle = (unfolded * math.pi / 2)[:, None]
        way = np.sign(feet - tips)[:, 1:]
        left, right = (
            np.hstack([reach * np.sin(angle), np.abs(reach) * way * np.sin(2 * angle) / 2])
            for reach in ((near - feet)[:, :1], (far - feet)[:, :1])
        )
        frames = np.stack([feet + left, tips + left, tips + right, feet + right], axis=1)
        edges = polygon(room.clamp(frames[visible & (unfolded > 0)]))
        yield stroked(edges, Ink(self.role, 0.35 + 0.65 * self.weight), 1 + 1.2 * self.weight)
