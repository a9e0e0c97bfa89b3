"""A plot turned over about its diagonal, like a sheet of paper, so that x and y change places."""

import math
from collections.abc import Iterable

import numpy as np

from regression_core.dataset import Floats
from scenes.kit.frame import Box
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Ink, Shape, filled, lerp, points, polygon, polyline, segments, stroked
from scenes.kit.values import Value, mix, phase

_CORNERS = points([0, 0, 1, 1], [1, 0, 0, 1])
_RULES = np.linspace(0, 1, 7)[1:-1]
_PERSPECTIVE = 0.4


class Turnover(Mark):
    """The sheet, which starts in one box and ends in another. It shows only while it turns."""

    def __init__(self, start: Box, end: Box) -> None:
        super().__init__(Layer.AXES)
        self._start, self._end = start, end
        self.turned = Value(0.0)

    def carry(self, places: Floats) -> Floats:
        """Where places in the first box have got to."""
        box = self._start
        return self._place((places - box.at(0, 0)) / (box.width, box.height))

    def facing(self) -> float:
        """0 when the sheet is edge on, where its dots would seem to lie along a line."""
        return phase(abs(math.cos(math.pi * self.turned())), 0.15, 0.55)

    def draw(self) -> Iterable[Shape]:
        strength = phase(min(self.turned(), 1 - self.turned()), 0, 0.08)
        corners = self._place(_CORNERS)
        yield filled(polygon(corners), Ink("grid", 0.7 * strength))
        for ends in (points(_RULES, [[0], [1]]), points([[0], [1]], _RULES)):
            yield stroked(segments(*self._place(ends)), Ink("quiet", 0.25 * strength), 1.5)
        yield stroked(polyline(corners[:3]), Ink("text", strength), 3)

    def _place(self, shares: Floats) -> Floats:
        """From shares of the sheet's width and height to the screen."""
        angle, box = math.pi * self.turned(), mix(self._start, self._end, self.turned())
        flat = lerp(shares, shares[..., ::-1], (1 - math.cos(angle)) / 2)
        nearness = (shares[..., :1] - shares[..., 1:]) * math.sin(angle)
        seen = (flat - 0.5) / (1 - _PERSPECTIVE * nearness)
        return np.asarray(box.centre + seen * (box.width, box.height))
