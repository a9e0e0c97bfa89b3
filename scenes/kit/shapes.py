"""Outlines and inks: what a mark hands to the renderer. Many marks share one outline."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from regression_core.dataset import Floats
from scenes.kit.frame import Box, Point
from scenes.kit.theme import Role, Theme

Colour = tuple[float, float, float, float]

_THIRDS = np.linspace(0, 1, 4)[:, None]
_HANDLE = 4 * (math.sqrt(2) - 1) / 3
_QUARTER = np.array([1, 1 + _HANDLE * 1j, _HANDLE + 1j, 1j]) * np.array([[1], [1j], [-1], [-1j]])
_CIRCLE = np.stack([_QUARTER.real, _QUARTER.imag], axis=-1)


@dataclass(frozen=True)
class Ink:
    """A theme colour, blended `mix` of the way to another, at an opacity."""

    role: Role
    opacity: float = 1.0
    towards: Role = "background"
    mix: float = 0.0

    def faded(self, factor: float) -> "Ink":
        return Ink(self.role, self.opacity * factor, self.towards, self.mix)


@lru_cache(4096)
def colour(ink: Ink, theme: Theme) -> Colour:
    pairs = zip(theme.rgb(ink.role), theme.rgb(ink.towards), strict=True)
    red, green, blue = (own + ink.mix * (other - own) for own, other in pairs)
    return red, green, blue, ink.opacity


class Outline:
    """Cubic Bézier curves, shaped (curves, 4, 2). A gap between two starts a new piece."""

    def __init__(self, curves: Floats) -> None:
        self.curves = curves

    @cached_property
    def box(self) -> Box:
        return Box.around(self.curves)


@dataclass(frozen=True)
class Lettering:
    """What the layout check needs to know about one piece of text."""

    words: str
    box: Box
    size: float


@dataclass(frozen=True, eq=False)
class Shape:
    """Several fill inks make a gradient from left to right. `width` is Manim's stroke width."""

    outline: Outline
    fill: tuple[Ink, ...] = ()
    stroke: Ink | None = None
    width: float = 0.0
    lettering: Lettering | None = None
    is_dots: bool = False

    def faded(self, factor: float) -> "Shape":
        if factor == 1:
            return self
        fill = tuple(ink.faded(factor) for ink in self.fill)
        stroke = self.stroke and self.stroke.faded(factor)
        return Shape(self.outline, fill, stroke, self.width, self.lettering, self.is_dots)

    def moved(self, across: float, up: float) -> "Shape":
        if not across and not up:
            return self
        text = self.lettering and replace(self.lettering, box=self.lettering.box.moved(across, up))
        curves = self.outline.curves + np.array([across, up])
        return replace(self, outline=Outline(curves), lettering=text)

    def looks_like(self, other: "Shape") -> bool:
        return (self.fill, self.stroke, self.width) == (other.fill, other.stroke, other.width) and (
            self.outline is other.outline
            or np.array_equal(self.outline.curves, other.outline.curves)
        )


def stroked(curves: Floats, ink: Ink, width: float) -> Shape:
    return Shape(Outline(curves), stroke=ink, width=width)


def filled(curves: Floats, ink: Ink, edge: Ink | None = None, width: float = 2.0) -> Shape:
    return Shape(Outline(curves), (ink,), edge, width if edge else 0.0)


def faded(shapes: Iterable[Shape], factor: float) -> list[Shape]:
    return [shape.faded(factor) for shape in shapes] if factor > 0 else []


def points(x: ArrayLike, y: ArrayLike) -> Floats:
    pairs = np.empty((*np.broadcast(x, y).shape, 2))
    pairs[..., 0], pairs[..., 1] = x, y
    return pairs


def segments(starts: ArrayLike, ends: ArrayLike) -> Floats:
    first, last = (np.asarray(end, np.float64).reshape(-1, 1, 2) for end in (starts, ends))
    return np.asarray(first + (last - first) * _THIRDS)


def polyline(corners: ArrayLike) -> Floats:
    """One path through (corners, 2), or several through (paths, corners, 2)."""
    path = np.asarray(corners, np.float64)
    return segments(path[..., :-1, :], path[..., 1:, :])


def polygon(corners: ArrayLike) -> Floats:
    path = np.asarray(corners, np.float64)
    return polyline(np.concatenate([path, path[..., :1, :]], axis=-2))


def rectangles(corner: ArrayLike, opposite: ArrayLike) -> Floats:
    """All wound the same way, so that where they overlap neither cuts a hole in the other."""
    low, high = np.minimum(corner, opposite), np.maximum(corner, opposite)
    across, up = points(high[..., 0], low[..., 1]), points(low[..., 0], high[..., 1])
    return polygon(np.stack([low, across, high, up], axis=-2))


def circles(centres: ArrayLike, radii: ArrayLike) -> Floats:
    middles = np.asarray(centres, np.float64).reshape(-1, 1, 1, 2)
    return np.asarray(middles + np.reshape(radii, (-1, 1, 1, 1)) * _CIRCLE).reshape(-1, 4, 2)


def dashes(start: ArrayLike, end: ArrayLike, period: float = 0.17) -> Floats:
    first, last = np.asarray(start, np.float64), np.asarray(end, np.float64)
    length = math.dist(first, last)
    begins = np.arange(0, length, period)[:, None]
    way = (last - first) / (length or 1)
    return segments(first + way * begins, first + way * np.minimum(begins + period / 2, length))


def arrows(tails: ArrayLike, tips: ArrayLike, barb: float = 0.13) -> Floats:
    """Open arrowheads, which shrink on a shaft too short for them."""
    tail, tip = (np.asarray(end, np.float64).reshape(-1, 2) for end in (tails, tips))
    length = np.maximum(np.linalg.norm(tip - tail, axis=1, keepdims=True), 1e-9)
    back = (tail - tip) / length * np.minimum(barb, length / 2)
    side = back[:, ::-1] * (0.7, -0.7)
    heads = polyline(np.stack([tip + back + side, tip, tip + back - side], axis=1))
    return np.concatenate([segments(tail, tip), heads])


def lerp(start: ArrayLike, end: ArrayLike, fraction: ArrayLike) -> Floats:
    return np.asarray(np.add(start, np.subtract(end, start) * np.asarray(fraction)), np.float64)


def as_point(place: Floats) -> Point:
    return float(place[0]), float(place[1])
