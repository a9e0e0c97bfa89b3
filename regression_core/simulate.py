"""Seeded example clouds. The screen labels each one as simulated."""

import math
from dataclasses import dataclass

import numpy as np

from regression_core.cloud import Cloud
from regression_core.dataset import Floats, Rows
from regression_core.spans import Span
from regression_core.standard import FAR_OUT, standard_scores


def correlated(r: float, n: int, seed: int) -> Cloud:
    """A bell-shaped cloud in standard units whose correlation is exactly r."""
    x, y = np.random.default_rng(seed).standard_normal((2, n))
    return Cloud.of(standard_scores(x), standard_scores(y)).with_correlation(r)


def no_pattern() -> Cloud:
    x, y = np.random.default_rng(23).uniform(0, 10, (2, 45))
    return Cloud.of(x, y)


def curve() -> Cloud:
    x = np.linspace(0.5, 10, 24)
    return Cloud.of(x, 0.07 * x**2 + 0.2 * x + np.random.default_rng(3).normal(0, 0.1, len(x)))


def fathers_and_sons() -> Cloud:
    return correlated(0.5, 400, seed=8)


def uses() -> tuple[Cloud, ...]:
    return tuple(correlated(r, 16, seed) for seed, r in enumerate((0.92, 0.8, 0.86), start=20))


@dataclass(frozen=True, eq=False)
class Strip:
    """The points in a band of x, and their means."""

    span: Span
    rows: Rows
    x_mean: float
    y_mean: float


def tall_fathers(cloud: Cloud) -> Strip:
    span = Span.around(FAR_OUT, 0.45)
    rows = np.flatnonzero((cloud.x >= span.low) & (cloud.x <= span.high))
    return Strip(span, rows, float(cloud.x[rows].mean()), float(cloud.y[rows].mean()))


def bend_outside(x: Floats, observed: Span, reach: float) -> Floats:
    """0 over the observed range, then growing smoothly to 1 at `reach` beyond either end."""
    beyond = np.maximum(np.maximum(observed.low - x, x - observed.high), 0)
    return np.asarray(1 - np.cos(np.minimum(beyond / reach, 1.5) * math.pi / 2))
