"""Rows gathered from left to right, so that a picture of a sum can stand for all of them."""

from dataclasses import dataclass

import numpy as np

from regression_core.dataset import Floats
from regression_core.fit import Fit, Line, fit


@dataclass(frozen=True)
class Bundles:
    """With as many bundles as rows, each bundle is one row."""

    fits: tuple[Fit, ...]

    @classmethod
    def of(cls, x: Floats, y: Floats, most: int) -> "Bundles":
        parts = np.array_split(np.argsort(x, kind="stable"), min(most, len(x)))
        return cls(tuple(fit(x[rows], y[rows]) for rows in parts))

    def residual_sums(self, line: Line) -> Floats:
        return np.array([part.residual_sum_of(line) for part in self.fits])

    def scores(self, line: Line) -> Floats:
        return np.array([part.rss_of(line) for part in self.fits])
