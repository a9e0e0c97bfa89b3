"""How many digits each kind of number gets, for one data set."""

import math
from dataclasses import dataclass

from regression_core.display import Figure, decimals_for, in_more_detail, show, to_decimals
from regression_core.fit import Line
from regression_core.spans import Span


@dataclass(frozen=True)
class Rounding:
    x_span: Span
    y_span: Span
    typical_miss: float
    best: Line
    dated: bool = False

    def x(self, value: float) -> Figure:
        # Rounded to a whole number, a date in autumn would fall in the wrong year.
        decimals = decimals_for(self.x_span.width, 3)
        return _measurement(value, max(decimals, 1) if self.dated else decimals)

    def y(self, value: float) -> Figure:
        return _measurement(value, self.miss_decimals)

    @property
    def miss_decimals(self) -> int:
        return max(decimals_for(self.typical_miss, 2), decimals_for(self.y_span.width / 1.5, 3))

    def miss(self, value: float) -> Figure:
        """Also for predictions, so that they share the misses' last place."""
        return to_decimals(value, self.miss_decimals)

    def intercept(self, value: float) -> Figure:
        return to_decimals(value, _enough_for(self.best.intercept, self.miss_decimals))

    def slope(self, value: float) -> Figure:
        """A fixed last place, so that a moving slope does not sprout digits as it passes 0."""
        usual = decimals_for(self.y_span.width / self.x_span.width, 3)
        return to_decimals(value, _enough_for(self.best.slope, usual))

    def equation(self, line: Line) -> tuple[Figure, Figure]:
        """The slope and intercept, with the digits it takes to reproduce the predictions."""
        farthest = max(abs(self.x_span.low), abs(self.x_span.high))
        places = self.miss_decimals + math.ceil(math.log10(2 * farthest))
        slope = in_more_detail(line.slope, max(places, decimals_for(line.slope, 3)))
        return slope, self.intercept(line.intercept)


def _enough_for(best: float, decimals: int) -> int:
    """Up to two places more, if the best line's own figure would have under three digits."""
    return min(max(decimals_for(best, 3), decimals), decimals + 2) if best else decimals


def _measurement(value: float, decimals: int) -> Figure:
    """As it was typed, if that is short; otherwise rounded."""
    typed = show(value, 6)
    return typed if typed.exact else to_decimals(value, decimals)
