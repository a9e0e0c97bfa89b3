"""What the data are about, as far as it changes how words are said."""

import re
from dataclasses import dataclass

from regression_core.dataset import Dataset, Floats, Variable

YEARS = range(1100, 2200)
_NAMES_A_YEAR = re.compile(r"year|\b(yr|date|season)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Topic:
    variables: tuple[Variable, ...] = ()  # x, then y
    years: range = range(0)  # a bare 1947 is a year only in a lesson about those years

    @classmethod
    def of(cls, data: Dataset) -> "Topic":
        years = _years(data.x_variable, data.x) or _years(data.y_variable, data.y)
        return cls((data.x_variable, data.y_variable), years)

    @property
    def units(self) -> list[str]:
        return [variable.unit for variable in self.variables]


def _years(variable: Variable, values: Floats) -> range:
    """Those that the column covers, and as many again on each side for predictions."""
    ends = float(values.min()), float(values.max())
    if variable.calendar:
        first, last = (variable.calendar.date(end).year for end in ends)
    elif _NAMES_A_YEAR.search(f"{variable.name} {variable.unit}"):
        first, last = map(int, ends)
    else:
        return range(0)
    margin = max(last - first, 10)
    return range(max(first - margin, YEARS.start), min(last + margin + 1, YEARS.stop))
