"""Paints one shape with Cairo, as stock Manim would paint its mobject."""

import math
from collections import deque
from itertools import starmap
from typing import TypeAlias
from weakref import WeakKeyDictionary

import cairo
import numpy as np

from regression_lesson.render.regions import Region
from scenes.kit.frame import FRAME
from scenes.kit.shapes import Ink, Outline, Shape, colour
from scenes.kit.theme import Theme

Context: TypeAlias = "cairo.Context[cairo.ImageSurface]"

_STROKE_UNIT = 0.01  # of the frame's units, for a Manim stroke width of 1
_SAME_POINT = 1e-6


class Brush:
    """Works in the pixels of a whole frame."""

    def __init__(self, width: int, height: int, theme: Theme) -> None:
        self._theme = theme
        self._whole = Region(0, 0, width, height)
        self._scale = width / FRAME.width
        self._centre = np.array([width / 2, height / 2])
        self._paths: WeakKeyDictionary[Outline, cairo.Path] = WeakKeyDictionary()

    def region(self, shape: Shape) -> Region:
        left, top, right, bottom = self._extent(shape)
        margin = shape.width * _STROKE_UNIT * self._scale / 2 + 1
        return Region.covering(
            left - margin, top - margin, right + margin, bottom + margin, self._whole
        )

    def colour(self, ink: Ink) -> tuple[float, float, float, float]:
        """Red and blue change places, so that Cairo's bytes come out as RGBA."""
        red, green, blue, opacity = colour(ink, self._theme)
        return blue, green, red, opacity

    def paint(self, context: Context, shape: Shape, again: bool) -> None:
        """`again` says that the outline is likely to be painted again, and worth keeping."""
        context.new_path()
        if path := self._paths.get(shape.outline):
            context.append_path(path)
        else:
            self._trace(context, shape.outline)
            if again:
                self._paths[shape.outline] = context.copy_path()
        if len(shape.fill) > 1:
            context.set_source(self._gradient(shape))
            context.fill_preserve()
        elif shape.fill:
            context.set_source_rgba(*self.colour(shape.fill[0]))
            context.fill_preserve()
        if shape.stroke:
            context.set_source_rgba(*self.colour(shape.stroke))
            context.set_line_width(shape.width * _STROKE_UNIT * self._scale)
            context.set_line_join(cairo.LINE_JOIN_ROUND)
            context.set_line_cap(cairo.LINE_CAP_ROUND)
            context.stroke()

    def _extent(self, shape: Shape) -> tuple[float, float, float, float]:
        box, scale = shape.outline.box, self._scale
        x, y = self._whole.right / 2, self._whole.bottom / 2
        return (
            x + box.left * scale,
            y - box.top * scale,
            x + box.right * scale,
            y - box.bottom * scale,
        )

    def _gradient(self, shape: Shape) -> cairo.Pattern:
        """Worked out for one row and repeated, as Cairo is slow to work it out for each pixel."""
        left, _, right, _ = self._extent(shape)
        gradient = cairo.LinearGradient(left, 0, right, 0)
        for index, ink in enumerate(shape.fill):
            gradient.add_color_stop_rgba(index / (len(shape.fill) - 1), *self.colour(ink))
        row = cairo.ImageSurface(cairo.FORMAT_ARGB32, self._whole.right, 1)
        context = cairo.Context(row)
        context.set_source(gradient)
        context.paint()
        pattern = cairo.SurfacePattern(row)
        pattern.set_extend(cairo.EXTEND_REPEAT)
        return pattern

    def _trace(self, context: Context, outline: Outline) -> None:
        gaps = np.abs(outline.curves[1:, 0] - outline.curves[:-1, 3]).max(axis=1) > _SAME_POINT
        starts = [0, *(np.flatnonzero(gaps) + 1).tolist()]
        curves = outline.curves * (self._scale, -self._scale) + self._centre
        straight = np.abs(curves[:, :2] + curves[:, 2:] - 2 * curves[:, 1:3]).max() < _SAME_POINT
        step = context.line_to if straight else context.curve_to
        arguments = (curves[:, 3] if straight else curves[:, 1:].reshape(-1, 6)).tolist()
        ends = [*starts[1:], len(curves)]
        for origin, start, end in zip(curves[starts, 0].tolist(), starts, ends, strict=True):
            context.move_to(*origin)
            deque(starmap(step, arguments[start:end]), maxlen=0)
            if math.dist(origin, arguments[end - 1][-2:]) <= _SAME_POINT * self._scale:
                context.close_path()
