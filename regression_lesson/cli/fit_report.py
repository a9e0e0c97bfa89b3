"""What `fit` prints."""

import json

from regression_core.dataset import Variable
from regression_core.display import Figure, percent, share, show
from regression_core.fit import Fit, Undefined, defined
from regression_core.staging import Staging
from regression_core.ticks import date_text
from regression_lesson.api import RegressionLesson
from scenes.script.notation import SUMS

_DIGITS = 4


def fit_json(lesson: RegressionLesson) -> str:
    fit = lesson.fit()
    figures: dict[str, object] = {"n": fit.n, "skipped": lesson.data.skipped}
    for name in ("slope", "intercept", "rss", "tss", "r_squared", "r"):
        value = getattr(fit, name)
        figures[name] = None if isinstance(value, Undefined) else value
    return json.dumps(figures, indent=2, allow_nan=False)


def fit_text(lesson: RegressionLesson) -> str:
    data, staging = lesson.data, Staging(lesson.data)
    fit, x, y = staging.fit, data.x_variable, data.y_variable
    rss, tss = SUMS[lesson.settings.sums]
    if isinstance(fit.slope, Undefined):
        rule = f"No line is best: {x.name} never varies, so lines of every slope fit equally well."
        rows = [_undefined("slope", fit.slope), _undefined("intercept", fit.slope)]
    else:
        slope, intercept = staging.rounding.equation(fit.line)
        rule = f"predicted {y.name} {_equation(slope, intercept, x.name)}"
        where = f"where {x.name} is 0"
        if x.calendar and not x.calendar.anchor_value:
            where = f"for {date_text(x.calendar.anchor)}"
        if 0 not in staging.rounding.x_span:
            where += ", which is outside the data"
        rows = [
            _row("slope", slope, f"the change in predicted {_label(y)} as {_label(x)} rises by 1"),
            _row("intercept", intercept, f"the prediction {where}"),
        ]
    rows += [
        *_strength(fit, y.name),
        _row(rss, show(fit.rss, _DIGITS), "the sum of the squared misses"),
        _row(tss, show(fit.tss, _DIGITS), f"the same, for always guessing the mean {y.name}"),
    ]
    left_out = f" ({data.skipped:,} left out)" if data.skipped else ""
    width = max(len(figure) for _, figure, _ in rows)
    return "\n".join(
        [
            f"Predicting {_label(y)} from {_label(x)}, for {data.n:,} {data.rows}{left_out}",
            f"\n  {rule}\n",
            *(f"  {name:9} {figure:{width}}  {meaning}" for name, figure, meaning in rows),
        ]
    )


def _equation(slope: Figure, intercept: Figure, x: str) -> str:
    relation = "=" if slope.exact and intercept.exact else "≈"
    constant = f" {'−' if intercept.value < 0 else '+'} {intercept.size}" if intercept.value else ""
    return f"{relation} {slope} × {x}{constant}"


def _strength(fit: Fit, y: str) -> list[tuple[str, str, str]]:
    if isinstance(fit.r, Undefined):
        return [_undefined("R²", fit.r), _undefined("r", fit.r)]
    r_squared = defined(fit.r_squared)
    part = percent(r_squared)
    accounted = f"{'' if part.exact else 'about '}{part} of the variation in {y}"
    return [
        _row("R²", share(r_squared), f"the line accounts for {accounted}"),
        _row("r", share(fit.r), "the correlation"),
    ]


def _row(name: str, figure: Figure, meaning: str) -> tuple[str, str, str]:
    return name, f"{figure.relation} {figure}", meaning


def _undefined(name: str, why: Undefined) -> tuple[str, str, str]:
    return name, "is undefined", f"because {why.value}"


def _label(variable: Variable) -> str:
    return f"{variable.name} ({variable.unit})" if variable.unit else variable.name
