"""Which rows to draw when there are too many."""

import numpy as np

from regression_core.dataset import Floats, Rows


def sample(most: int, *columns: Floats) -> Rows:
    """Every row if there are few; else a seeded choice that has each column's extremes."""
    n = len(columns[0])
    if n <= most:
        return np.arange(n)
    return _with_extremes(np.random.default_rng(0).choice(n, most, replace=False), *columns)


def sample_across(most: int, x: Floats, misses: Floats) -> Rows:
    """Like `sample`, but evenly spaced along x, so that the rows do not bunch where x does."""
    return _with_extremes(nearest_rows(x, np.linspace(x.min(), x.max(), most)), x, misses)


def nearest_rows(x: Floats, targets: Floats) -> Rows:
    """A different row for each target. Equals are chosen by lot, not by the file's order."""
    shuffled = np.random.default_rng(0).permutation(len(x))
    taken: list[int] = []
    for target in targets:
        distances = np.abs(x[shuffled] - target)
        distances[taken] = np.inf
        taken.append(int(distances.argmin()))
    return shuffled[taken]


def spread_out(count: int, rows: Rows, including: int | None = None) -> Rows:
    """So many of the rows, evenly spaced from the first to the last."""
    places = np.unique(np.linspace(0, len(rows) - 1, count).round().astype(int))
    if including is not None:
        wanted = int(np.flatnonzero(rows == including)[0])
        places[np.abs(places - wanted).argmin()] = wanted
    return np.asarray(rows[places])


def middles(count: int, rows: Rows) -> Rows:
    """The middle one of each of so many equal groups of the rows."""
    return np.array([group[len(group) // 2] for group in np.array_split(rows, count)])


def _with_extremes(drawn: Rows, *columns: Floats) -> Rows:
    """As many rows, of which some give way to each column's smallest and largest."""
    extremes = np.unique([pick(column) for column in columns for pick in (np.argmin, np.argmax)])
    others = spread_out(len(drawn) - len(extremes), drawn[~np.isin(drawn, extremes)])
    return np.sort(np.concatenate([extremes, others]))
