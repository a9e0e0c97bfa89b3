"""Words, formulas and live numbers."""

import math
from collections.abc import Iterable
from dataclasses import replace
from difflib import Match, SequenceMatcher

import numpy as np

from scenes.kit.frame import BODY, HEADLINE, LARGE, SMALL, Box, Point
from scenes.kit.lettering import SHARE_TO_THE_LEFT, Align, glyph_box, glyph_shapes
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
        return [Glyph(each.key, each.curves + at, each.role or self.role) for each in self._glyphs]

    def write(self) -> Tween[float]:
        return self.arrived.along(steady).paced(steady).adding(self)

    def grow_from(self, *others: "Text", across_first: bool = False) -> Tween[float]:
        """Glyphs that the others also have travel from there; only the new ones fade in.

        They move clear of the source's line before they move across it, unless `across_first`."""
        self._across_first = across_first
        self._source = [glyph for other in others for glyph in other.glyphs()]
        self._origins, self._crossing = _pair(self._source, self.glyphs())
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
        early, late = ease(phase(arrived, 0, 0.5)), ease(phase(arrived, 0.25, 1))
        across, down = (early, late) if self._across_first else (late, early)
        moving = []
        for index, origin in self._origins.items():
            start, end = self._source[origin].curves, glyphs[index].curves
            # A term that changes places swings under the others instead of through them.
            swings = index in self._crossing and not self._across_first
            swing = swings * 1.1 * self.size * math.sin(math.pi * across) ** 0.5
            way = (end - start).mean(axis=(0, 1))
            curves = lerp(start, end, across) + np.array([0, (down - across) * way[1] - swing])
            moving.append(replace(glyphs[index], curves=curves))
        new = [glyph for index, glyph in enumerate(glyphs) if index not in self._origins]
        yield from glyph_shapes(moving, self.role)
        # Any sooner, and the travellers would still be crossing the new glyphs' places.
        yield from glyph_shapes(new, self.role, opacity=phase(arrived, 0.8, 1))


def fitting_size(markup: str, width: float, largest: float) -> float:
    """The largest size of type, up to `largest`, at which the markup needs no wrapping."""
    ems = typeset(markup).advance
    sizes = (size for size in (HEADLINE, LARGE, BODY) if size <= largest and ems * size <= width)
    return next(sizes, SMALL)


def balanced_width(markup: str, width: float, size: float) -> float:
    """A width, at most `width`, at which the markup wraps into lines of about equal length."""
    length = typeset(markup).advance * size
    return min(width, length / math.ceil(length / width) + 2.5 * size)


def _pair(old: list[Glyph], new: list[Glyph]) -> tuple[dict[int, int], set[int]]:
    """The old twin, in shape and colour, of each new glyph that has one; and which cross over.

    What can keep its order does; then whole terms and coloured symbols may cross over."""
    old_keys, new_keys = ([f"{glyph.role} {glyph.key}" for glyph in each] for each in (old, new))
    origins: dict[int, int] = {}

    def take(run: Match) -> None:
        for step in range(run.size):
            origins[run.b + step] = run.a + step
            old_keys[run.a + step], new_keys[run.b + step] = "taken", "paired"

    for run in SequenceMatcher(None, old_keys, new_keys, False).get_matching_blocks():
        take(run)
    in_order = set(origins)
    while (run := SequenceMatcher(None, old_keys, new_keys, False).find_longest_match()).size:
        if run.size > 1 or new[run.b].role != "text":
            take(run)
        else:
            new_keys[run.b] = "passed over"
    return origins, set(origins) - in_order
