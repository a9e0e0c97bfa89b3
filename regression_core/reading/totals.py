"""Find the rows that sum up other rows, and so must not become points.

A label alone does not prove it ("Total Recall" is a film), so the arithmetic is checked too.
"""

from collections import Counter

import numpy as np

from regression_core.dataset import Floats, Rows
from regression_core.errors import InputError
from regression_core.reading.column import Column, Mask
from regression_core.reading.options import Totals, setting
from regression_core.reading.summary_labels import Label, Summary
from regression_core.reading.wording import quote

EXACT, ROUNDED = 1e-9, 5e-3
FEWEST_ROWS_TO_PROVE_A_SUM = 4


def summary_rows(
    points: Floats, usable: Mask, labels: dict[int, Label], column: Column, given: Totals | None
) -> list[int]:
    """`points` has a row (x, y) for each row of the table, with NaN for what is missing."""
    rows = np.flatnonzero(usable)
    labelled = [row for row in labels if usable[row]]
    if given == "keep" or len(labelled) == len(rows):
        return []
    # "Max" is a student until the rows around him say otherwise.
    claims = [row for row in labels if labels[row].kind is not Summary.STATISTIC]
    plain = points.copy()
    plain[claims] = np.nan
    foot = _foot(rows, labels)
    plain[foot[1:]] = np.nan
    proven = _proven(points, plain, claims, labels)
    dropped = {row for row in proven if usable[row]}

    uses = Counter(labels[row].text for row in labelled if row not in proven)
    in_summary = False
    for row in foot:
        label = labels[row]
        alone = uses[label.text] <= 1
        in_summary |= row in proven or (label.kind is Summary.TOTAL and alone)
        in_summary |= label.kind is Summary.STATISTIC and _is_statistic(points, row, len(foot))
        if in_summary:
            dropped.add(row)

    for row in labelled:
        label = labels[row]
        at_foot = row in foot[-100:] and uses[label.text] == 1
        doubtful = label.kind is Summary.TOTAL or (at_foot and label.kind is not Summary.STATISTIC)
        if doubtful and row not in dropped:
            if given is None:
                raise InputError(
                    f"{column.source.at(column.lines[row])} is labelled {quote(label.text)}, but "
                    "its numbers do not add up from the other rows. Say whether such rows are "
                    f"data with {setting('totals', 'drop', 'keep')}."
                )
            dropped.add(row)
    if not dropped and _is_unlabelled_sum(points, int(rows[-1])):
        dropped.add(int(rows[-1]))
    return sorted(dropped)


def _foot(rows: Rows, labels: dict[int, Label]) -> list[int]:
    """The labelled rows with which the table ends."""
    start = len(rows)
    while start and rows[start - 1] in labels:
        start -= 1
    return [int(row) for row in rows[start:]]


def _proven(points: Floats, plain: Floats, claims: list[int], labels: dict[int, Label]) -> set[int]:
    """The rows that are the sum or mean of the whole table, or of the group above or below."""
    rows = np.array(claims, dtype=np.intp)
    zero = np.zeros((1, 2))
    sums = np.concatenate([zero, np.nancumsum(plain, axis=0)])
    counts = np.concatenate([zero, np.cumsum(~np.isnan(plain), axis=0)])
    edges = np.array([0, *claims, len(plain)])
    values, proven = points[rows], np.zeros(len(rows), dtype=bool)
    is_phrase = np.array([labels[row].kind is Summary.PHRASE for row in claims], dtype=bool)
    for start, end in (edges[:1], edges[-1:]), (edges[:-2], rows), (rows, edges[2:]):
        total, size = sums[end] - sums[start], counts[end] - counts[start]
        mean = total / np.maximum(size, 1)
        exact = (_near(values, total, EXACT) & (total != 0)).any(axis=1)
        close = (_near(values, total, ROUNDED) | _near(values, mean, ROUNDED)).all(axis=1)
        rounded = _near(values, mean, 0.02).all(axis=1) & ~is_phrase & (len(rows) < 4)
        proven |= (exact | close | rounded) & (size.min(axis=1) >= 2)
    return set(rows[proven].tolist())


def _near(values: Floats, targets: Floats, tolerance: float) -> Mask:
    return np.abs(values - targets) <= tolerance * np.abs(targets)


def _is_statistic(points: Floats, row: int, foot_rows: int) -> bool:
    """Whether both numbers are one statistic of the rows above. A lone Max may just be tallest."""
    above = points[:row][~np.isnan(points[:row]).any(axis=1)]
    if len(above) < 2 or foot_rows > 100:
        return False
    figures = [above.sum(axis=0), above.std(axis=0, ddof=1), above.std(axis=0)]
    if foot_rows > 1:
        figures += [above.min(axis=0), above.max(axis=0), np.median(above, axis=0)]
    figures.append(np.full(2, float(len(above))))
    return any(_near(points[row], figure, ROUNDED).all() for figure in figures)


def _is_unlabelled_sum(points: Floats, row: int) -> bool:
    total = np.nansum(points[:row], axis=0)
    enough = np.count_nonzero(points[:row], axis=0).min() >= FEWEST_ROWS_TO_PROVE_A_SUM
    return bool(enough and total.all() and _near(points[row], total, EXACT).all())
