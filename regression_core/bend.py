"""Whether the residuals plainly bend, so that the lesson may say so."""

import numpy as np

from regression_core.dataset import Floats
from regression_core.fit import Fit, fit
from regression_core.influence import leverage

_LEAST_SHARE = 0.4  # of the RSS, that a parabola must remove
_LEAST_F = 15  # so that a few rows cannot do it by chance
_MOST_LEVERAGE = 0.4  # beyond which one far row makes the bend


def residuals_bend(best: Fit, x: Floats, y: Floats) -> bool:
    """For data with at least three values of x."""
    if not best.rss or np.max(leverage(best, x)) > _MOST_LEVERAGE:
        return False
    z = (x - best.x_mean) / best.x_sd
    curve = fit(z, z * z).line.misses(z, z * z)
    left = fit(curve, best.line.misses(x, y)).rss / best.rss
    return left < 1 - _LEAST_SHARE and (1 - left) * (best.n - 3) > _LEAST_F * left
