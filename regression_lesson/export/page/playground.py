"""What the page's playground is set up with: its axes, digits, symbols and presets."""

import csv
import io
from datetime import UTC, timedelta
from typing import Any

from regression_core.dataset import Dataset, Variable
from regression_core.display import decimals_for
from regression_core.spans import Span, Window, round_down
from regression_core.ticks import date_text, ticks
from regression_lesson.export.page.presets import presets
from scenes.script.lesson import Lesson
from scenes.script.notation import NOTATIONS, SUMS, plain_letters

_ROOM_TO_DRAG = 0.12
_NOTCHES = 100
_NARROW_CHARACTERS, _WIDE_CHARACTERS = 32, 64


def describe_playground(lesson: Lesson) -> dict[str, Any]:
    data, staging = lesson.dataset, lesson.staging
    notation = NOTATIONS[lesson.settings.notation]
    window = Window(staging.framing.home.x, staging.framing.home.y.padded(_ROOM_TO_DRAG))
    y_decimals = staging.rounding.miss_decimals
    farthest = max(abs(window.x.low), abs(window.x.high))
    steepest = round_down(3 * window.y.width / window.x.width, leads=(1, 2, 4))
    x, y = _axis(data.x_variable, window.x), _axis(data.y_variable, window.y)
    return {
        "x": x,
        "y": y,
        "steepest": steepest,
        "decimals": {
            "intercept": y_decimals + 1,
            # Enough for the equation to reproduce its predictions, however far x is from 0.
            "slope": max(decimals_for(10.0**-y_decimals / farthest, 1), decimals_for(steepest, 4)),
        },
        "symbols": {
            "slope": plain_letters(notation.slope),
            "intercept": plain_letters(notation.intercept),
            "rss": SUMS[lesson.settings.sums][0],
        },
        "interceptFirst": notation.intercept_first,
        "aboutDates": _about_dates(data.x_variable),
        "csvHeader": _csv_header(data),
        "presets": presets(staging, window.y, x["notch"], y["notch"]),
    }


def _axis(variable: Variable, span: Span) -> dict[str, Any]:
    calendar = variable.calendar
    return {
        "title": variable.axis_name,
        "unit": "" if calendar else variable.unit,
        "low": span.low,
        "high": span.high,
        "notch": _notch(variable, span),
        "ticks": {
            size: [(tick.value, tick.label) for tick in ticks(span, 8, characters, calendar)]
            for size, characters in (("narrow", _NARROW_CHARACTERS), ("wide", _WIDE_CHARACTERS))
        },
        "calendar": calendar
        and {
            "anchorSeconds": calendar.anchor.replace(tzinfo=UTC).timestamp(),
            "anchorValue": calendar.anchor_value,
            "stepSeconds": calendar.step.total_seconds(),
        },
    }


def _notch(variable: Variable, span: Span) -> float:
    """A dragged point moves by round amounts: for dates, whole days or whole seconds."""
    wanted = span.width / _NOTCHES
    if not variable.calendar:
        return round_down(wanted, leads=(1, 2, 5))
    step = variable.calendar.step
    day, second = timedelta(days=1) / step, timedelta(seconds=1) / step
    whole = day if 3 * wanted >= day else second
    return whole * max(1, round(wanted / whole))


def _about_dates(variable: Variable) -> str:
    if not variable.calendar:
        return ""
    if variable.calendar.anchor_value:
        return f"In the equation, x is the date as a decimal {variable.unit}."
    return f"In the equation, x counts {variable.unit}s from {date_text(variable.calendar.anchor)}."


def _csv_header(data: Dataset) -> str:
    """A leading space stops a spreadsheet from running a name as a formula."""
    titles = [variable.axis_name for variable in (data.x_variable, data.y_variable)]
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="").writerow(
        f" {title}" if title.startswith(("=", "+", "-", "@")) else title for title in titles
    )
    return line.getvalue()
