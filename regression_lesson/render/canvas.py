"""A picture that repaints only where its shapes changed."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import groupby
from typing import Any, cast

import cairo
import numpy as np
from manim import Camera

from regression_lesson.render.brush import Brush
from regression_lesson.render.encoder import Pixels
from regression_lesson.render.regions import Region, merged
from scenes.kit.frame import FRAME
from scenes.kit.manim_internals import Item
from scenes.kit.shapes import Ink, Shape
from scenes.kit.theme import Theme

# A still shape with this many curves is quicker to copy from a layer than to paint again.
_INTRICATE = 48

Run = tuple[Shape, ...]


class Canvas:
    def __init__(self, width: int, height: int, theme: Theme) -> None:
        self.pixels: Pixels = np.zeros((height, width, 4), np.uint8)
        self._whole = Region(0, 0, width, height)
        self._brush = Brush(width, height, theme)
        self._context = cairo.Context(
            cairo.ImageSurface.create_for_data(self.pixels.data, cairo.FORMAT_ARGB32, width, height)
        )
        self._places: dict[Shape, Region] = {}
        self._only_shapes = False
        self._layers: dict[Run, cairo.ImageSurface] = {}

    def paint(self, items: Sequence[Item]) -> list[Region]:
        """Show these, from back to front, and return the regions that changed."""
        old, could_see_all = self._places, self._only_shapes
        new = self._places = {
            item: old.get(item) or self._brush.region(item)
            for item in items
            if isinstance(item, Shape)
        }
        # An ordinary mobject can change in ways that we cannot see, so it costs a whole frame.
        self._only_shapes = len(new) == len(items)
        if could_see_all and self._only_shapes and not _reordered(old, new):
            both = old | new
            dirty = merged(both[shape] for shape in old.keys() ^ new.keys())
        else:
            dirty = [self._whole]
        if not dirty:
            return dirty

        parts = list(_with_still_runs(items, old))
        self._layers = {run: layer for run, layer in self._layers.items() if run in parts}
        for region in dirty:
            self._clear(region)
            for part in parts:
                if isinstance(part, Shape):
                    if new[part].overlaps(region):
                        self._brush.paint(
                            self._context, part, again=part in old or bool(part.lettering)
                        )
                elif not isinstance(part, tuple):
                    self._camera.capture_mobject(part, include_submobjects=False)
                elif any(new[shape].overlaps(region) for shape in part):
                    self._context.set_source_surface(self._layer(part))
                    self._context.paint()
        return dirty

    @cached_property
    def _camera(self) -> Camera:
        width, height = self._whole.right, self._whole.bottom
        camera = Camera(pixel_width=width, pixel_height=height, frame_width=FRAME.width)
        camera.pixel_array = cast(Any, self.pixels)
        return camera

    def _clear(self, region: Region) -> None:
        context = self._context
        context.reset_clip()
        context.new_path()
        context.rectangle(region.left, region.top, region.width, region.height)
        context.clip()
        context.set_source_rgba(*self._brush.colour(Ink("background")))
        context.paint()

    def _layer(self, run: Run) -> cairo.ImageSurface:
        if run not in self._layers:
            region = reduce(Region.joined, (self._places[shape] for shape in run))
            layer = cairo.ImageSurface(cairo.FORMAT_ARGB32, region.width, region.height)
            layer.set_device_offset(-region.left, -region.top)
            context = cairo.Context(layer)
            for shape in run:
                self._brush.paint(context, shape, again=False)
            self._layers[run] = layer
        return self._layers[run]


def _with_still_runs(items: Sequence[Item], old: dict[Shape, Region]) -> Iterator[Item | Run]:
    """The items, with neighbouring intricate shapes that have not changed gathered into runs."""

    def is_worth_a_layer(item: Item) -> bool:
        if not isinstance(item, Shape) or item not in old or item.lettering:
            return False
        return len(item.fill) > 1 or len(item.outline.curves) >= _INTRICATE

    for still, group in groupby(items, is_worth_a_layer):
        if still:
            yield tuple(shape for shape in group if isinstance(shape, Shape))
        else:
            yield from group


def _reordered(old: dict[Shape, Region], new: dict[Shape, Region]) -> bool:
    return [shape for shape in old if shape in new] != [shape for shape in new if shape in old]
