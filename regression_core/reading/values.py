"""Read a column as whatever most of its cells are, and leave out what stands for "no value"."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

import numpy as np

from regression_core.dataset import Floats
from regression_core.errors import InputError
from regression_core.reading import limits
from regression_core.reading.cells import SCORE, TIME, Kind, bare, is_missing, kind_of
from regression_core.reading.column import Column, Mask, Values
from regression_core.reading.date_forms import date_form
from regression_core.reading.dates import is_numeric_date, read_dates
from regression_core.reading.numbers import read_numbers
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SAMPLE_ROWS
from regression_core.reading.wording import quote

YEAR_SPAN = re.compile(r"([12]\d{3})[-–/](\d\d|\d{4})")
CELLS_JUDGED = 200
POSITIVE_CODES = (99, 99.9, 99.99, 999, 999.9, 999.99, 9999, 9999.9, 99999, 999999, 9999999)
NEGATIVE_CODES = (-9.99, *(-code for code in POSITIVE_CODES))


def read_values(column: Column, options: ReadOptions, others: Iterable[list[str]]) -> Values:
    """`others` are the table's other columns, which may show its decimal mark."""
    _blank_out(column, options.missing)
    filled = (cell for cell in column.cells if kind_of(cell) is not Kind.EMPTY)
    first_cells = list(islice(filled, SAMPLE_ROWS))
    if first_cells and Kind.VALUE not in map(kind_of, first_cells):
        raise InputError(
            f"{column.cite(column.cells.index(first_cells[0]))}, which holds no numbers that can "
            "be read. Choose a column of numbers, or write its values as numbers."
        )
    values = _read_by_kind(column, options, others)
    for text in options.missing:
        if re.fullmatch(r"-?\d+(\.\d+)?", text):  # So that -99 covers -99.00.
            values.numbers[values.numbers == float(text)] = np.nan
    if not options.missing and not values.are_dates:
        _drop_negative_code(values)
    if (huge := np.abs(values.numbers) > limits.LARGEST).any():
        raise column.refusal(int(huge.argmax()), "which is too large to square: the limit is 1e100")
    return values


def _read_by_kind(column: Column, options: ReadOptions, others: Iterable[list[str]]) -> Values:
    texts = [bare(cell) for cell in islice(filter(None, column.cells), CELLS_JUDGED)]
    spans = [text for text in texts if YEAR_SPAN.fullmatch(text)]
    if 2 * len(spans) > len(texts) and all(_first_year(text) for text in spans):
        return _read_each(column, _first_year, "the year in which it starts")
    if holds_dates(column.cells, column.header):
        return read_dates(column, options.date_order)
    if _mostly(column.cells, TIME.fullmatch):
        return _read_times(column)
    if _mostly(column.cells, SCORE.fullmatch):
        return _read_scores(column)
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


def _read_times(column: Column) -> Values:
    """Times such as 3:45 count in their first part, which may be minutes or hours."""
    times = [found for cell in set(column.cells) if (found := TIME.fullmatch(bare(cell)))]
    has_hours = any(found[3] for found in times)
    on_the_clock = any(found[5] for found in times)

    def convert(text: str) -> float | None:
        found = TIME.fullmatch(text)
        if not found or on_the_clock != bool(found[5]):
            return None
        # Beside 1:02:10, 58:30 lacks its hours; but 1:30 may as well lack its seconds.
        lacks_hours = has_hours and not found[3] and not on_the_clock
        if lacks_hours and int(found[1]) < 24:
            return None
        parts = [float(part) for part in found.groups()[:3] if part]
        if found[5]:
            parts[0] = parts[0] % 12 + 12 * (found[5].lower() == "p")
        parts[-1] += float((found[4] or "0").replace(",", "."))
        return sum(part / 60.0**place for place, part in enumerate(parts, lacks_hours))

    if has_hours or on_the_clock:
        return replace(_read_each(column, convert, "hours"), unit="h")
    return _read_each(column, convert, "a decimal")


def _read_scores(column: Column) -> Values:
    """Scores compare only if all are out of the same total."""
    total = next(found[2] for cell in column.cells if (found := SCORE.fullmatch(bare(cell))))

    def convert(text: str) -> float | None:
        found = SCORE.fullmatch(text)
        return float(found[1]) if found and found[2] == total else None

    return _read_each(column, convert, "a score")


def _read_each(column: Column, convert: Callable[[str], float | None], meaning: str) -> Values:
    known = {cell: convert(bare(cell)) for cell in dict.fromkeys(column.cells)}
    refused = {cell for cell, number in known.items() if number is None and not is_missing(cell)}
    notices = [
        f"Read {quote(cell)} in {column.title} as {meaning}, {number:g}, and the rest likewise."
        for cell, number in islice(((c, n) for c, n in known.items() if n is not None), 1)
    ]
    return Values(
        column,
        np.array([known[cell] for cell in column.cells], dtype=np.float64),
        np.array([cell in refused for cell in column.cells], dtype=bool),
        notices=notices,
    )


def _blank_out(column: Column, missing: tuple[str, ...]) -> None:
    """Empty the cells that the user named, before they can sway how the column is read."""
    if named := {bare(text).casefold() for text in missing}:
        cells = {cell for cell in set(column.cells) if bare(cell).casefold() in named}
        column.cells[:] = ["" if cell in cells else cell for cell in column.cells]


def _drop_negative_code(values: Values) -> None:
    numbers = values.numbers
    if code := _far_code(numbers[~np.isnan(numbers)], NEGATIVE_CODES):
        numbers[numbers == code] = np.nan
        values.notices.append(
            f"Took {code:.10g} in {values.column.title} to mean a missing value. If it is a "
            f"measurement, name the real code, as in {setting('missing', 'NA')}."
        )


def refuse_positive_code(values: Values, used: Mask) -> None:
    """Unlike -999, 999 may be a measurement. It may be a total too, so only rows in use count."""
    if not values.are_dates and (code := _far_code(values.numbers[used], POSITIVE_CODES)):
        row = int(np.argmax(used & (values.numbers == code)))
        raise InputError(
            f"{values.column.cite(row)}, far from the other values. If it means a missing value, "
            f"use {setting('missing', f'{code:.10g}')}; if it is a measurement, use --missing NA."
        )


def _far_code(numbers: Floats, codes: tuple[float, ...]) -> float | None:
    """The smallest or largest number, if it is one of the codes and lies far from the rest."""
    for end in (numbers.min(), numbers.max()) if len(numbers) else ():
        rest = numbers[numbers != end]
        if end in codes and len(rest) >= 3 and np.abs(rest - end).min() > 2 * np.ptp(rest):
            return float(end)
    return None
