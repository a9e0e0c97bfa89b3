"""Words, formulas and live numbers."""

import math
from collections.abc import Iterable
from dataclasses import replace
from difflib import Match, SequenceMatcher

import numpy as np

from scenes.kit.frame import BODY, HEADLINE, LARGE, SMALL, Box, Point
from scenes.kit.lettering import (
    SHARE_TO_THE_LEFT,
    Align,
    glyph_box,
    glyph_shapes,
)
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Lettering, Shape, lerp
from scenes.kit.theme import Role
from scenes.kit.typeset import Glyph, typeset
from scenes.kit.values import Tween, Value, ease, phase, steady

_WRITING_EDGE = 4  # glyphs that are fading in at once


class Text(Mark):
    """Typst markup. `at` is on the first baseline; lines wrap at `width`."""

    def __init__(
        self,
        markup: str,
        at: Point,
        size: float = BODY,
        role: Role = "text",
        align: Align = "center",
        width: float | None = None,
        upright: bool = False,
    ) -> None:
        super().__init__(Layer.TEXT)
        self.markup, self.size, self.role = markup, size, role
        self.at = Value(at)
        self.arrived = Value(1.0)
        self._source: list[Glyph] = []
        glyphs = typeset(markup, width and width / size, align).glyphs
        left, right = (box := glyph_box(glyphs)).left, box.right
        anchor = np.array([left + SHARE_TO_THE_LEFT[align] * (right - left), 0])
        turn = np.array([[0, 1], [-1, 0]]) if upright else np.eye(2)
        self._glyphs = [replace(g, curves=(g.curves - anchor) @ turn * size) for g in glyphs]
        self._box = glyph_box(self._glyphs)

    @property
    def box(self) -> Box:
        return self._box.moved(*self.at())

    def under(self, other: "Text", gap: float = 0.3) -> "Text":
        return self.nudged(0, other.box.bottom - gap - self.box.top)

    def nudged(self, across: float, up: float) -> "Text":
        self.at.set((self.at()[0] + across, self.at()[1] + up))
        return self

    def glyphs(self) -> list[Glyph]:
        at = np.array(self.at())
        return [Glyph(glyph.key, glyph.curves + at, glyph.role) for glyph in self._glyphs]

    def write(self) -> Tween[float]:
        return self.arrived.along(steady).paced(steady).adding(self)

    def grow_from(self, *others: "Text") -> Tween[float]:
        """Glyphs that the others also have travel from there; only the new ones fade in."""
        self._source = [glyph for other in others for glyph in other.glyphs()]
        self._origins = _pair(self._source, self._glyphs)
        return self.arrived.along(steady).paced(steady).adding(self)

    def draw(self) -> Iterable[Shape]:
        glyphs, arrived = self.glyphs(), self.arrived()
        if arrived >= 1:
            return glyph_shapes(glyphs, self.role, Lettering(self.markup, self.box, self.size))
        if arrived <= 0:
            return ()
        return self._travelling(glyphs, arrived) if self._source else self._writing(glyphs, arrived)

    def _writing(self, glyphs: list[Glyph], arrived: float) -> Iterable[Shape]:
        pen = arrived * (len(glyphs) + _WRITING_EDGE)
        done = max(0, int(pen) - _WRITING_EDGE)
        yield from glyph_shapes(glyphs[:done], self.role)
        for index, glyph in enumerate(glyphs[done : int(pen)], start=done):
            opacity = min(1.0, (pen - index - 1) / _WRITING_EDGE)
            yield from glyph_shapes([glyph], self.role, opacity=opacity)

    def _travelling(self, glyphs: list[Glyph], arrived: float) -> Iterable[Shape]:
        # Clear of the source first, then across, so that the two do not smear together.
        across, down = ease(phase(arrived, 0.25, 1)), ease(phase(arrived, 0, 0.5))
        moving = []
        for index, origin in self._origins.items():
            start, end = self._source[origin].curves, glyphs[index].curves
            # Terms that go far swing under the others instead of through them.
            swing = -0.12 * abs(end[0, 0, 0] - start[0, 0, 0]) * math.sin(math.pi * across)
            curves = lerp(start, end, (across, down)) + np.array([0, swing])
            moving.append(replace(glyphs[index], curves=curves))
        new = [glyph for index, glyph in enumerate(glyphs) if index not in self._origins]
        yield from glyph_shapes(moving, self.role)
        yield from glyph_shapes(new, self.role, opacity=phase(arrived, 0.7, 1))


def fitting_size(markup: str, width: float, largest: float) -> float:
    """The largest size of type, up to `largest`, at which the markup needs no wrapping."""
    ems = typeset(markup).advance
    sizes = (size for size in (HEADLINE, LARGE, BODY) if size <= largest and ems * size <= width)
    return next(sizes, SMALL)


def _pair(old: list[Glyph], new: list[Glyph]) -> dict[int, int]:
    """For each new glyph that has one, its old twin.

    What can keep its order does; then whole terms and coloured symbols may cross over."""
    old_keys, new_keys = [glyph.key for glyph in old], [glyph.key for glyph in new]
    origins: dict[int, int] = {}

    def take(run: Match) -> None:
        for step in range(run.size):
            origins[run.b + step] = run.a + step
            old_keys[run.a + step], new_keys[run.b + step] = "taken", "paired"

    for run in SequenceMatcher(None, old_keys, new_keys, False).get_matching_blocks():
        take(run)
    while (run := SequenceMatcher(None, old_keys, new_keys, False).find_longest_match()).size:
        if run.size > 1 or new[run.b].role:
            take(run)
        else:
            new_keys[run.b] = "passed over"
    return origins
