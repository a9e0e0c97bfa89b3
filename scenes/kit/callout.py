"""A label that finds a clear place near the thing it names."""

from collections.abc import Iterable, Sequence

import numpy as np

from regression_core.dataset import Floats
from scenes.kit.frame import Box, Point
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Ink, Shape, lerp, points, segments, stroked
from scenes.kit.text import Text
from scenes.kit.theme import Role

_STEP = 0.06
_CLEARANCE = 0.09
_NEEDS_LEADER = 0.45
_COVERING = 100  # the cost of each dot or text that it would cover


class Callout(Text):
    def __init__(
        self, markup: str, anchor: Point, size: float, role: Role, room: Box, marks: Sequence[Mark]
    ) -> None:
        super().__init__(markup, (0, 0), size, role, width=room.width - 0.4)
        self._anchor = np.array(anchor)
        own = self.box.grown(_CLEARANCE)
        xs = np.arange(room.left - own.left, room.right + 0.3 - own.right, _STEP)
        ys = np.arange(room.bottom - own.bottom, room.top + 0.1 - own.top, _STEP)

        def covered(boxes: Floats) -> Floats:
            """For each place, how many of the (left, bottom, right, top) it would touch."""
            across = (xs[:, None] + own.left < boxes[:, 2]) & (
                xs[:, None] + own.right > boxes[:, 0]
            )
            up = (ys[:, None] + own.bottom < boxes[:, 3]) & (ys[:, None] + own.top > boxes[:, 1])
            return np.asarray(across.astype(np.float32) @ up.astype(np.float32).T, np.float64)

        solid, strokes = _obstacles(marks)
        grid = points(xs[:, None], ys)
        nearest = np.clip(
            self._anchor,
            grid + np.array([own.left, own.bottom]),
            grid + np.array([own.right, own.top]),
        )
        distance = np.linalg.norm(nearest - self._anchor, axis=-1)
        off_centre = np.linalg.norm(grid + own.centre - self._anchor, axis=-1)
        crossing = np.minimum(covered(strokes), 6) / 2
        cost = _COVERING * covered(solid) + crossing + np.abs(distance - 0.06) + 0.25 * off_centre
        across, up = np.unravel_index(cost.argmin(), cost.shape)
        self.is_clear = bool(cost[across, up] < _COVERING)
        self.at.set((float(xs[across]), float(ys[up])))

    def draw(self) -> Iterable[Shape]:
        yield from super().draw()
        start = self.box.grown(0.07).clamp(self._anchor)
        if (length := float(np.linalg.norm(start - self._anchor))) > _NEEDS_LEADER:
            end = lerp(self._anchor, start, 0.15 / length)
            yield stroked(segments(start, end), Ink(self.role, 0.7 * self.arrived()), 1.5)


def _obstacles(marks: Sequence[Mark]) -> tuple[Floats, Floats]:
    """Boxes of text and dots, which must stay clear, and points along other strokes."""
    solid, strokes = [np.empty((0, 4))], [np.empty((0, 4))]
    for mark in marks:
        for shape in mark.shapes:
            curves = shape.outline.curves
            if shape.lettering:
                box = shape.lettering.box.grown(_CLEARANCE)  # or two labels read as one
                solid.append(np.array([[box.left, box.bottom, box.right, box.top]]))
            elif shape.is_dots:
                dots = curves.reshape(-1, 16, 2)
                solid.append(np.hstack([dots.min(axis=1), dots.max(axis=1)]))
            elif shape.stroke and mark.z_index > Layer.AXES:
                longest = np.linalg.norm(curves[:, 3] - curves[:, 0], axis=1).max()
                fractions = np.linspace(0, 1, 2 + int(longest / 0.08))[:, None, None]
                along = lerp(curves[:, 0], curves[:, 3], fractions).reshape(-1, 2)
                strokes.append(np.hstack([along, along]))
    return np.concatenate(solid), np.concatenate(strokes)
