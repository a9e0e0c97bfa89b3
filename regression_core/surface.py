"""RSS as a surface over a line's slope and its level at the mean of x."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regression_core.dataset import Floats
from regression_core.fit import Fit, Line, Value
from regression_core.spans import Span

_SIDE = -np.cos(np.linspace(0, math.pi, 33))
_END = np.linspace(-1, 1, 17)[1:-1]


@dataclass(frozen=True)
class Surface:
    """In unit coordinates: u and v cross `slopes` and `levels` from −1 to 1, and the height
    climbs `scores` from 0 to 1. The levels are centred on the mean of y."""

    fit: Fit
    slopes: Span
    levels: Span
    scores: Span

    @classmethod
    def round_bowl(cls, fit: Fit, depth: float, slope_reach: float | None = None) -> "Surface":
        """The window whose rim, `depth` above the lowest score, is a circle."""
        best = fit.line.slope if fit.sxx else 0.0
        slopes = Span.around(best, slope_reach or math.sqrt(depth) / math.sqrt(fit.sxx))
        levels = Span.around(fit.y_mean, math.sqrt(depth / fit.n))
        # An axis from 0 would flatten a shallow bowl that floats far above it.
        floor = fit.rss - 0.25 * depth if fit.rss > 0.7 * depth else 0.0
        return cls(fit, slopes, levels, Span(floor, fit.rss + depth))

    def line(self, u: float, v: float) -> Line:
        slope = self.slopes.middle + u * self._reach
        return Line(slope, self.fit.y_mean + v * self.levels.width / 2, self.fit.x_mean)

    def place(self, line: Line) -> tuple[float, float]:
        level = line.at(self.fit.x_mean) - self.fit.y_mean
        return (line.slope - self.slopes.middle) / self._reach, 2 * level / self.levels.width

    def height(self, u: Value, v: Value) -> Value:
        base, tilt, u_bend, v_bend = self._terms
        return base + (tilt + u_bend * u) * u + v_bend * v * v

    def gradient(self, u: Value, v: Value) -> tuple[Value, Value]:
        _, tilt, u_bend, v_bend = self._terms
        return tilt + 2 * u_bend * u, 2 * v_bend * v

    @property
    def lowest(self) -> float:
        """The least height inside the window."""
        _, tilt, u_bend, _ = self._terms
        return self.height(max(-1.0, min(1.0, -tilt / (2 * u_bend))) if u_bend else 0.0, 0.0)

    def contour(self, height: float) -> Floats:
        """Anticlockwise (u, v) corners of the part of the window that lies below a height."""
        base, tilt, u_bend, v_bend = self._terms
        if height <= self.lowest:
            return np.empty((0, 2))
        left, right = -1.0, 1.0
        if u_bend > 1e-12:
            middle = -tilt / (2 * u_bend)
            reach = math.sqrt(middle**2 + (height - base) / u_bend)
            left, right = max(left, middle - reach), min(right, middle + reach)
        u = (left + right) / 2 + _SIDE * (right - left) / 2
        v = np.sqrt(np.maximum(height - self.height(u, 0 * u), 0) / v_bend)
        half = np.column_stack([u, -v])
        pieces = [half, _end(right, v[-1]), half[::-1] * (1, -1), _end(left, -v[0])]
        return np.concatenate(pieces)

    @property
    def _reach(self) -> float:
        return self.slopes.width / 2

    @cached_property
    def _terms(self) -> tuple[float, float, float, float]:
        fit, centre, scale = self.fit, self.line(0, 0), self.scores.width
        return (
            (fit.rss_of(centre) - self.scores.low) / scale,
            2 * (fit.sxx * centre.slope - fit.sxy) * self._reach / scale,
            fit.sxx * self._reach * self._reach / scale,
            fit.n * (self.levels.width / 2) ** 2 / scale,
        )


def _end(u: float, v: float) -> Floats:
    """Where the window cuts the surface off, the cut from −v to v."""
    return np.column_stack([np.full(len(_END), u), v * _END])[: len(_END) * (abs(v) > 1e-4)]
