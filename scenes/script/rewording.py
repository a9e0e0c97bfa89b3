"""A teacher's own words for a beat. Names in double braces are looked up; nothing is run."""

import re
from collections.abc import Mapping

from regression_core.errors import InputError, unknown_choice
from scenes.script.templates import Templates

# Name: what it is, its template, and the expression that says whether these data have it.
_VALUES = {
    "x_name": ("the name of x", "{{ x.name }}", "true"),
    "y_name": ("the name of y", "{{ y.name }}", "true"),
    "x_unit": ("the unit of x", "{{ x.variable.unit }}", "true"),
    "y_unit": ("the unit of y", "{{ y.variable.unit }}", "true"),
    "row": ("what one row is", "{{ row }}", "true"),
    "rows": ("what several rows are", "{{ rows }}", "true"),
    "n": ("how many rows are used", "{{ n }}", "true"),
    "x_mean": ("the mean of x", "{{ working.x_mean.result }}", "true"),
    "y_mean": ("the mean of y", "{{ working.y_mean.result }}", "true"),
    "x_min": ("the smallest x, with its unit", "{{ s.x_span.low | at_x }}", "true"),
    "x_max": ("the largest x, with its unit", "{{ s.x_span.high | at_x }}", "true"),
    "x_sd": ("the standard deviation of x", "{{ fit.x_sd }}", "true"),
    "y_sd": ("the standard deviation of y", "{{ fit.y_sd }}", "true"),
    "sxx": ("the sum of squared deviations of x", "{{ fit.sxx }}", "true"),
    "sxy": ("the sum of products of deviations", "{{ fit.sxy }}", "true"),
    "slope": ("the best line's slope", "{{ fit.slope }}", "fit.sxx"),
    "intercept": ("its intercept", "{{ s.rounding.intercept(fit.intercept) }}", "fit.sxx"),
    "rss": ("its residual sum of squares", "{{ fit.rss }}", "true"),
    "tss": ("the total sum of squares", "{{ fit.tss }}", "true"),
    "r": ("the correlation", "{{ fit.r | share }}", "fit.sxx and fit.tss"),
    "r_squared": ("R²", "{{ fit.r_squared | share }}", "fit.sxx and fit.tss"),
    "r_squared_percent": (
        "R² as a percentage",
        "{{ fit.r_squared | percent }}",
        "fit.sxx and fit.tss",
    ),
    "slope_symbol": ("the slope's symbol in the lesson's notation", "β", "true"),
    "intercept_symbol": ("the intercept's symbol", "α", "true"),
    "rss_symbol": ("the short name of the residual sum of squares", "RSS", "true"),
    "tss_symbol": ("the short name of the total sum of squares", "TSS", "true"),
}


def value_names() -> Mapping[str, str]:
    return {name: meaning for name, (meaning, _, _) in _VALUES.items()}


def reword(beat_id: str, wording: str, templates: Templates) -> str:
    def look_up(found: re.Match[str]) -> str:
        name = found[1].strip()
        if name not in _VALUES:
            raise InputError(
                f"In the words for {beat_id}: {unknown_choice('value', name, _VALUES)}"
            )
        _, template, exists = _VALUES[name]
        if not templates.evaluate(exists, {}):
            raise InputError(
                f'The words for {beat_id} use "{name}", which is undefined for these data, '
                "because a column never varies. Reword the beat without it."
            )
        return templates.words(template, {})

    if not wording.strip():
        raise InputError(f"The words for {beat_id} are empty. Write some, or delete that line.")
    if re.search(r"\{\{|\}\}", re.sub(r"\{\{(.*?)\}\}", "", wording)):
        raise InputError(f"The words for {beat_id} have an unpaired brace. Write {{{{ slope }}}}.")
    return re.sub(r"\{\{(.*?)\}\}", look_up, wording)
