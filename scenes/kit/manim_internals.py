"""Every reliance on Manim's internals. The version is bounded for the sake of this file."""

from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any, cast

import numpy as np
from manim import RIGHT, Animation, CapStyleType, LineJointType, Mobject, Scene, VMobject
from manim.renderer.protocol import RendererCapabilities
from manim.utils.family import extract_mobject_family_members

from scenes.kit.mark import Mark
from scenes.kit.shapes import Shape, colour
from scenes.kit.theme import Theme
from scenes.kit.values import Tween

Item = Shape | Mobject

_CLEAR = [(0.0, 0.0, 0.0, 0.0)]


class MarkScene(Scene):
    """A scene that keeps its marks up to date."""

    theme: Theme

    def paint_background(self) -> None:
        if not self._is_fast:
            cast(Any, self.camera).background_color = self.theme.background

    def marks(self) -> list[Mark]:
        return [mobject for mobject in self.mobjects if isinstance(mobject, Mark)]

    def update_mobjects(self, dt: float) -> None:
        for mobject in self.mobjects:
            if not isinstance(mobject, Mark):
                mobject.update(dt)
        for mark in self.marks():
            if mark.refresh() and not self._is_fast:
                _mirror(mark, self.theme)

    def get_moving_and_static_mobjects(
        self, animations: Iterable[Animation]
    ) -> tuple[list[Mobject], list[Mobject]]:
        """Stock Manim paints the still layers once for each play; tell it which those are."""
        if self._is_fast:
            return [], []
        self.update_mobjects(0)
        playing = list(animations)
        layers = sorted(self.mobjects, key=lambda mobject: mobject.z_index)
        values = {tween.value for tween in playing if isinstance(tween, Tween)}
        still = 0
        if all(isinstance(animation, Tween) for animation in playing):
            for layer in layers[:-1]:
                if not isinstance(layer, Mark) or layer.depends_on(values):
                    break
                still += 1
        return layers[still:], layers[:still]

    @property
    def _is_fast(self) -> bool:
        return isinstance(self.renderer, FrameRenderer)


def _mirror(mark: Mark, theme: Theme) -> None:
    """Copy a mark's shapes into the plain VMobjects that stock Manim draws."""
    while len(mark.submobjects) < len(mark.shapes):
        style = {"joint_type": LineJointType.ROUND, "cap_style": CapStyleType.ROUND}
        mark.add(VMobject(sheen_direction=RIGHT, **cast(Any, style)))
    for part, shape in zip(mark.submobjects, mark.shapes, strict=False):
        part.points = np.pad(shape.outline.curves.reshape(-1, 2), ((0, 0), (0, 1)))
        part.fill_rgbas = np.array([colour(ink, theme) for ink in shape.fill] or _CLEAR)
        part.stroke_rgbas = np.array([colour(shape.stroke, theme)] if shape.stroke else _CLEAR)
        part.stroke_width, part.z_index = shape.width, mark.z_index
    for part in mark.submobjects[len(mark.shapes) :]:
        part.points = np.empty((0, 3))


class FrameRenderer:
    """Stands in for Manim's renderer: steps through each play and reports every frame.

    Without `on_frame` it goes straight to each play's end."""

    capabilities = RendererCapabilities()
    camera = SimpleNamespace(use_z_index=True)
    skip_animations = False

    def __init__(self, fps: int, on_frame: Callable[[], None] | None) -> None:
        self.time, self.num_plays = 0.0, 0
        self._fps, self._on_frame = fps, on_frame

    def init_scene(self, *_: object) -> None:
        """Manim's file writer is not needed."""

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        scene.compile_animation_data(*args, **kwargs)
        scene.begin_animations()
        if self._on_frame:
            for time in np.arange(0, scene.duration, 1 / self._fps):
                scene.update_to_time(time)
                self._on_frame()
        for animation in scene.animations or ():
            animation.finish()
            animation.clean_up_from_scene(scene)
        scene.update_mobjects(0)
        self.time += scene.duration
        self.num_plays += 1


def in_drawing_order(scene: Scene) -> list[Item]:
    """The shapes of marks, and the parts of any other mobject that have points."""
    parts: list[Mobject] = []
    for mobject in scene.mobjects:
        if isinstance(mobject, Mark):
            parts.append(mobject)
        else:
            parts += extract_mobject_family_members([mobject], only_those_with_points=True)
    items: list[Item] = []
    for part in sorted(parts, key=lambda part: part.z_index):
        items += part.shapes if isinstance(part, Mark) else [part]
    return items
