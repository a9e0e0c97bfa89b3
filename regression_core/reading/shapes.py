"""Group a column's cells by shape: "$1,250.50" has the shape "$9,999.99".

A million cells have only a handful of shapes, so each shape is judged once and its cells are
converted together.
"""

from collections import defaultdict
from itertools import chain, count

import numpy as np

from regression_core.dataset import Rows
from regression_core.errors import InputError
from regression_core.reading.column import Column
from regression_core.reading.source import Stored

NINES = bytes.maketrans(b"012345678", b"999999999")
SEPARATOR = "\0"
BATCH = 2000


def by_shape(column: Column) -> list[Rows]:
    """The rows of each shape, in order of first appearance. `Stored` numbers share one."""
    if not column.cells:
        return []
    ids: dict[str, int] = defaultdict(count().__next__)
    shapes = chain.from_iterable(
        _shapes(column, start) for start in range(0, len(column.cells), BATCH)
    )
    shape_ids = np.fromiter(map(ids.__getitem__, shapes), np.int32, len(column.cells))
    ends = np.cumsum(np.bincount(shape_ids))
    return np.split(np.argsort(shape_ids, kind="stable"), ends[:-1])


def _shapes(column: Column, start: int) -> list[str]:
    cells = column.cells[start : start + BATCH]
    shapes = SEPARATOR.join(cells).encode().translate(NINES).decode().split(SEPARATOR)
    if len(shapes) != len(cells):
        row = next(row for row, cell in enumerate(cells, start) if SEPARATOR in cell)
        raise InputError(f"{column.cite(row)}, with a zero byte. Type that cell again.")
    if column.source.delimiter is not None:
        return shapes
    pairs = zip(cells, shapes, strict=True)
    return [SEPARATOR if type(cell) is Stored else shape for cell, shape in pairs]
