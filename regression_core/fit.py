"""The least-squares fit, and the score of any other line."""

import math
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

import numpy as np

from regression_core.dataset import Floats

Value = TypeVar("Value", float, Floats)

# Decimals such as 0.1 are stored with about this relative error, and a few operations add to it.
ROUNDING = 2 * float(np.finfo(np.float64).eps)


class Undefined(Enum):
    """Why a statistic has no value."""

    CONSTANT_X = "every x is the same"
    CONSTANT_Y = "every y is the same"


class UndefinedError(ArithmeticError):
    """A statistic was needed that these data do not have."""


def defined(statistic: float | Undefined) -> float:
    if isinstance(statistic, Undefined):
        raise UndefinedError(statistic.value)
    return statistic


@dataclass(frozen=True)
class Line:
    """A line by its slope and its level at `pivot`, which stays accurate when x is far from 0."""

    slope: float
    level: float
    pivot: float = 0.0

    def at(self, x: Value) -> Value:
        return self.level + self.slope * (x - self.pivot)

    def misses(self, x: Value, y: Value) -> Value:
        return (y - self.level) - self.slope * (x - self.pivot)

    @property
    def intercept(self) -> float:
        return sum_or_zero(self.level, -self.slope * self.pivot)


@dataclass(frozen=True)
class Fit:
    """The sums that decide the best line. `rss` is the lowest score any line reaches."""

    n: int
    x_mean: float
    y_mean: float
    sxx: float
    sxy: float
    tss: float
    rss: float

    @property
    def slope(self) -> float | Undefined:
        return self.sxy / self.sxx if self.sxx else Undefined.CONSTANT_X

    @property
    def intercept(self) -> float | Undefined:
        return self.line.intercept if self.sxx else Undefined.CONSTANT_X

    @property
    def r(self) -> float | Undefined:
        if not self.sxx:
            return Undefined.CONSTANT_X
        if not self.tss:
            return Undefined.CONSTANT_Y
        if not self.rss:
            return math.copysign(1.0, self.sxy)
        return max(-1.0, min(1.0, self.sxy / math.sqrt(self.sxx) / math.sqrt(self.tss)))

    @property
    def r_squared(self) -> float | Undefined:
        r = self.r
        return r if isinstance(r, Undefined) else r * r

    @property
    def share_left(self) -> float | Undefined:
        """1 − R², which keeps its digits when R² is close to 1."""
        r = self.r
        return r if isinstance(r, Undefined) else min(1.0, self.rss / self.tss) if r else 1.0

    @property
    def line(self) -> Line:
        """The best line. Raises `UndefinedError` when x is constant and no one line is best."""
        return self.through_centre(defined(self.slope))

    @property
    def baseline(self) -> Line:
        """The best rule that ignores x."""
        return self.through_centre(0.0)

    @property
    def x_sd(self) -> float:
        return math.sqrt(self.sxx / (self.n - 1))

    @property
    def y_sd(self) -> float:
        return math.sqrt(self.tss / (self.n - 1))

    @property
    def swapped_slope(self) -> float | Undefined:
        """The slope, in x per unit of y, of the best line for predicting x from y."""
        return self.sxy / self.tss if self.tss else Undefined.CONSTANT_Y

    @property
    def swapped_slope_on_same_axes(self) -> float:
        """Infinite if that line stands upright."""
        return self.tss / self.sxy if self.sxy else math.inf

    @property
    def swapped(self) -> "Fit":
        """The fit of x to y."""
        rss = self.sxx * self.rss / self.tss if self.tss else self.sxx
        return Fit(self.n, self.y_mean, self.x_mean, self.tss, self.sxy, self.sxx, rss)

    def through_centre(self, slope: float) -> Line:
        return Line(slope, self.y_mean, self.x_mean)

    def rss_of(self, line: Line) -> float:
        """Any line's residual sum of squares, in constant time."""
        turn = line.slope - self.sxy / self.sxx if self.sxx else 0.0
        tilt = self.sxx * turn * turn  # in this order, as a slope's square alone can overflow
        return self.rss + tilt + self.n * (line.at(self.x_mean) - self.y_mean) ** 2

    def residual_sum_of(self, line: Line) -> float:
        """Any line's plain sum of residuals, in constant time."""
        return self.n * (self.y_mean - line.at(self.x_mean))


def sum_or_zero(first: float, second: float) -> float:
    """A sum in which terms that cancel but for rounding give exactly zero."""
    total = first + second
    return 0.0 if abs(total) <= 2 * ROUNDING * (abs(first) + abs(second)) else total


def centre(values: Floats) -> tuple[float, Floats]:
    """The mean and the deviations from it, which are exactly zero for a constant column.

    So they are for one that differs only by rounding, as 0.1 + 0.2 does from 0.3."""
    shifted = values - values[0]
    if np.abs(shifted).max() <= ROUNDING * abs(values[0]):
        return float(values[0]), np.zeros_like(values)
    offset = shifted.mean()
    return sum_or_zero(float(values[0]), float(offset)), shifted - offset


def fit(x: Floats, y: Floats) -> Fit:
    """Fit y to x. A trend or a scatter no larger than the inputs' own rounding counts as none."""
    x_mean, dx = centre(x)
    y_mean, dy = centre(y)
    sxx, sxy, tss = (float(np.sum(terms)) for terms in (dx * dx, dx * dy, dy * dy))
    x_noise, y_noise = (ROUNDING * float(np.abs(column).max()) for column in (x, y))
    if abs(sxy) <= (x_noise * math.sqrt(tss) + y_noise * math.sqrt(sxx)) / 2 and (
        abs(sxy) <= 1e-6 * math.sqrt(sxx) * math.sqrt(tss)
    ):
        sxy = 0.0
    slope = sxy / sxx if sxx else 0.0
    residuals = dy - slope * dx
    rss = float(np.sum(residuals * residuals))
    if rss <= 1e-12 * tss and np.abs(residuals).max() <= y_noise + abs(slope) * x_noise:
        rss = 0.0
    return Fit(len(x), x_mean, y_mean, sxx, sxy, tss, rss)
