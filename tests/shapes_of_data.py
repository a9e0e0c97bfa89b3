"""Seeded data sets of awkward shapes."""

from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np

from regression_core.dataset import Calendar, Dataset, Variable, five_people

LONG = "Total adjusted quarterly expenditure on widgets and gadgetry"
HOSTILE = 'R&D <spend> #1 $ [[x]] {{y}} "q" \\ *b* RSS'


def generated(n=10, slope=1.0, noise=0.4, x_scale=1.0, y_scale=1.0, x_at=3.0, y_at=5.0, seed=0):
    random = np.random.default_rng([seed, n])
    x = random.uniform(0, 3, n)
    y = slope * x + noise * random.standard_normal(n)
    return Dataset((x + x_at) * x_scale, (y + y_at) * y_scale, Variable("dose"), Variable("growth"))


def typed(x, y):
    return Dataset(np.array(x, float), np.array(y, float), Variable("dose"), Variable("growth"))


def named(data, x, y):
    return replace(data, x_variable=x, y_variable=y)


def _days():
    calendar = Calendar(datetime(2021, 3, 1), 0.0, timedelta(days=1))
    data = generated(30, x_scale=40, x_at=0)
    data = replace(data, x=(data.x - data.x.min()).round())
    return named(data, Variable("date", "day", calendar), Variable("sales", "$"))


def _skewed():
    budget, luck = np.exp(np.random.default_rng(5).normal([[16], [0.5]], 1.2, (2, 3000)))
    data = Dataset(budget.round(), (budget * luck).round())
    return named(data, Variable("production budget", "$"), Variable("worldwide takings", "$"))


SHAPES = {
    "five people": five_people(),
    "two rows": generated(2),
    "three rows": generated(3),
    "ten rows": generated(10),
    "a thousand rows": generated(1000),
    "falling": generated(25, slope=-2),
    "weak": generated(40, slope=0.1, noise=1),
    "flat": typed([1, 2, 3, 4, 5], [2, 5, 9, 5, 2]),
    "perfect": typed([0.1, 0.2, 0.3, 0.7], [0.5, 0.8, 1.1, 2.3]),
    "nearly perfect": generated(12, noise=1e-4),
    "constant x": typed([0.1] * 6, [3, 1, 4, 1, 5, 9]),
    "constant y": typed([3, 1, 4, 1, 5, 9], [0.1] * 6),
    "rounding only": typed([1, 2, 3, 5], [0.3, 0.1 + 0.2, 0.3, 0.3]),
    "extreme scales": generated(x_scale=1e-95, y_scale=1e95),
    "milliseconds": generated(x_at=1.7e12),
    "all the same": typed([2, 2, 2], [0, 0, 0]),
    "two-valued x": typed([0, 0, 0, 1, 1, 1, 1], [3, 4, 6, 7, 9, 8, 12]),
    "one lone x": typed([8, 8, 8, 8, 19], [6, 5, 7, 8, 12]),
    "zero inside": generated(15, x_at=-1.2),
    "all negative": generated(15, x_at=-9, y_at=-20),
    "tiny": generated(x_scale=1e-9, y_scale=1e-9),
    "huge": generated(x_scale=1e12, y_scale=1e12),
    "tiny x, huge y": generated(x_scale=1e-9, y_scale=-1e12),
    "far from zero": generated(x_at=1e9, y_at=1e6),
    "long labels": named(
        generated(), Variable(LONG), Variable(LONG.upper().replace(" ", "_"), "kg")
    ),
    "hostile labels": named(generated(), Variable(HOSTILE), Variable("Δ вес", "a<b")),
    "dates": _days(),
    "curved": typed(range(12), [0.1, 1, 4.2, 9, 15.8, 25, 36.1, 49, 64, 80.7, 100, 121]),
    "skewed millions": _skewed(),
}


def at_random(seed):
    """Any mixture of size, trend, scatter, scale and offset."""
    random = np.random.default_rng(seed)
    data = generated(
        n=int(random.choice([2, 3, 10, 1000])),
        slope=random.choice([-3, -0.5, 0, 1]),
        noise=random.choice([0, 0.05, 0.5, 3]),
        x_scale=10.0 ** random.integers(-9, 13),
        y_scale=10.0 ** random.integers(-9, 13),
        x_at=random.choice([-50, -1, 0, 3, 2000]),
        y_at=random.choice([-50, 0, 5, 2000]),
        seed=seed,
    )
    return named(data, Variable(LONG), Variable(LONG[::-1], "mg/L")) if seed % 4 == 0 else data
