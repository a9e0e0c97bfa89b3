"""What the page's playground starts from: the rows that the film draws, axes and presets."""

import csv
import io
from datetime import UTC, timedelta
from typing import Any

import numpy as np

from regression_core.dataset import Dataset, Floats, Variable
from regression_core.display import decimals_for, show
from regression_core.sampling import spread_out
from regression_core.simulate import no_pattern
from regression_core.spans import Span, Window, round_down
from regression_core.staging import Staging
from regression_core.ticks import date_text, ticks
from scenes.script.lesson import Lesson
from scenes.script.notation import NOTATIONS, SUMS, plain_letters

_ROOM_TO_DRAG = 0.12
_NOTCHES = 100
# Among many more rows than this, one outlier barely moves the line.
_ROWS_WITH_AN_OUTLIER = 12
_NARROW_CHARACTERS, _WIDE_CHARACTERS = 32, 64


def describe_playground(lesson: Lesson) -> dict[str, Any]:
    data, staging = lesson.dataset, lesson.staging
    notation = NOTATIONS[lesson.settings.notation]
    window = Window(staging.window.x, staging.window.y.padded(_ROOM_TO_DRAG))
    y_decimals = staging.rounding.miss_decimals
    farthest = max(abs(window.x.low), abs(window.x.high))
    steepest = round_down(3 * window.y.width / window.x.width, leads=(1, 2, 4))
    return {
        "x": _axis(data.x_variable, window.x),
        "y": _axis(data.y_variable, window.y),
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
        "presets": _presets(staging, window),
    }


def _axis(variable: Variable, span: Span) -> dict[str, Any]:
    calendar = variable.calendar
    return {
        "title": _title(variable),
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


def _title(variable: Variable) -> str:
    return (
        f"{variable.name} ({variable.unit})"
        if variable.unit and not variable.calendar
        else variable.name
    )


def _notch(variable: Variable, span: Span) -> float:
    """A dragged point moves by round amounts: for dates, whole days or whole seconds."""
    wanted = span.width / _NOTCHES
    if not variable.calendar:
        return round_down(wanted, leads=(1, 2, 5))
    step = variable.calendar.step
    day, second = timedelta(days=1) / step, timedelta(seconds=1) / step
    whole = day if 3 * wanted >= day else second
    return whole * max(1, round(wanted / whole))


def _presets(staging: Staging, window: Window) -> list[dict[str, Any]]:
    data, cloud = staging.data, staging.cloud
    x_notch, y_notch = _notch(data.x_variable, window.x), _notch(data.y_variable, window.y)

    random = no_pattern()
    random_x = _on_notches(_stretched(random.x, staging.x_span), cloud.x[0], x_notch)
    random_y = _on_notches(_stretched(random.y, staging.y_span), cloud.y[0], y_notch)

    few = spread_out(_ROWS_WITH_AN_OUTLIER, cloud.marked)
    moved = cloud.y[few]
    far_side = window.y.at(0.07 if moved[-1] >= window.y.middle else 0.93)
    moved[-1:] = _on_notches(np.array([far_side]), moved[-1], y_notch)

    column = _on_notches(np.full(len(cloud.x), staging.fit.x_mean), cloud.x[0], x_notch)
    shown = len(cloud.x)
    tag = "" if shown == data.n else f"a sample of {shown}"
    outlier = f"{_count(len(few), data)}, with the last point moved far away"
    return [
        _preset("The lesson’s data", cloud.x, cloud.y, _about_the_data(shown, data), tag),
        _simulated("No pattern", random_x, random_y, "points scattered at random"),
        _simulated("An outlier", cloud.x[few], moved, outlier),
        _simulated("All x equal", column, cloud.y, f"{_count(shown, data)}, moved into one column"),
    ]


def _preset(name: str, x: Floats, y: Floats, note: str, tag: str) -> dict[str, Any]:
    return {"name": name, "x": x.tolist(), "y": y.tolist(), "note": note, "tag": tag}


def _simulated(name: str, x: Floats, y: Floats, how: str) -> dict[str, Any]:
    return _preset(name, x, y, f"Simulated: {how}.", "simulated")


def _count(shown: int, data: Dataset) -> str:
    everyone = f"the {show(data.n)} {data.rows}"
    return everyone if shown == data.n else f"{shown} of {everyone}"


def _about_the_data(shown: int, data: Dataset) -> str:
    if shown == data.n:
        return f"These are {_count(shown, data)} in the film."
    return (
        f"A sample: {_count(shown, data)}, the extremes among them. The numbers here and the "
        f"saved CSV come from these {shown} alone, so they differ from the film’s."
    )


def _about_dates(variable: Variable) -> str:
    if not variable.calendar:
        return ""
    if variable.calendar.anchor_value:
        return f"In the equation, x is the date as a decimal {variable.unit}."
    return f"In the equation, x counts {variable.unit}s from {date_text(variable.calendar.anchor)}."


def _stretched(values: Floats, span: Span) -> Floats:
    target = span.or_around()
    return np.asarray(np.interp(values, (values.min(), values.max()), (target.low, target.high)))


def _on_notches(values: Floats, origin: float, notch: float) -> Floats:
    notched = origin + np.round((values - origin) / notch) * notch
    return np.array([round(float(value), decimals_for(notch, 9)) for value in notched])


def _csv_header(data: Dataset) -> str:
    """A leading space stops a spreadsheet from running a name as a formula."""
    titles = [_title(variable) for variable in (data.x_variable, data.y_variable)]
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="").writerow(
        f" {title}" if title.startswith(("=", "+", "-", "@")) else title for title in titles
    )
    return line.getvalue()
