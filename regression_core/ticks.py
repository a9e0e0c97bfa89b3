"""Round, evenly spaced tick values whose labels fit an axis."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count

from regression_core.dataset import Calendar
from regression_core.display import LETTERS, decimals_for, to_decimals
from regression_core.spans import Span

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_GAP = 2.5  # characters between neighbouring labels
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Tick:
    value: float
    label: str


def ticks(
    span: Span, most: int, characters: float = math.inf, calendar: Calendar | None = None
) -> tuple[Tick, ...]:
    """At most `most` ticks, whose labels side by side need no more than `characters`."""
    dated = calendar is not None and calendar.step <= _DAY
    choices = _dates(span, calendar) if calendar and dated else _numbers(span)

    def fit(choice: tuple[Tick, ...]) -> bool:
        room = characters * (choice[1].value - choice[0].value) / span.width
        return len(choice) <= most and max(len(tick.label) for tick in choice) + _GAP <= room

    finer: tuple[Tick, ...] = ()
    for choice in choices:
        if len(choice) < 2:
            thinned = (finer[::step] for step in range(2, len(finer)))
            return next(filter(fit, thinned), choice or finer[:1])
        if fit(choice):
            return choice
        finer = choice
    return ticks(span, most, characters)


def date_text(date: datetime) -> str:
    clock = f", {date:%H:%M}" if date.hour or date.minute else ""
    return f"{date.day} {_MONTHS[date.month - 1]} {date.year}{clock}"


def _numbers(span: Span) -> Iterator[tuple[Tick, ...]]:
    for power in count(math.floor(math.log10(span.width / 20))):
        for lead in (1, 2, 5):
            step = float(f"{lead}e{power}")
            first, last = math.ceil(span.low / step - 1e-9), math.floor(span.high / step + 1e-9)
            if last - first <= 20:
                values = [float(f"{index * lead}e{power}") for index in range(first, last + 1)]
                yield tuple(Tick(value, _label(value, step, span)) for value in values)


def _label(value: float, step: float, span: Span) -> str:
    largest = max(abs(span.low), abs(span.high))
    decimals = decimals_for(step, 1)
    for power, letter in LETTERS.items():
        if value and 10.0**power <= largest < 1e15 and step >= 10.0 ** (power - 1):
            return to_decimals(value / 10.0**power, decimals + power).text + letter
    text = to_decimals(value, decimals, letters=False).text.replace("\u00a0", "")
    if value and decimals > 0 and "×" not in text:
        whole, _, fraction = text.partition(".")
        return f"{whole}.{fraction.ljust(decimals, '0')}"
    return text


def _dates(span: Span, calendar: Calendar) -> Iterator[tuple[Tick, ...]]:
    if max(abs(span.low), abs(span.high)) * (calendar.step / _DAY) > 20_000:
        return
    first, last = calendar.date(span.low), calendar.date(span.high)
    midnight = first.replace(hour=0, minute=0, second=0, microsecond=0)

    def inside(dates: list[tuple[datetime, str]]) -> tuple[Tick, ...]:
        return tuple(Tick(calendar.value(day), text) for day, text in dates if first <= day <= last)

    for minutes in (1, 5, 15, 30, 60, 120, 180, 360, 720, 1440, 2880, 4320, 10080, 20160):
        step = timedelta(minutes=minutes)
        if (last - first) / step < 20:
            start = (first - midnight) // step
            dates = [midnight + index * step for index in range(start, start + 22)]
            yield inside([(date, short_date(date)) for date in dates])
    for months in (1, 2, 3, 6, 12, 24, 60, 120, 240, 600):
        indices = range(first.year * 12 // months * months, last.year * 12 + 12, months)
        starts = [datetime(index // 12, index % 12 + 1, 1) for index in indices if index >= 12]
        yield inside([(day, _month(day)) for day in starts])


def short_date(date: datetime) -> str:
    return f"{date:%H:%M}" if date.hour or date.minute else f"{date.day} {_MONTHS[date.month - 1]}"


def _month(date: datetime) -> str:
    return str(date.year) if date.month == 1 else _MONTHS[date.month - 1]
