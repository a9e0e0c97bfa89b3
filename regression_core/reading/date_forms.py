"""The ways a date is written."""

import calendar
import re
from datetime import datetime, timedelta
from functools import cache, lru_cache
from typing import get_args

from regression_core.reading.options import DateOrder

ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
MONTH_LANGUAGES = ("de", "fr", "es", "pt", "it", "nl", "sv", "da", "ru")
FIRST_YEAR, LAST_YEAR = 1000, 2999
FIRST_SHORT_YEAR = 1950

CLOCK = re.compile(
    r"""(?:T|,?\s+(?:at\s)?) (\d\d?) : (\d\d) (?: : (\d\d (?:\.\d+)?) )? \s* ([ap])?\.?m?\.?
    \s* (?: Z | [A-Z]{2,3}T | UTC )? (?: ([-+]\d\d?) :? (\d\d)? )? $""",
    re.VERBOSE | re.IGNORECASE,
)
WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+", re.IGNORECASE)
THREE_NUMBERS = re.compile(r"(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?")
YEAR_FIRST = re.compile(r"(\d{4})\s?[年년]\s?(\d\d?)\s?[月월](?:\s?(\d\d?)\s?[日일])?")
PERIOD = re.compile(
    r"(?P<year>\d{4})(?:[-/]|[- ]?(?P<unit>[MQW]))(?P<number>\d\d?)"
    r"|(?P<unit2>Q)?(?P<number2>\d\d?)(?(unit2)[-/ ]|[-/])(?P<year2>\d{4})",
    re.IGNORECASE,
)
MONTH_NAME = re.compile(
    r"""(?: (\d{1,4}) (?:st|nd|rd|th|er)? [-/.\s]* (?:de\s|of\s)? )? ([^\W\d_]{3,10})
    [-/.,\s]* (?:de\s)? (?: (\d\d?) (?:st|nd|rd|th)? (?:[-/,\s]+|$) )? (\d{4}|\d\d)?""",
    re.VERBOSE,
)

Readings = dict[DateOrder, datetime]


def date_form(text: str) -> Readings:
    """The moment that the text names under each order of day, month and year that fits it."""
    clock = CLOCK.search(text)
    if not clock:
        return _day(text)
    time = _time_of_day(clock)
    return {order: day + time for order, day in _day(text[: clock.start()]).items()}


@lru_cache(maxsize=1024)
def _day(text: str) -> Readings:
    text = WEEKDAY.sub("", text)
    if found := THREE_NUMBERS.fullmatch(text):
        first, _, second, third = found.groups()
        dates = {
            "dmy": _date(third, second, first),
            "mdy": _date(third, first, second),
            "ymd": _date(first, second, third),
        }
        if len(first) < 4:
            return {order: date for order in ORDERS if (date := dates[order])}
        date = dates["ymd"]
    elif found := YEAR_FIRST.fullmatch(text):
        date = _date(found[1], found[2], found[3] or "1")
    elif found := PERIOD.fullmatch(text):
        date = _period(found)
    elif found := MONTH_NAME.fullmatch(text):
        date = _with_month_name(found)
    else:
        return {}
    return dict.fromkeys(ORDERS, date) if date else {}


def _date(year: str, month: str | int, day: str) -> datetime | None:
    number = int(year)
    if len(year) == 2:
        number = FIRST_SHORT_YEAR + (number - FIRST_SHORT_YEAR) % 100
    try:
        return datetime(number, int(month), int(day)) if FIRST_YEAR <= number <= LAST_YEAR else None
    except ValueError:
        return None


def _time_of_day(clock: re.Match[str]) -> timedelta:
    hours, minutes, seconds, half, zone_hours, zone_minutes = clock.groups("0")
    hour = int(hours) if half == "0" else int(hours) % 12 + 12 * (half.lower() == "p")
    zone = timedelta(hours=abs(int(zone_hours)), minutes=int(zone_minutes))
    local = timedelta(hours=hour, minutes=int(minutes), seconds=float(seconds))
    return local + zone if zone_hours.startswith("-") else local - zone


def _period(found: re.Match[str]) -> datetime | None:
    """The first day of a month, quarter or ISO week."""
    year, number = found["year"] or found["year2"], int(found["number"] or found["number2"])
    unit = (found["unit"] or found["unit2"] or "M").upper()
    if unit != "W":
        return _date(year, 3 * number - 2 if unit == "Q" else number, "1")
    in_first_week = _date(year, 1, "4")
    if not in_first_week or not 1 <= number <= 53:
        return None
    return in_first_week + timedelta(weeks=number - 1, days=-in_first_week.weekday())


def _with_month_name(found: re.Match[str]) -> datetime | None:
    before, name, middle, last = found.groups()
    numbers = [number for number in (before, middle, last) if number]
    if before and len(before) == 4:
        numbers.reverse()
    if not 1 <= len(numbers) <= 2 or (len(numbers) == 1 and before and len(before) < 4):
        return None
    if not _date(numbers[-1], 1, "1"):
        return None
    # Other languages are slow to load, and "Room 12" need not load them.
    month = _english_months().get(name.lower())
    if month is None and (len(numbers[-1]) == 4 or (before and len(numbers) == 2)):
        month = _other_months().get(name.lower())
    return _date(numbers[-1], month, numbers[0] if len(numbers) == 2 else "1") if month else None


@cache
def _english_months() -> dict[str, int]:
    months = enumerate(calendar.month_name[1:], 1)
    return {name.lower()[:length]: number for number, name in months for length in (3, 4, None)}


@cache
def _other_months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        name.lower().rstrip(".")[:length]: number
        for language in MONTH_LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
        for length in (4, None)
    }
