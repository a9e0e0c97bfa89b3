"""The fit worked by hand: tables and sums that are right as displayed."""

import operator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regression_core.display import (
    Figure,
    Worked,
    decimals_for,
    difference,
    share,
    show,
    to_decimals,
    worked,
)
from regression_core.fit import Line, defined
from regression_core.staging import Staging


@dataclass(frozen=True)
class Deviations:
    """One row of the slope's working table."""

    x: Figure
    y: Figure
    product: Figure
    square: Figure


class Working:
    def __init__(self, staging: Staging) -> None:
        self._staging = staging
        self._fit = staging.fit
        self._rounding = staging.rounding

    def residual(self, index: int, line: Line) -> Worked:
        """Measured minus predicted."""
        x, y = self._staging.cloud.point(index)
        return difference(y, line.at(x), self._rounding.miss_decimals)

    def square(self, miss: float) -> Worked:
        return Worked((show(miss, 6),), show(miss**2, 6))

    def cost(self, miss: Figure) -> Figure:
        """The square of a miss as it is displayed."""
        area = miss.value**2
        cost = to_decimals(area, decimals_for(area, 6 if miss.exact else 3))
        return Figure(cost.text, cost.value, cost.exact and miss.exact)

    def deviations(self, index: int) -> Deviations:
        x, y = self._staging.cloud.point(index)
        x_width, y_width = self._rounding.x_span.width, self._rounding.y_span.width
        dx = difference(x, self._fit.x_mean, decimals_for(x_width, 3)).result
        dy = difference(y, self._fit.y_mean, self._rounding.miss_decimals).result
        product = _in_a_column(dx.value * dy.value, x_width * y_width)
        square = _in_a_column(dx.value**2, x_width**2)
        exact = (dx.exact and dy.exact) or any(d.exact and not d.value for d in (dx, dy))
        return Deviations(
            dx,
            dy,
            Figure(product.text, product.value, product.exact and exact),
            Figure(square.text, square.value, square.exact and dx.exact),
        )

    @cached_property
    def x_mean(self) -> Worked:
        return self._mean(self._fit.x_mean, decimals_for(self._rounding.x_span.width, 3))

    @cached_property
    def y_mean(self) -> Worked:
        return self._mean(self._fit.y_mean, self._rounding.miss_decimals)

    @cached_property
    def slope(self) -> Worked:
        return worked(operator.truediv, (self._fit.sxy, self._fit.sxx))

    @cached_property
    def intercept(self) -> Worked:
        fit = self._fit
        return worked(
            lambda y_mean, slope, x_mean: y_mean - slope * x_mean,
            (fit.y_mean, fit.line.slope, fit.x_mean),
            self._rounding.intercept,
            result=fit.line.intercept,
        )

    @cached_property
    def rss(self) -> Worked:
        """Term by term, for a table's worth of rows."""
        misses = self._staging.cloud.misses(self._fit.line)[self._staging.listed]
        squares = np.where(np.abs(misses) > 1e-9 * self._staging.rise, misses**2, 0.0)
        return worked(lambda *terms: sum(terms), squares.tolist(), digits=2)

    @cached_property
    def removed(self) -> Worked:
        """TSS − RSS."""
        return difference(self._fit.tss, self._fit.rss, decimals_for(self._fit.tss, 3))

    @cached_property
    def r_squared(self) -> Worked:
        terms = (self._fit.rss, self._fit.tss)
        result = defined(self._fit.r_squared)
        return worked(lambda rss, tss: 1 - rss / tss, terms, share, result=result)

    @cached_property
    def slope_from_r(self) -> Worked:
        terms = (defined(self._fit.r), self._fit.y_sd, self._fit.x_sd)
        return worked(lambda r, y_sd, x_sd: r * y_sd / x_sd, terms, digits=4)

    @cached_property
    def step(self) -> Worked:
        """Rise over run."""
        run = self._staging.run
        return worked(operator.truediv, (self._fit.line.slope * run, run))

    def _mean(self, mean: float, decimals: int) -> Worked:
        n = self._fit.n
        return worked(
            lambda total: total / n, (mean * n,), lambda value: to_decimals(value, decimals), 5
        )


def _in_a_column(value: float, largest: float) -> Figure:
    """To the last place of the column's largest value, but with two digits at least."""
    decimals = decimals_for(largest, 4)
    return to_decimals(value, max(decimals, decimals_for(value, 2)) if value else decimals)
