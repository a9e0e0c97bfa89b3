"""One chosen column: its cells, and what they turned out to mean."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from regression_core.dataset import Floats, Rows
from regression_core.errors import InputError
from regression_core.reading.options import setting
from regression_core.reading.source import Source, StoredNumber
from regression_core.reading.wording import printable, quote

Mask = NDArray[np.bool_]

NINES = bytes.maketrans(b"012345678", b"999999999")
SEPARATOR = "\0"
BATCH = 2000


@dataclass(frozen=True)
class Column:
    source: Source
    header: str
    unit: str
    """The one that the header gives, or a row of units under it."""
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

    def by_shape(self) -> list[Rows]:
        """The rows of each shape, in order of first appearance: "$1,250" is shaped "$9,999".

        A million cells have only a handful of shapes, so each shape can be judged once and its
        cells converted together. A workbook's stored numbers share one.
        """
        if not self.cells:
            return []
        ids: dict[str, int] = defaultdict(count().__next__)
        shapes = chain.from_iterable(map(self._shapes, range(0, len(self.cells), BATCH)))
        shape_ids = np.fromiter(map(ids.__getitem__, shapes), np.int32, len(self.cells))
        ends = np.cumsum(np.bincount(shape_ids))
        return np.split(np.argsort(shape_ids, kind="stable"), ends[:-1])

    def _shapes(self, start: int) -> list[str]:
        cells = self.cells[start : start + BATCH]
        shapes = SEPARATOR.join(cells).encode().translate(NINES).decode().split(SEPARATOR)
        if len(shapes) != len(cells):
            row = next(row for row, cell in enumerate(cells, start) if SEPARATOR in cell)
            raise InputError(f"{self.cite(row)}, with a zero byte. Type that cell again.")
        if self.source.delimiter is not None:
            return shapes
        pairs = zip(cells, shapes, strict=True)
        return [SEPARATOR if type(cell) is StoredNumber else shape for cell, shape in pairs]


@dataclass
class Values:
    column: Column
    numbers: Floats
    """NaN where the cell is empty or unreadable."""
    unreadable: Mask
    unit: str = ""
    are_dates: bool = False
    notices: list[str] = field(default_factory=list)
