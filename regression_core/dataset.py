"""Two columns of numbers, and what they are called."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Calendar:
    """How a column of dates became numbers: `anchor` is the number `anchor_value`."""

    anchor: datetime
    anchor_value: float
    step: timedelta

    def date(self, value: float) -> datetime:
        return self.anchor + (value - self.anchor_value) * self.step

    def value(self, date: datetime) -> float:
        return self.anchor_value + (date - self.anchor) / self.step


@dataclass(frozen=True)
class Variable:
    """A column's name as it reads in a sentence ("body mass"), and its unit ("g"), if known."""

    name: str
    unit: str = ""
    calendar: Calendar | None = None

    @property
    def axis_name(self) -> str:
        """With its unit, unless the axis shows dates."""
        return f"{self.name} ({self.unit})" if self.unit and not self.calendar else self.name


@dataclass(frozen=True, eq=False)
class Dataset:
    """At least two rows of finite numbers."""

    x: Floats
    y: Floats
    x_variable: Variable = Variable("x")
    y_variable: Variable = Variable("y")
    row: str = "row"
    rows: str = "rows"
    skipped: int = 0
    notices: tuple[str, ...] = ()

    @property
    def n(self) -> int:
        return len(self.x)


def five_people() -> Dataset:
    """The built-in example: small enough to work by hand."""
    return Dataset(
        x=np.array([160.0, 165.0, 170.0, 175.0, 180.0]),
        y=np.array([58.0, 66.0, 68.0, 74.0, 74.0]),
        x_variable=Variable("height", "cm"),
        y_variable=Variable("weight", "kg"),
        row="person",
        rows="people",
    )
