"""How hard one row can pull the line, and how the line does without it."""

import numpy as np

from regression_core.dataset import Floats
from regression_core.fit import Fit, Line, Value

# Leverage this near 1 is 1 but for rounding: the row alone decides the slope.
_ALONE = 1 - 1e-9


def leverage(fit: Fit, x: Value) -> Value:
    """The share of a change in a row's own y that its prediction follows."""
    raw = 1 / fit.n + (x - fit.x_mean) ** 2 / fit.sxx
    return raw + (1 - raw) * (raw > _ALONE)


def left_out_misses(fit: Fit, x: Floats, y: Floats) -> Floats | None:
    """Each row's miss from the line of the others; `None` if some row leaves them no line."""
    unexplained = 1 - leverage(fit, x)
    return fit.line.misses(x, y) / unexplained if np.all(unexplained) else None


def line_without(fit: Fit, x: float, y: float) -> Line:
    """The best line for every row but the one at (x, y)."""
    pull = fit.line.misses(x, y) / (1 - leverage(fit, x))
    slope = fit.line.slope - pull * (x - fit.x_mean) / fit.sxx
    return Line(slope, fit.y_mean - pull / fit.n, fit.x_mean)
