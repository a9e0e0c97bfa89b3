"""The surface itself: a lit inside, seen through a near wall of darker glass."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np

from regression_core.dataset import Floats
from scenes.kit.bowl.view import View
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Ink, Outline, Shape, lerp, polygon, polyline, stroked
from scenes.kit.values import Value

BANDS = 8
_CHORD = np.linspace(0, 1, 33)[:, None]


def ring_heights(view: View) -> Floats:
    lowest = view.surface.lowest
    return lowest + (1 - lowest) * (np.arange(1, BANDS + 1) / BANDS) ** 1.5


class Skin(Mark):
    """`risen` is how far up the surface has been drawn."""

    def __init__(self, view: Callable[[], View]) -> None:
        super().__init__(Layer.CROWD)
        self._view = view
        self.risen = Value(1.0)

    def draw(self) -> Iterable[Shape]:
        view, risen = self._view(), self.risen()
        lowest = view.surface.lowest
        top = lowest + (1 - lowest) * risen
        heights = [*(height for height in ring_heights(view) if height < top - 1e-9), top]
        contours = [view.surface.contour(height) for height in heights] if risen else []
        for side in (1, -1):
            below = np.empty((0, 4, 2))
            lines = [below]
            for band, contour in enumerate(contours):
                part, edge = _part_facing(view, contour, side)
                if len(part):
                    outline = polygon(view.on_surface(part))
                    curves = np.concatenate([outline, below[::-1, ::-1]])
                    yield Shape(Outline(curves), _shades(band, side))
                    below = outline
                    lines.append(outline[:edge])
            if len(lines) > 1:
                ink = Ink("miss", 0.55, "text", 0.35) if side > 0 else Ink("miss", 0.5)
                yield stroked(np.concatenate(lines[:-1]), ink, 1.2)
                yield stroked(below, Ink("miss", 1, "text", 0.3), 2)


def _part_facing(view: View, contour: Floats, side: int) -> tuple[Floats, int]:
    """The part of a contour's area that shows one side, and how many of its edges are contour.

    The silhouette of a quadratic surface lies over a straight line, so the part is one piece."""
    facing = side * view.facing(contour)
    kept = facing > 0
    if kept.all() or not kept.any():
        return contour[kept], len(contour)
    start = int(np.argmax(kept & ~np.roll(kept, 1)))
    contour, facing, count = np.roll(contour, -start, 0), np.roll(facing, -start), int(kept.sum())
    leaves, enters = (
        lerp(contour[inner], contour[outer], facing[inner] / (facing[inner] - facing[outer]))
        for inner, outer in ((count - 1, count), (0, -1))
    )
    return np.vstack([enters, contour[:count], lerp(leaves, enters, _CHORD[:-1])]), count + 1


@cache
def _shades(band: int, side: int) -> tuple[Ink, ...]:
    """Light from the left falls on the right of the inside and on the left of the outside."""
    depth = 1 - band / (BANDS - 1)
    if side > 0:
        return tuple(
            Ink("miss", 0.96, mix=dark + 0.2 * depth) for dark in (0.72, 0.56, 0.34, 0.14, 0.2)
        )
    return tuple(
        Ink("miss", 0.66, mix=dark + 0.08 * depth) for dark in (0.5, 0.36, 0.62, 0.8, 0.88)
    )


def curve_on(view: View, places: Floats, ink: Ink, width: float) -> Iterable[Shape]:
    """One or more paths of (u, v) on the surface, fainter behind the near wall."""
    curves = polyline(view.on_surface(places))
    hidden = view.hidden((places[..., 1:, :] + places[..., :-1, :]) / 2).ravel()
    yield stroked(curves[hidden], ink.faded(0.6), width)
    yield stroked(curves[~hidden], ink, width)
