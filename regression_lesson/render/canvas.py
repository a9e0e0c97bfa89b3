"""A picture that repaints only where its shapes changed. Its pixels match stock Manim's."""

import math
from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

import cairo
import numpy as np
from manim import Camera, Mobject

from regression_lesson.render.encoder import Pixels
from regression_lesson.render.regions import Region, merged
from scenes.kit.frame import FRAME
from scenes.kit.shapes import Ink, Outline, Shape, colour
from scenes.kit.theme import Theme

_STROKE_UNIT = 0.01  # of the frame's units, for a Manim stroke width of 1
_SAME_POINT = 1e-6


class Canvas:
    def __init__(self, width: int, height: int, theme: Theme) -> None:
        self.pixels: Pixels = np.zeros((height, width, 4), np.uint8)
        self._theme = theme
        self._whole = Region(0, 0, width, height)
        self._scale = width / FRAME.width
        surface = cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_ARGB32, width, height
        )
        self._context = cairo.Context(surface)
        self._context.set_line_join(cairo.LINE_JOIN_ROUND)
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)
        self._to_pixels = cairo.Matrix(self._scale, 0, 0, -self._scale, width / 2, height / 2)
        self._paths: WeakKeyDictionary[Outline, cairo.Path] = WeakKeyDictionary()
        self._painted: dict[Shape, Region] | None = None

    def paint(self, items: Sequence[Shape | Mobject]) -> list[Region]:
        """Show these, from back to front, and return the regions that changed."""
        old = self._painted
        places = {
            item: (old or {}).get(item) or self._region(item)
            for item in items
            if isinstance(item, Shape)
        }
        # An ordinary mobject can change in ways that we cannot see, so it costs a whole frame.
        self._painted = places if len(places) == len(items) else None
        if old is None or self._painted is None or _reordered(old, places):
            dirty = [self._whole]
        else:
            both = old | places
            dirty = merged(both[shape] for shape in old.keys() ^ places.keys())
        for region in dirty:
            self._clear(region)
            for item in items:
                if not isinstance(item, Shape):
                    self._camera.capture_mobject(item, include_submobjects=False)
                elif places[item].overlaps(region):
                    self._draw(item)
        return dirty

    @cached_property
    def _camera(self) -> Camera:
        camera = Camera(
            pixel_width=self._whole.right, pixel_height=self._whole.bottom, frame_width=FRAME.width
        )
        camera.pixel_array = self.pixels
        return camera

    def _region(self, shape: Shape) -> Region:
        box, scale, whole = shape.outline.box, self._scale, self._whole
        margin = shape.width * _STROKE_UNIT * scale / 2 + 1
        x, y = whole.right / 2, whole.bottom / 2
        return Region.covering(
            x + box.left * scale - margin,
            y - box.top * scale - margin,
            x + box.right * scale + margin,
            y - box.bottom * scale + margin,
            whole,
        )

    def _clear(self, region: Region) -> None:
        context = self._context
        context.reset_clip()
        context.identity_matrix()
        context.new_path()
        context.rectangle(region.left, region.top, region.width, region.height)
        context.clip()
        context.set_source_rgba(*self._colour(Ink("background")))
        context.paint()
        context.set_matrix(self._to_pixels)

    def _draw(self, shape: Shape) -> None:
        context = self._context
        context.new_path()
        if path := self._paths.get(shape.outline):
            context.append_path(path)
        else:
            _trace(context, shape.outline)
            self._paths[shape.outline] = context.copy_path()
        if len(shape.fill) > 1:
            context.set_source(self._gradient(shape))
            context.fill_preserve()
        elif shape.fill:
            context.set_source_rgba(*self._colour(shape.fill[0]))
            context.fill_preserve()
        if shape.stroke:
            context.set_source_rgba(*self._colour(shape.stroke))
            context.set_line_width(shape.width * _STROKE_UNIT)
            context.stroke()

    def _gradient(self, shape: Shape) -> cairo.LinearGradient:
        box = shape.outline.box
        gradient = cairo.LinearGradient(box.left, 0, box.right, 0)
        for index, ink in enumerate(shape.fill):
            gradient.add_color_stop_rgba(index / (len(shape.fill) - 1), *self._colour(ink))
        return gradient

    def _colour(self, ink: Ink) -> tuple[float, float, float, float]:
        """Red and blue change places, so that Cairo's bytes come out as RGBA."""
        red, green, blue, opacity = colour(ink, self._theme)
        return blue, green, red, opacity


def _reordered(old: dict[Shape, Region], new: dict[Shape, Region]) -> bool:
    return [shape for shape in old if shape in new] != [shape for shape in new if shape in old]


def _trace(context: "cairo.Context[cairo.ImageSurface]", outline: Outline) -> None:
    curves = outline.curves
    gaps = np.abs(curves[1:, 0] - curves[:-1, 3]).max(axis=1) > _SAME_POINT
    starts = [0, *(np.flatnonzero(gaps) + 1).tolist()]
    handles = curves[:, 1:].reshape(-1, 6).tolist()
    curve_to = context.curve_to
    for origin, start, end in zip(
        curves[starts, 0].tolist(), starts, [*starts[1:], len(curves)], strict=True
    ):
        context.move_to(*origin)
        for a, b, c, d, x, y in handles[start:end]:
            curve_to(a, b, c, d, x, y)
        if math.dist(origin, (x, y)) <= _SAME_POINT:
            context.close_path()
