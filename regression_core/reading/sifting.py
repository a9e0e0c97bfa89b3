"""Decide which rows become points, and account for every other row."""

import re
from collections.abc import Iterable

import numpy as np

from regression_core.errors import InputError
from regression_core.reading.cells import Kind, bare, kind_of
from regression_core.reading.column import Mask, Values
from regression_core.reading.gather import Gathered
from regression_core.reading.names import folded
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.summary_labels import Summary
from regression_core.reading.totals import summary_rows
from regression_core.reading.wording import count, places, quote


def sift(
    x: Values, y: Values, found: Gathered, options: ReadOptions
) -> tuple[Mask, int, list[str]]:
    """The rows to use, how many rows of data were left out, and what to tell the user."""
    column = x.column
    points = np.column_stack([x.numbers, y.numbers])
    usable = ~np.isnan(x.numbers) & ~np.isnan(y.numbers)
    first, last = np.flatnonzero(usable)[[0, -1]].tolist() if usable.any() else (0, len(usable))
    # Labels such as "Total" that stand in x or y itself.
    totals = [
        row
        for row, label in found.labels.items()
        if label.text in (found.x[row], found.y[row])
        and (label.kind is not Summary.STATISTIC or row > last)
    ]
    notes = _footnotes(found, last) - set(totals)
    unreadable = x.unreadable | y.unreadable
    unreadable[[*totals, *notes]] = False
    for row in np.flatnonzero(unreadable).tolist():
        if _is_note(x, y, row, first, last):
            notes.add(row)
    totals += summary_rows(points, usable, found.labels, column, options.totals)
    gaps = ~usable
    gaps[[*totals, *notes]] = False
    usable[totals] = False

    def where(rows: Iterable[int]) -> str:
        return places(column.source.place, sorted(found.lines[row] for row in rows))

    notices = []
    if gaps.any():
        notices.append(
            f"Left out {count(int(gaps.sum()), 'row')} with no value in {column.title} or "
            f"{y.column.title}: {where(np.flatnonzero(gaps).tolist())}."
        )
    if totals:
        label = found.labels.get(min(totals))
        keepable = not np.isnan(points[totals]).any(axis=1).all()
        notices.append(
            f"Left out {count(len(totals), 'summary row')}"
            f"{f' ({quote(label.text)})' if label else ''}: {where(totals)}."
            + (f" To keep such rows, use {setting('totals', 'keep')}." if keepable else "")
        )
    kept = [row for row, label in found.labels.items() if usable[row] and label.is_suspect]
    if kept and options.totals is None and 2 * len(kept) < usable.sum():
        notices.append(
            f"Kept {count(len(kept), 'row')} that may sum up others, such as "
            f"{quote(found.labels[kept[0]].text)}: {where(kept)}. To leave such rows out, use "
            f"{setting('totals', 'drop')}."
        )
    if text_lines := sorted([*(found.lines[row] for row in notes), *found.comment_lines]):
        notices.append(f"Passed over headings or notes: {places(column.source.place, text_lines)}.")
    if short := found.short_lines:
        notices.append(
            f"Used {count(len(short), 'row')} with fewer cells than the rest. Check that "
            f"the numbers are in the right columns: {places(column.source.place, short)}."
        )
    return usable, int(gaps.sum()) + len(totals), notices


def _footnotes(found: Gathered, last: int) -> set[int]:
    """The lines of prose under the table."""
    notes: set[int] = set()
    for index, row in found.last_rows.items():
        if index <= last or any(
            kind_of(cell) is Kind.TYPO for cell in (found.x[index], found.y[index])
        ):
            continue
        text = next((bare(cell) for cell in row if bare(cell)), "")
        set_apart = found.lines[index] > found.lines[index - 1] + 1 or index - 1 in notes
        is_prose = len(text.split()) > 4 or re.match(r"(?i)[*†]+\s*\w|[^\W\d]+:|source|note", text)
        if set_apart and kind_of(text) is not Kind.VALUE:
            if Kind.VALUE not in map(kind_of, row[2:]) or is_prose or index - 1 in notes:
                notes.add(index)
        elif is_prose and (Kind.VALUE not in map(kind_of, row) or text == bare(found.x[index])):
            notes.add(index)
    return notes


def _is_note(x: Values, y: Values, row: int, first: int, last: int) -> bool:
    """Whether a row with an unreadable cell is a heading. Raises if it may be a point."""
    values = x if x.unreadable[row] else y
    column, both = values.column, (x.column, y.column)
    kinds = {kind_of(each.cells[row]) for each in both}
    if Kind.EMPTY in kinds:
        return kinds == {Kind.EMPTY, Kind.WORD}
    if row < first and Kind.WORD in kinds and x.unreadable[row] and y.unreadable[row]:
        return True
    if kinds == {Kind.WORD}:
        repeats = all(folded(each.cells[row]) == folded(each.header) for each in both)
        if repeats or not first < row < last:
            return True
        line = column.lines[row]
        if x.column.cells[row] != y.column.cells[row]:
            raise InputError(
                f"{column.cite(row)}, as if another table began there. Choose one table with "
                f"{setting('last_line', column.lines[row - 1])} or {setting('header_line', line)}, "
                f"or leave the row out with {setting('missing', column.cells[row][:200])}."
            )
    error = column.refusal(
        row, f"which is not a {'date' if values.are_dates else 'number'} like the rest"
    )
    if row > last:
        ending = setting("last_line", column.lines[last])
        raise InputError(f"{error} If the table has ended, use {ending}.")
    raise error
