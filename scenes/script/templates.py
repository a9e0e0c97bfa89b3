"""Fills the script's templates. They are written in the default notation and translated here."""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from regression_core import display, outlier, simulate, standard
from regression_core.display import Figure
from regression_core.staging import Staging
from regression_core.working import Working
from scenes.script import phrases
from scenes.script.markup import plain, shortened
from scenes.script.notation import NOTATIONS, SUMS, plain_letters
from scenes.script.phrases import Column
from scenes.script.settings import Settings

_SYMBOL = re.compile("β ?x [+−] α|β|α|RSS|TSS|ŷ|x̄|ȳ|Σ")
_SUBSCRIPTS = str.maketrans({"₀": "_0", "₁": "_1"})


class Templates:
    def __init__(self, settings: Settings, staging: Staging) -> None:
        data, rounding = staging.data, staging.rounding
        self.notation = notation = NOTATIONS[settings.notation]
        rss, tss = SUMS[settings.sums]
        self.symbols = {"β": notation.slope, "α": notation.intercept, "RSS": rss, "TSS": tss}
        self._typeset_symbols = {
            "β": f"asslope({plain_letters(notation.slope).translate(_SUBSCRIPTS)}) ",
            "α": f"asintercept({plain_letters(notation.intercept).translate(_SUBSCRIPTS)}) ",
            "RSS": f'asmiss(upright("{rss}")) ',
            "TSS": f'asdata("{tss}") ',
            "ŷ": "asline(hat(y)) ",
            "x̄": "macron(x) ",
            "ȳ": "macron(y) ",
            "Σ": "sum ",
        }
        x = Column(data.x_variable, "x", staging.x_span)
        y = Column(data.y_variable, "y", staging.y_span)
        self.values: dict[str, Any] = {
            "s": staging,
            "fit": staging.fit,
            "working": Working(staging),
            "outlier": outlier,
            "simulate": simulate,
            "standard": standard,
            "notation": notation,
            "x": x,
            "y": y,
            "n": data.n,
            "row": data.row,
            "rows": data.rows,
            "all_rows": f"{phrases.count(data.n)} {data.rows}",
        }
        filters: dict[str, Callable[..., Any]] = {
            "show": display.show,
            "share": display.share,
            "percent": display.percent,
            "about": phrases.about,
            "bracketed": phrases.bracketed,
            "factor": phrases.factor,
            "count": phrases.count,
            "short": lambda words, columns: shortened(str(words), columns),
            "at_x": lambda value: x.on_axis(rounding.x(value)),
            "at_y": lambda value: y.value(rounding.y(value)),
            "predicted": lambda value: y.value(rounding.miss(value)),
        }
        self._words = SandboxedEnvironment(undefined=StrictUndefined, finalize=_as_words)
        self._labels = SandboxedEnvironment(undefined=StrictUndefined, finalize=_as_markup)
        for environment in (self._words, self._labels):
            environment.filters.update(filters)
        self._labels.filters["equals"] = _equals_in_formula

    def evaluate(self, expression: str, own: dict[str, Any]) -> Any:
        return self._words.compile_expression(expression, False)(self.values | own)

    def words(self, template: str, own: dict[str, Any]) -> str:
        """Plain text, for speech and captions."""
        source = self._translate(template, self.symbols)
        text = (
            self._words.from_string(source).render(self.values | own) if "{" in source else source
        )
        return re.sub(r" ([,.:;?])(?= |$)", r"\1", re.sub("[ \n]+", " ", text)).strip()

    def label(self, template: str, own: dict[str, Any]) -> str:
        """Typst markup, in which every inserted value is plain text. Symbols go inside `$…$`."""
        source = self._translate(template, self._typeset_symbols)
        return (
            self._labels.from_string(source).render(self.values | own) if "{" in source else source
        )

    def _translate(self, template: str, symbols: dict[str, str]) -> str:
        def translate(found: re.Match[str]) -> str:
            if found[0] in symbols or len(found[0]) < 4:
                return symbols.get(found[0], found[0])
            term = symbols["β"] + "x"
            return self.notation.model(term, symbols["α"], sign=found[0][-3])

        return _SYMBOL.sub(translate, template)


def _as_words(value: object) -> str:
    if isinstance(value, int | float):
        value = display.show(value, 6 if isinstance(value, int) else 3)
    return phrases.spoken(value) if isinstance(value, Figure) else str(value)


class _Markup(str):
    """Typst markup of our own, which is inserted as it is."""


def _equals_in_formula(number: float | Figure) -> _Markup:
    figure = phrases.as_figure(number)
    return _Markup(f"{figure.relation} {plain(figure.text)}")


def _as_markup(value: object) -> str:
    if isinstance(value, _Markup):
        return value
    if isinstance(value, int):
        return plain(f"{value:,}")
    return plain(str(display.show(value) if isinstance(value, float) else value))
