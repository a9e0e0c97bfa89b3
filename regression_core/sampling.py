"""Which rows to draw when there are too many."""

import numpy as np

from regression_core.dataset import Floats, Rows


def sample(most: int, *columns: Floats) -> Rows:
    """Every row if there are few; else a seeded choice that has each column's extremes."""
    n = len(columns[0])
    if n <= most:
        return np.arange(n)
    extremes = np.unique([pick(column) for column in columns for pick in (np.argmin, np.argmax)])
    drawn = np.random.default_rng(0).choice(n, most, replace=False)
    others = drawn[~np.isin(drawn, extremes)][: most - len(extremes)]
    return np.sort(np.concatenate([extremes, others]))


def spread_out(count: int, rows: Rows, including: int | None = None) -> Rows:
    """So many of the rows, evenly spaced from the first to the last."""
    places = np.unique(np.linspace(0, len(rows) - 1, count).round().astype(int))
    if including is not None:
        wanted = int(np.flatnonzero(rows == including)[0])
        places[np.abs(places - wanted).argmin()] = wanted
    return np.asarray(rows[places])
