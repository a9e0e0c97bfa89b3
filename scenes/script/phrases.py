"""How figures, units and names are put into words for one data set."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta

from regression_core.dataset import Variable
from regression_core.display import Figure, show
from regression_core.spans import Span
from regression_core.ticks import date_text, short_date
from scenes.script.units import SCALE_NAMES, unit_name

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CURRENCIES = "$€£¥₹₩"
_LONGEST_NAME = 26


class Year(Figure):
    """A figure that is written and spoken as a year."""


def as_figure(number: float | Figure) -> Figure:
    return number if isinstance(number, Figure) else show(number)


def about(number: float | Figure) -> str:
    figure = as_figure(number)
    return spoken(figure) if figure.exact else f"about {spoken(figure)}"


def bracketed(number: float | Figure) -> str:
    """A figure as a term of a sum or product."""
    figure = as_figure(number)
    return f"({figure})" if figure.value < 0 or "×" in figure.text else figure.text


def factor(figure: Figure) -> str:
    """A figure that a letter follows, which 2M or 2 × 10⁹ would run into."""
    return f"({figure})" if figure.is_product else figure.text


def spoken(figure: Figure) -> str:
    """With millions in words, and thousands marked, as speech takes a bare 1947 for a year."""
    if isinstance(figure, Year):
        return figure.text
    text = re.sub(r"(?<=\d)[MBT]\b", lambda letter: f"\u00a0{SCALE_NAMES[letter[0]]}", figure.text)
    return re.sub(r"(?<![\d.,])(\d)(\d{3})(?!\d)", r"\1,\2", text)


def count(number: int) -> str:
    return _COUNTS[number] if number < len(_COUNTS) else f"{number:,}"


@dataclass(frozen=True)
class Column:
    """A variable as templates use it. It prints as its name, or its letter if that is long."""

    variable: Variable
    letter: str
    span: Span

    def __str__(self) -> str:
        return self.name if len(self.name) <= _LONGEST_NAME else self.letter

    @property
    def name(self) -> str:
        name = self.variable.name
        return f"column {name}" if name in ("x", "y") and name != self.letter else name

    @property
    def is_named(self) -> bool:
        return self.name.lower() != self.letter

    @property
    def unit(self) -> str:
        """One of its units, in words."""
        if self.variable.unit == "%":
            return "percentage point"
        if not self.variable.unit:
            return "year" if self._holds_years else "unit"
        return unit_name(self.variable.unit, plural=False)

    @property
    def has_unit(self) -> bool:
        return self.unit != "unit"

    @property
    def is_time(self) -> bool:
        return bool(self.variable.calendar) or self._holds_years

    @property
    def origin(self) -> str:
        """The date that a count of days or hours starts from, if it is one."""
        calendar = self.variable.calendar
        return date_text(calendar.date(0)) if calendar and calendar.step <= timedelta(1) else ""

    @property
    def axis_name(self) -> str:
        return replace(self.variable, name=self.name).axis_name

    def amount(self, number: float | Figure) -> Figure:
        """A difference, with its unit."""
        figure, unit = as_figure(number), self.variable.unit
        if self.is_time or unit == "%":
            plural = "" if abs(figure.value) == 1 else "s"
            return replace(figure, text=f"{figure}\u00a0{self.unit}{plural}")
        return self._with_unit(figure)

    def value(self, figure: Figure) -> Figure:
        """A place on its scale: a measurement, a year or a numbered day."""
        if self.origin:
            return replace(figure, text=f"{self.unit}\u00a0{figure}")
        if self.is_time:
            return Year(figure.text, figure.value, figure.exact)
        return self._with_unit(figure)

    def on_axis(self, figure: Figure) -> Figure:
        """A value, and for a numbered day or hour, what its axis calls it."""
        value, calendar = self.value(figure), self.variable.calendar
        if not (calendar and self.origin):
            return value
        return replace(value, text=f"{value} ({short_date(calendar.date(figure.value))})")

    @property
    def _holds_years(self) -> bool:
        named = "year" in self.name.lower() and not self.variable.unit
        return named and self.span.low >= 1100 and self.span.high < 2100

    def _with_unit(self, figure: Figure) -> Figure:
        unit = self.variable.unit
        if unit and unit in _CURRENCIES:
            digits = re.sub(r"(?<=\.\d)$", "0", figure.text) if figure.exact else figure.text
            return replace(figure, text=re.sub(r"(?=\d)", unit, digits, count=1))
        if not unit or len(unit) > 12:
            return figure
        if abs(figure.value) != 1 and unit == unit_name(unit, plural=False):
            unit = unit_name(unit, plural=True)
        return replace(figure, text=figure.text + (unit if unit == "%" else f"\u00a0{unit}"))
