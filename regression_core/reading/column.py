"""One chosen column: its cells, and what they turned out to mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from regression_core.dataset import Calendar, Floats, Rows
from regression_core.errors import InputError
from regression_core.reading.options import setting
from regression_core.reading.source import Source
from regression_core.reading.wording import printable, quote

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Column:
    source: Source
    header: str
    title: str
    """How messages name it."""
    cells: list[str]
    lines: Sequence[int]

    def take(self, rows: Rows) -> Iterable[str]:
        return map(self.cells.__getitem__, rows.data)

    def cite(self, row: int) -> str:
        return f"{self.source.at(self.lines[row])} has {quote(self.cells[row])} in {self.title}"

    def aside(self, row: int) -> str:
        return f"{self.source.place} {self.lines[row]} has {quote(self.cells[row])}"

    def refusal(self, row: int, reason: str) -> InputError:
        cell = printable(self.cells[row][:200])
        return InputError(
            f"{self.cite(row)}, {reason}. Correct the cell, or leave such rows out with "
            f"{setting('missing', cell)}."
        )


@dataclass
class Values:
    numbers: Floats
    """NaN where the cell is empty or unreadable."""
    unreadable: Mask
    unit: str = ""
    calendar: Calendar | None = None
    notices: list[str] = field(default_factory=list)
