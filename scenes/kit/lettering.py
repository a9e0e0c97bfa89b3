"""Glyphs placed on the frame, as shapes."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np

from regression_core.display import SUPERSCRIPTS
from scenes.kit.frame import SMALL, Box, Point
from scenes.kit.shapes import Ink, Lettering, Outline, Shape
from scenes.kit.theme import Role
from scenes.kit.typeset import Glyph, typeset
from scenes.script.markup import plain

Align = Literal["left", "center", "right"]
SHARE_TO_THE_LEFT: dict[Align, float] = {"left": 0.0, "center": 0.5, "right": 1.0}
# From the baseline to the middle of a digit, in ems.
HALF_DIGIT = 0.33

_PIECES = re.compile(f"10[{SUPERSCRIPTS}]+|.")


def glyph_box(glyphs: Sequence[Glyph]) -> Box:
    return Box.around(np.concatenate([glyph.curves for glyph in glyphs]))


def glyph_shapes(
    glyphs: Sequence[Glyph], role: Role, lettering: Lettering | None = None, opacity: float = 1.0
) -> list[Shape]:
    """One shape for each colour."""
    by_role: dict[Role, list[Glyph]] = {}
    for glyph in glyphs:
        by_role.setdefault(glyph.role or role, []).append(glyph)
    return [
        Shape(
            Outline(np.concatenate([glyph.curves for glyph in group])),
            (Ink(own, opacity),),
            lettering=lettering,
        )
        for own, group in by_role.items()
    ]


@lru_cache(2048)
def _figure_outline(text: str) -> tuple[Outline, float]:
    """Built from kept outlines of single characters, so a live number costs no typesetting."""
    curves, advance = [np.empty((0, 4, 2))], 0.0
    for piece in _PIECES.findall(text.replace(" ", "\u00a0")):
        character = typeset(plain(piece))
        curves += [glyph.curves + np.array([advance, 0]) for glyph in character.glyphs]
        advance += character.advance
    return Outline(np.concatenate(curves)), advance


def figure_width(text: str, size: float = SMALL) -> float:
    return _figure_outline(text)[1] * size


@lru_cache(512)
def figure_shape(
    text: str, at: Point, size: float = SMALL, role: Role = "quiet", align: Align = "center"
) -> Shape:
    """Digits of one width, with their baseline at `at`."""
    outline, advance = _figure_outline(text)
    corner = (at[0] - SHARE_TO_THE_LEFT[align] * advance * size, at[1])
    placed = Outline(outline.curves * size + corner)
    return Shape(placed, (Ink(role),), lettering=Lettering(text, placed.box, size))
