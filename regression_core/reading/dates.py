"""A column of dates as years, days or hours."""

import re
from datetime import datetime, timedelta

import numpy as np

from regression_core.dataset import Calendar, Floats
from regression_core.errors import InputError
from regression_core.reading.cells import LONGEST_VALUE, bare, is_missing
from regression_core.reading.column import Column, Values
from regression_core.reading.date_forms import (
    FIRST_SHORT_YEAR,
    FIRST_YEAR,
    LAST_YEAR,
    ORDERS,
    Readings,
    date_form,
)
from regression_core.reading.options import DateOrder, setting
from regression_core.reading.wording import quote

EPOCH = datetime(2000, 1, 1)
SECOND, HOUR, DAY = timedelta(seconds=1), timedelta(hours=1), timedelta(days=1)
YEAR = timedelta(days=365.2425)
ORDER_NAMES = {"dmy": "day, month, year", "mdy": "month, day, year", "ymd": "year, month, day"}
# Under such a header, but not under "sales to date", a plain number may be a date.
DATE_HEADER = re.compile(r"(?!.*(\bto|julian)[ _])(.*[ _.])?(date|datum|fecha)(.?time)?", re.I)
PERIOD_HEADER = re.compile(r"data|day|month|period|year.?month|yyyymm(dd)?", re.I)
SERIAL = re.compile(r"[345]\d{4}(\.\d+)?")
SERIAL_ZERO = datetime(1899, 12, 30)
COMPACT = re.compile(r"(1[6-9]\d\d|20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])?")
ISO = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d{1,9})?)?)?", re.ASCII)


def is_numeric_date(text: str, header: str) -> bool:
    """Whether a number is 20200131, 202001 or a spreadsheet's count of days."""
    if DATE_HEADER.fullmatch(header):
        return bool(COMPACT.fullmatch(text) or SERIAL.fullmatch(text))
    return bool(PERIOD_HEADER.fullmatch(header) and COMPACT.fullmatch(text))


def read_dates(column: Column, given: DateOrder | None) -> Values:
    """The dates in seconds from the epoch; `on_calendar` gives them their unit."""
    numbers = np.full(len(column.cells), np.nan)
    for rows in column.by_shape():
        if ISO.fullmatch(column.cells[rows[0]]):
            numbers[rows] = _iso_seconds(list(column.take(rows)))
    others = np.flatnonzero(np.isnan(numbers))
    seconds: dict[str, float] = {}
    dates: dict[str, Readings] = {}
    unreadable = set()
    for cell in dict.fromkeys(column.take(others)):
        if readings := _readings(cell, column.header):
            dates[cell] = readings
        elif not is_missing(cell):
            unreadable.add(cell)
    notices: list[str] = []
    order = given or _order(column, dates, notices)
    for cell, readings in dates.items():
        if order in readings:
            seconds[cell] = (readings[order] - EPOCH) / SECOND
        else:
            unreadable.add(cell)
    if short := next((c for c in dates if c in seconds and not re.search(r"\d{4}", c)), None):
        notices.append(
            f"Read {quote(short)} in {column.title} as {dates[short][order]:%d %B %Y}: years "
            f"of two digits run from {FIRST_SHORT_YEAR} to {FIRST_SHORT_YEAR + 99}."
        )
    if serial := next((cell for cell in seconds if SERIAL.fullmatch(bare(cell))), None):
        notices.append(
            f"Read {quote(serial)} in {column.title} as a spreadsheet's number for "
            f"{dates[serial][order]:%d %B %Y}."
        )
    numbers[others] = [seconds.get(cell, np.nan) for cell in column.take(others)]
    refused = np.zeros(len(numbers), dtype=bool)
    refused[others] = [cell in unreadable for cell in column.take(others)]
    return Values(column, numbers, refused, are_dates=True, notices=notices)


def on_calendar(seconds: Floats, title: str) -> tuple[Floats, str, Calendar, str]:
    """The dates in a unit that suits their span: values, unit, calendar and a notice."""
    start = float(seconds.min())
    span = (float(seconds.max()) - start) * SECOND
    if span >= 3 * YEAR:
        years = EPOCH.year + seconds / (YEAR / SECOND)
        notice = f"Read the dates in {title} as decimal years."
        return years, "year", Calendar(EPOCH, float(EPOCH.year), YEAR), notice
    whole_days = not np.any((seconds - start) % (DAY / SECOND))
    unit, step = ("day", DAY) if whole_days or span >= 3 * DAY else ("hour", HOUR)
    first = EPOCH + start * SECOND
    origin = first.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    notice = f"Read the dates in {title} as {unit}s since {origin}."
    return (seconds - start) / (step / SECOND), unit, Calendar(first, 0.0, step), notice


def _iso_seconds(cells: list[str]) -> Floats:
    """A quick way through for the commonest form. What it leaves as NaN takes the slow way."""
    try:
        moments = np.array(cells, dtype="datetime64[us]")
    except ValueError:
        return np.full(len(cells), np.nan)
    in_range = (moments >= np.datetime64(str(FIRST_YEAR))) & (
        moments < np.datetime64(str(LAST_YEAR + 1))
    )
    return np.where(in_range, (moments - np.datetime64(EPOCH)) / np.timedelta64(SECOND), np.nan)


def _readings(cell: str, header: str) -> Readings:
    text = bare(cell)
    if not is_numeric_date(text, header):
        return date_form(text) if len(text) <= LONGEST_VALUE else {}
    if compact := COMPACT.fullmatch(text):
        return date_form("-".join(filter(None, compact.groups())))
    return dict.fromkeys(ORDERS, SERIAL_ZERO + float(text) * DAY)


def _order(column: Column, dates: dict[str, Readings], notices: list[str]) -> DateOrder:
    """The one order that fits every date, if the order matters."""
    possible = list(ORDERS)
    witness = ""
    for cell, readings in dates.items():
        left = [order for order in possible if order in readings]
        if not left:
            raise InputError(
                f"{column.cite(column.cells.index(cell))}, but "
                f"{column.aside(column.cells.index(witness))}: day and month are not in the same "
                f"order. Correct the cell that is wrong, or say which order is right with "
                f"{setting('date_order', *readings, *possible)}."
            )
        if left != possible:
            possible, witness = left, cell
    # A short year hardly ever comes first, and full stops always follow the day.
    likely: list[DateOrder] = [order for order in possible if order != "ymd"] or possible
    if "dmy" in likely and all(re.match(r"\s*\d\d?\.", cell) for cell in dates):
        likely = ["dmy"]
    for cell, readings in dates.items():
        if len({readings[order] for order in likely}) > 1:
            choices = " or ".join(f"{readings[order]:%d %B %Y}".lstrip("0") for order in likely)
            raise InputError(
                f"{column.cite(column.cells.index(cell))}, which could be {choices}. "
                f"Say which with {setting('date_order', *likely)}."
            )
    if witness or (possible != likely and any(len(set(r.values())) > 1 for r in dates.values())):
        notices.append(
            f"Read the dates in {column.title} as {ORDER_NAMES[likely[0]]}. "
            f"To change that, use {setting('date_order')}."
        )
    return likely[0]
