"""Finds text that is off the frame, in the caption band, over other text or a dot, or too small."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from scenes.kit.frame import SAFE, SMALL
from scenes.kit.shapes import Lettering, Shape


@dataclass(frozen=True)
class Fault:
    beat: str
    problem: str


def layout_problems(shapes: Sequence[Shape]) -> Iterator[str]:
    texts = list(dict.fromkeys(shape.lettering for shape in shapes if shape.lettering))
    dots = np.concatenate(
        [np.empty((0, 16, 2))]
        + [shape.outline.curves.reshape(-1, 16, 2) for shape in shapes if shape.is_dots]
    )
    low, high = dots.min(axis=1), dots.max(axis=1)
    for text in texts:
        box = text.box
        if box.left < SAFE.left or box.right > SAFE.right or box.top > SAFE.top:
            yield f"{_quoted(text)} runs off the frame"
        if box.bottom < SAFE.bottom:
            yield f"{_quoted(text)} is in the caption band"
        if text.size < SMALL:
            yield f"{_quoted(text)} is too small to read"
        if np.all((low < (box.right, box.top)) & (high > (box.left, box.bottom)), axis=1).any():
            yield f"{_quoted(text)} covers a dot"
    for first, second in combinations(texts, 2):
        if first.box.grown(0.02).overlaps(second.box):
            yield f"{_quoted(first)} touches {_quoted(second)}"


def _quoted(text: Lettering) -> str:
    """Its words, without most of their markup."""
    words = re.sub(r'#?(plain|box|super|display|as[a-z]+)[(\[]"?|"?\)+;|#\[|\];|\$', "", text.words)
    return f'"{words[:70]}"'
