"""What the data are about, as far as it changes how words are said."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from regression_core.dataset import Dataset, Floats, Variable

YEARS = range(1100, 2200)
_NAMES_A_YEAR = re.compile(r"year|\b(yr|date|season)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Topic:
    units: tuple[str, ...] = ()
    stand_ins: Mapping[str, str] = field(default_factory=dict)  # for labels that cannot be said
    years: range = range(0)  # a bare 1947 is a year only in a lesson about those years

    @classmethod
    def of(cls, data: Dataset) -> "Topic":
        x, y = data.x_variable, data.y_variable
        units = tuple(unit for unit in (x.unit, y.unit) if unit)
        nouns = {data.row: "row", data.rows: "rows", y.name: "y", x.name: "x"}
        years = _years(x, data.x) or _years(y, data.y)
        return cls(units, dict.fromkeys(units, "units") | nouns, years)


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
