"""Plays a section without painting it, so that tests can measure what is on screen."""

import numpy as np

from scenes.kit.manim_internals import FrameRenderer
from scenes.script.contents import scene_class
from scenes.script.settings import Settings
from scenes.script.writer import write_lesson


def lesson_of(data, *sections, **settings):
    return write_lesson(Settings(**settings, **({"sections": sections} if sections else {})), data)


def watch(data, section, look, fps=3):
    """Call `look(scene, beat name, is the beat's last frame)` on every frame."""
    lesson = lesson_of(data, section)
    names = [beat.name for beat in lesson.beats]
    renderer = FrameRenderer(fps, lambda: look(scene, names[0], False))
    scene = scene_class(section)(
        lesson, lambda _: look(scene, names.pop(0), True), renderer=renderer
    )
    scene.setup()
    scene.construct()


def showing(scene, kind):
    return [mark for mark in scene.marks() if isinstance(mark, kind) and mark.shapes]


def pieces(shape, curves_each):
    """The corners of each piece of a shape's outline."""
    return shape.outline.curves[:, 0].reshape(-1, curves_each, 2)


def in_data_units(plot, places):
    x = plot.x.span.low + (places[..., 0] - plot.box.left) / plot.x.unit
    return x, plot.y.span.low + (places[..., 1] - plot.box.bottom) / plot.y.unit


def drawn_dots(plot):
    return in_data_units(plot, pieces(plot.dots.shapes[0], 4).mean(axis=1))


def drawn_line(plot):
    """The line on screen, as a function of x."""
    (x0, x1), (y0, y1) = in_data_units(plot, plot.trace.shapes[0].outline.curves[0, [0, 3]])
    return lambda x: y0 + (np.asarray(x) - x0) * (y1 - y0) / (x1 - x0)


def shown_number(readout):
    words = readout.shapes[-1].lettering.words
    return float(words[2:].replace(",", "").replace("−", "-"))
