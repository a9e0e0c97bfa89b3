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

EXACT, ROUNDED, ROUNDED_MEAN = 1e-9, 5e-3, 2e-2
FEWEST_ROWS_TO_PROVE_A_SUM = 4
LONGEST_FOOT = 12


def summary_rows(
    points: Floats, usable: Mask, labels: dict[int, Label], column: Column, given: Totals | None
) -> list[int]:
    """`points` has a row (x, y) for each row of the table, with NaN for what is missing."""
    rows = np.flatnonzero(usable)
    labelled = [row for row in labels if usable[row]]
    is_category = len(labelled) == len(rows) and len({labels[row].text for row in labelled}) <= 1
    if given == "keep" or is_category:
        return []
    suspects = {row for row in labelled if labels[row].is_suspect}
    labels = {row: label for row, label in labels.items() if label.kind is not Summary.AGGREGATE}
    labelled = [row for row in labelled if row in labels]
    foot = _foot(rows, labels)

    proven = _proven(points, labels, foot) & set(labelled)
    # A label that fails more often than it adds up is a category, and added up by chance.
    verdicts = Counter((labels[row].text, row in proven) for row in labelled)
    dropped = {
        row
        for row in proven
        if verdicts[labels[row].text, True] >= verdicts[labels[row].text, False]
    }
    uses = Counter(labels[row].text for row in labelled if row not in dropped)
    dropped.update(_summary_at_foot(points, labels, foot, dropped, uses))

    for row in labelled:
        label = labels[row]
        at_foot = row in foot and uses[label.text] == 1
        doubtful = label.kind is Summary.TOTAL or (at_foot and label.kind is not Summary.STATISTIC)
        if doubtful and row not in dropped:
            if given is None:
                raise InputError(
                    f"{column.source.at(column.lines[row])} is labelled {quote(label.text)}, but "
                    "its numbers do not add up from the other rows. Say whether such rows are "
                    f"data with {setting('totals', 'drop', 'keep')}."
                )
            dropped.add(row)
    if not dropped:
        dropped = {row for row in (int(rows[0]), int(rows[-1])) if _sums_the_rest(points, row)}
    return sorted(dropped | suspects if given == "drop" else dropped)


def _foot(rows: Rows, labels: dict[int, Label]) -> list[int]:
    """The labelled rows with which the table ends."""
    start = len(rows)
    while start > max(len(rows) - LONGEST_FOOT, 0) and rows[start - 1] in labels:
        start -= 1
    return [int(row) for row in rows[start:]]


def _summary_at_foot(
    points: Floats, labels: dict[int, Label], foot: list[int], proven: set[int], uses: Counter[str]
) -> list[int]:
    """The rows of the foot, from the first that is surely a summary."""
    in_company = sum(labels[row].kind is not Summary.TOTAL for row in foot) > 1
    for at, row in enumerate(foot):
        label = labels[row]
        if (
            row in proven
            or (label.kind is Summary.TOTAL and uses[label.text] <= 1)
            or (label.kind is Summary.STATISTIC and _is_statistic(points, row, foot[0], in_company))
        ):
            return foot[at:]
    return []


def _proven(points: Floats, labels: dict[int, Label], foot: list[int]) -> set[int]:
    """The rows that are the sum or mean of the whole table, or of the group above or below."""
    # "Max" is a student until the rows around him say otherwise.
    claims = [row for row in labels if labels[row].kind is not Summary.STATISTIC]
    if not claims:
        return set()
    plain = points.copy()
    plain[[*claims, *foot[1:]]] = np.nan
    # A label in the body that is not a plain "Total" may be near some sum or mean by chance.
    foot_start = min(foot, default=len(points))
    strict = np.array(
        [labels[row].kind is not Summary.TOTAL and row < foot_start for row in claims]
    )
    rows = np.array(claims, dtype=np.intp)
    zero = np.zeros((1, 2))
    sums = np.concatenate([zero, np.nancumsum(plain, axis=0)])
    counts = np.concatenate([zero, np.cumsum(~np.isnan(plain), axis=0)])
    spread = np.array([np.std(known) if len(known := c[~np.isnan(c)]) else 0 for c in plain.T])
    edges = np.array([0, *claims, len(plain)])
    values, proven = points[rows], np.zeros(len(rows), dtype=bool)
    for start, end in (edges[:1], edges[-1:]), (edges[:-2], rows), (rows, edges[2:]):
        total, size = sums[end] - sums[start], counts[end] - counts[start]
        mean = total / np.maximum(size, 1)
        exact = (_near(values, total, EXACT) & (total != 0)).any(axis=1)
        near_mean = _near(values, mean, ROUNDED_MEAN) & (np.abs(values - mean) <= spread / 5)
        near_mean &= ~strict[:, None] | _near(values, mean, ROUNDED / 5)
        close = (_near(values, total, ROUNDED) | near_mean).all(axis=1)
        proven |= (close | (exact & ~strict)) & (size.min(axis=1) >= 2)
    return set(rows[proven].tolist())


def _near(values: Floats, targets: Floats, tolerance: float) -> Mask:
    return np.abs(values - targets) <= tolerance * np.abs(targets)


def _is_statistic(points: Floats, row: int, foot_start: int, in_company: bool) -> bool:
    """Whether both numbers are one statistic of the rows above. A lone Max may just be tallest."""
    above = points[:foot_start][~np.isnan(points[:foot_start]).any(axis=1)]
    if len(above) < 2:
        return False
    figures = [above.sum(axis=0), above.std(axis=0, ddof=1), above.std(axis=0)]
    if in_company:
        figures += [above.min(axis=0), above.max(axis=0), np.median(above, axis=0)]
    figures.append(np.full(2, float(len(above))))
    return any(_near(points[row], figure, ROUNDED).all() for figure in figures)


def _sums_the_rest(points: Floats, row: int) -> bool:
    for column in points.T:
        total = np.nansum(column) - column[row]
        terms = np.count_nonzero(np.abs(column) > 0) - 1
        if not (total and terms >= FEWEST_ROWS_TO_PROVE_A_SUM and _near(column[row], total, EXACT)):
            return False
    return True
