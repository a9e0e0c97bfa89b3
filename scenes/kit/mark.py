"""A mark is a Manim mobject whose shapes are worked out from values."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Any, Self

from manim import VGroup

from scenes.kit.shapes import Shape, faded
from scenes.kit.values import Reads, Tween, Value, have_changed, recording_reads, steady

DIM = 0.25


class Layer(IntEnum):
    AXES = -3
    AREAS = -2
    CROWD = -1
    STROKES = 0
    LINE = 1
    DOTS = 2
    TEXT = 3


class Mark(VGroup):
    """Subclasses write `draw`. Animate a mark through its values, not Manim's transforms."""

    def __init__(self, layer: Layer = Layer.STROKES) -> None:
        super().__init__(z_index=layer)
        self.opacity = Value(1.0)
        self.shapes: list[Shape] = []
        self._drawn: list[Shape] = []
        self._reads: Reads | None = None
        self._drawn_opacity = 0.0

    def __bool__(self) -> bool:
        """Manim would count submobjects, which a mark has only under the stock renderer."""
        return True

    def draw(self) -> Iterable[Shape]:
        raise NotImplementedError

    def refresh(self) -> bool:
        """Bring `shapes` up to date; say whether they changed. Unchanged shapes are kept."""
        opacity = self.opacity()
        stale = opacity > 0 and (self._reads is None or have_changed(self._reads))
        if stale:
            with recording_reads() as self._reads:
                self._drawn = [shape for shape in self.draw() if len(shape.outline.curves)]
        elif opacity == self._drawn_opacity:
            return False
        old, self.shapes = self.shapes, faded(self._drawn, opacity)
        for index, (new, kept) in enumerate(zip(self.shapes, old, strict=False)):
            if new.looks_like(kept) and new.lettering == kept.lettering:
                self.shapes[index] = kept
        self._drawn_opacity = opacity
        return True

    def depends_on(self, values: set[Value[Any]]) -> bool:
        with recording_reads() as fading:
            self.opacity()
        return not values.isdisjoint([*fading, *(self._reads or ())])

    def enter(self) -> Tween[float]:
        return self.opacity.along(steady).adding(self)

    def leave(self) -> Tween[float]:
        return self.opacity.to(0.0)

    def on(self, layer: Layer) -> Self:
        self.z_index = layer
        return self


class Drawing(Mark):
    """A mark drawn by a function of its own `progress`, which runs from 0 to 1 as it enters."""

    def __init__(self, draw: Callable[[float], Iterable[Shape]], layer: Layer = Layer.STROKES):
        super().__init__(layer)
        self._draw = draw
        self.progress = Value(1.0)

    def draw(self) -> Iterable[Shape]:
        progress = self.progress()
        return self._draw(progress) if progress else ()

    def grow(self) -> Tween[float]:
        return self.progress.along(steady).adding(self)


class Still(Drawing):
    """Shapes that never change."""

    def __init__(self, *shapes: Shape) -> None:
        super().__init__(lambda _: shapes)


def enter(*marks: Mark, during: tuple[float, float] = (0.0, 1.0)) -> list[Tween[float]]:
    return [mark.enter().during(*during) for mark in marks]


def leave(*marks: Mark, during: tuple[float, float] = (0.0, 1.0)) -> list[Tween[float]]:
    return [mark.leave().during(*during) for mark in marks]


def dim(*marks: Mark, to: float = DIM) -> list[Tween[float]]:
    return [mark.opacity.to(to) for mark in marks]


def undim(*marks: Mark) -> list[Tween[float]]:
    return dim(*marks, to=1.0)
