"""Read a column as whatever most of its cells are: numbers, dates, times or spans of years."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

import numpy as np

from regression_core.reading.cells import DURATION, Kind, bare, is_missing, kind_of
from regression_core.reading.column import Column, Values
from regression_core.reading.date_forms import date_form
from regression_core.reading.dates import is_numeric_date, read_dates
from regression_core.reading.numbers import read_numbers
from regression_core.reading.options import ReadOptions
from regression_core.reading.wording import quote

YEAR_SPAN = re.compile(r"([12]\d{3})[-–/](\d\d|\d{4})")
CELLS_JUDGED = 200


def read_values(column: Column, options: ReadOptions, others: Iterable[str]) -> Values:
    texts = [bare(cell) for cell in islice(filter(None, column.cells), CELLS_JUDGED)]
    spans = [text for text in texts if YEAR_SPAN.fullmatch(text)]
    if 2 * len(spans) > len(texts) and all(_first_year(text) for text in spans):
        return _read_each(column, _first_year, "the year in which it starts")
    if holds_dates(column.cells, column.header):
        return read_dates(column, options.date_order)
    if _mostly(column.cells, DURATION.fullmatch):
        return _read_durations(column)
    return read_numbers(column, options.decimal, others)


def holds_dates(cells: Iterable[str], header: str) -> bool:
    return _mostly(cells, lambda text: date_form(text) or is_numeric_date(text, header))


def _mostly(cells: Iterable[str], test: Callable[[str], object]) -> bool:
    values = (bare(cell) for cell in cells if kind_of(cell) is Kind.VALUE)
    verdicts = [bool(test(text)) for text in islice(values, CELLS_JUDGED)]
    return 2 * sum(verdicts) > len(verdicts)


def _first_year(text: str) -> float | None:
    """2019 for the school or financial year 2019-20."""
    found = YEAR_SPAN.fullmatch(text)
    return float(found[1]) if found and str(int(found[1]) + 1).endswith(found[2]) else None


def _read_durations(column: Column) -> Values:
    """Times such as 3:45 count in their first part, which may be minutes or hours."""
    times = [found for cell in set(column.cells) if (found := DURATION.fullmatch(bare(cell)))]
    has_hours = any(found[3] for found in times)

    def convert(text: str) -> float | None:
        found = DURATION.fullmatch(text)
        # Beside 1:02:10, 58:30 lacks its hours; but 1:30 may as well lack its seconds.
        if not found or (has_hours and not found[3] and int(found[1]) < 24):
            return None
        parts = [float(part) for part in found.groups()[:3] if part]
        parts[-1] += float((found[4] or "0").replace(",", "."))
        missing_hours = has_hours and len(parts) == 2
        return sum(part / 60.0**place for place, part in enumerate(parts, missing_hours))

    values = _read_each(column, convert, "hours" if has_hours else "a decimal")
    values.unit = "h" if has_hours else ""
    return values


def _read_each(column: Column, convert: Callable[[str], float | None], meaning: str) -> Values:
    known = {cell: convert(bare(cell)) for cell in dict.fromkeys(column.cells)}
    refused = {cell for cell, number in known.items() if number is None and not is_missing(cell)}
    notices = [
        f"Read {quote(cell)} in {column.title} as {meaning}, {number:g}, and the rest likewise."
        for cell, number in islice(((c, n) for c, n in known.items() if n is not None), 1)
    ]
    return Values(
        np.array([known[cell] for cell in column.cells], dtype=np.float64),
        np.array([cell in refused for cell in column.cells], dtype=bool),
        notices=notices,
    )
