"""One square whose area is the sum of many."""

import math
from collections.abc import Iterable
from typing import Self

import numpy as np

from regression_core.dataset import Floats
from regression_core.display import show
from regression_core.staging import FEW
from scenes.kit.frame import BODY, SMALL, Point
from scenes.kit.lettering import figure_shape, figure_width
from scenes.kit.mark import Drawing, Layer, Mark
from scenes.kit.misses import Squares
from scenes.kit.plot import Plot
from scenes.kit.shapes import Ink, Shape, filled, lerp, points, rectangles, segments, stroked
from scenes.kit.values import Tween, Value, phase, stagger, steady


def shrink_to_fit(plot: Plot, largest_total: float, room: float) -> float:
    """1 if a square of that area fits at the plot's own scale; otherwise the factor that does."""
    return min(1.0, room / (math.sqrt(largest_total) * plot.y.unit))


class TotalSquare(Mark):
    """Stands on `corner`, or is centred over it. The squares of `source` pour in as layers."""

    def __init__(
        self,
        source: Squares,
        corner: Point,
        shrink: float = 1.0,
        centred: bool = False,
        solid: bool = False,
    ) -> None:
        super().__init__(Layer.STROKES)
        self._source, self.shrink, self._role = source, Value(shrink), source.role
        self._centred, self._solid = centred, solid
        self.place, self.poured, self.area = Value(corner), Value(1.0), Value(0.0)
        self.area.follow(source.plot.rss)
        self.shares: Value[Floats] = Value(np.empty(0))
        if not solid:
            self.shares.follow(lambda: self._depths(self.side) / self.side)

    @property
    def side(self) -> float:
        return math.sqrt(self.area()) * self._source.plot.y.unit * self.shrink()

    @property
    def _corner(self) -> Floats:
        return np.subtract(self.place(), (self._centred * self.side / 2, 0))

    def keep(self, area: float) -> Self:
        """Show this area instead of following the plot's squares."""
        self.area.set(area)
        self.shares.set(np.empty(0))
        return self

    def freeze(self) -> None:
        self.shares.set(self.shares())
        self.area.set(self.area())

    def figure(self) -> Drawing:
        """The area, live, under a centred square."""

        def draw(_: float) -> Iterable[Shape]:
            (x, y), text = self.place(), show(self.area()).marked
            size = BODY if figure_width(text, BODY) < 1.8 else SMALL
            yield figure_shape(text, (x, y - 0.45), size, self._role)

        return Drawing(draw, Layer.TEXT)

    def pour(self) -> Tween[float]:
        return self.poured.along(steady).paced(steady).adding(self)

    def draw(self) -> Iterable[Shape]:
        side, poured, corner = self.side, self.poured(), self._corner
        if not side or not poured:
            return
        ink = Ink(self._role, mix=0.5) if self._solid else Ink(self._role, 0.34)
        edge = Ink(self._role)
        if poured < 1:
            yield from self._pouring(side, poured, ink)
            yield stroked(rectangles(corner, corner + side), edge.faded(phase(poured, 0, 0.3)), 2.5)
            return
        yield filled(rectangles(corner, corner + side), ink, edge, 2.5)
        if len(self._source.rows) <= FEW:
            tops = corner[1] + side * np.cumsum(self.shares())
            joins = segments(points(corner[0], tops), points(corner[0] + side, tops))
            yield stroked(joins, edge.faded(0.5), 1.2)

    def _depths(self, side: float) -> Floats:
        near, far = self._source.corners()
        return np.asarray(((far - near)[:, 0] * self.shrink()) ** 2 / side)

    def _pouring(self, side: float, poured: float, ink: Ink) -> Iterable[Shape]:
        near, far = self._source.corners()
        depths, corner = self._depths(side), self._corner
        tops = corner[1] + np.cumsum(depths)
        progress = stagger(poured, len(depths), 0.5)
        sides = np.maximum((far - near)[:, 0], 1e-9)
        # Width and height change by ratios, so that a square keeps its area on the way.
        melted = np.clip((progress - 0.6) / 0.4, 0, 1)
        scaled = sides * self.shrink() ** progress
        size = points(
            scaled * (side / (sides * self.shrink())) ** melted,
            scaled * (sides * self.shrink() / side) ** melted,
        )
        middles = lerp(
            (near + far) / 2, points(corner[0] + side / 2, tops - depths / 2), progress[:, None]
        )
        middles[:, 1] += 0.7 * np.sin(np.pi * progress)
        low, high = middles - size / 2, middles + size / 2
        flying, landed = (progress > 0) & (progress < 1), progress >= 1
        edge = Ink(self._role, 0.5) if len(depths) <= FEW else None
        yield filled(rectangles(low[landed], high[landed]), ink, edge, 1.2)
        yield filled(rectangles(low[flying], high[flying]), ink, Ink(self._role, 0.8), 1.5)
        # The rows that are not drawn fill the rest.
        rest = max(0.0, side - float(depths.sum())) * phase(poured, 0.6, 1)
        yield filled(rectangles((corner[0], tops[-1]), (corner[0] + side, tops[-1] + rest)), ink)
