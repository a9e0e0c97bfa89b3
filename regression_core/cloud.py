"""The points that are drawn, with the fit of all the rows they stand for."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from regression_core.dataset import Floats, Rows
from regression_core.fit import Fit, Line, fit
from regression_core.influence import leverage


@dataclass(frozen=True, eq=False)
class Cloud:
    """`marked` are the points that get a stalk or a square, from left to right."""

    x: Floats
    y: Floats
    fit: Fit
    marked: Rows

    @classmethod
    def of(cls, x: Floats, y: Floats) -> "Cloud":
        return cls(x, y, fit(x, y), np.argsort(x, kind="stable"))

    def point(self, index: int) -> tuple[float, float]:
        return float(self.x[index]), float(self.y[index])

    def misses(self, line: Line) -> Floats:
        return line.misses(self.x, self.y)

    def towards(self, other: "Cloud", fraction: float) -> "Cloud":
        """The dots part of the way to the other's, for a move in which no number is on show."""
        x, y = self.x + fraction * (other.x - self.x), self.y + fraction * (other.y - self.y)
        return other if fraction >= 1 else replace(other, x=x, y=y)

    def squeezed(self, factor: float) -> "Cloud":
        """Every x drawn towards the mean: 1 changes nothing and 0 leaves one column."""
        old = self.fit
        new = replace(
            old,
            sxx=old.sxx * factor**2,
            sxy=old.sxy * factor,
            rss=old.rss if factor else old.tss,
        )
        return replace(self, x=old.x_mean + factor * (self.x - old.x_mean), fit=new)

    def dragged(self, index: int, distance: float) -> "Cloud":
        """One y moved, and all the rows refitted in constant time."""
        old, (x, y) = self.fit, self.point(index)
        unexplained = 1 - leverage(old, x)
        swell = distance * (2 * old.line.misses(x, y) + distance * unexplained)
        new = replace(
            old,
            y_mean=old.y_mean + distance / old.n,
            sxy=old.sxy + (x - old.x_mean) * distance,
            tss=old.tss + distance * (2 * (y - old.y_mean) + distance * (1 - 1 / old.n)),
            rss=max(0.0, old.rss + swell) if unexplained else old.rss,
        )
        moved = self.y.copy()
        moved[index] += distance
        return replace(self, y=moved, fit=new)

    def with_correlation(self, r: float) -> "Cloud":
        """The same means and spreads at another correlation.

        Less scatter is the old scatter shrunk. More is random, or a bend would only deepen."""
        old, scatter = self.fit, self.misses(self.fit.line)
        sxy, rss = r * math.sqrt(old.sxx) * math.sqrt(old.tss), old.tss * (1 - r * r)
        new = replace(old, sxy=sxy, rss=rss)
        if rss > old.rss and len(self.x) > 3:
            scatter = scatter + self._noise * math.sqrt((rss - old.rss) / old.n)
        else:
            scatter = scatter * math.sqrt(rss / old.rss)
        return replace(self, y=new.line.at(self.x) + scatter, fit=new)

    @cached_property
    def _noise(self) -> Floats:
        """Seeded, with a mean square of 1, and unrelated to x and to the misses."""
        random = np.random.default_rng(1).standard_normal(len(self.x))
        columns = np.ones_like(random), self.x - self.fit.x_mean, self.misses(self.fit.line), random
        return np.asarray(np.linalg.qr(np.column_stack(columns))[0][:, 3] * math.sqrt(len(random)))
