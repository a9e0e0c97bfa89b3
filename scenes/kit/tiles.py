"""A small square, and a larger one tiled with copies of it."""

from collections.abc import Iterable, Mapping

import numpy as np

from scenes.kit.frame import PANEL
from scenes.kit.mark import Mark
from scenes.kit.shapes import Ink, Shape, filled, lerp, points, rectangles, segments, stroked
from scenes.kit.text import Text
from scenes.kit.values import Tween, Value, phase, stagger, steady

_GROUND, _LARGE_SIDE = -1.2, 3.0


class Tiles(Mark):
    """Two squares in the panel, one `times` as tall as the other, each with its stalk."""

    def __init__(self, times: int, labels: Mapping[str, str]) -> None:
        super().__init__()
        self._side, self._times = _LARGE_SIDE / times, times
        small, large = PANEL.left + 1.3, PANEL.right - 0.2 - _LARGE_SIDE / 2
        self._small = np.array([small - self._side / 2, _GROUND])
        self._large = np.array([large - _LARGE_SIDE / 2, _GROUND])
        self.small_label = Text(labels["small"], (small, _GROUND - 0.5), width=2.9)
        self._large_miss = Text(labels["large-miss"], (large, _GROUND - 0.5))
        self._large_cost = Text(labels["large-cost"], (large, _GROUND - 0.93), role="miss")
        self._stretched, self._tiled = Value(0.0), Value(0.0)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self, self.small_label, self._large_miss, self._large_cost

    def enlarge(self) -> list[Tween[float]]:
        return [self._stretched.to(1.0), self._large_miss.write().during(0.75, 1)]

    def tile(self) -> list[Tween[float]]:
        tiling = self._tiled.to(1.0).paced(steady).during(0, 0.8)
        return [tiling, self._large_cost.write().during(0.75, 1)]

    def draw(self) -> Iterable[Shape]:
        side, times, stretched = self._side, self._times, self._stretched()
        ink, edge = Ink("miss", 0.34), Ink("miss")
        yield filled(rectangles(self._small, self._small + side), ink, edge)
        yield stroked(segments(self._small, self._small + np.array([0, side])), edge, 5.5)
        if stretched:
            corner = lerp(self._small, self._large, phase(stretched, 0, 0.4))
            grown = side * (1 + (times - 1) * phase(stretched, 0.4, 1))
            yield stroked(rectangles(corner, corner + grown), edge, 2)
            yield stroked(segments(corner, corner + np.array([0, grown])), edge, 5.5)
        up, across = np.divmod(np.arange(times**2), times)
        progress = stagger(self._tiled(), times**2, 0.4)
        corners = lerp(self._small, self._large + side * points(across, up), progress[:, None])
        for part in (progress >= 1, (progress > 0) & (progress < 1)):
            yield filled(rectangles(corners[part], corners[part] + side), ink, edge, 1.2)
