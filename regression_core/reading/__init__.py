"""Read two columns of a teacher's file into a `Dataset`."""

import csv
from pathlib import Path

import numpy as np

from regression_core.dataset import Dataset, Variable
from regression_core.errors import InputError, unknown_choice
from regression_core.reading.options import ReadOptions

__all__ = ["ReadOptions", "read_dataset"]


def read_dataset(path: Path, options: ReadOptions) -> Dataset:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    header, *rows = csv.reader(line for line in lines if line and not line.startswith("#"))
    names = options.x or header[0], options.y or header[1]
    for name in names:
        if name not in header:
            raise unknown_choice("column", name, header)
    pairs = [[row[header.index(name)] for name in names] for row in rows]
    used = [pair for pair in pairs if not {"", "NA"} & set(pair)]
    if len(used) < 2:
        raise InputError(f"{path.name} has fewer than two usable rows.")
    x, y = np.array(used, dtype=np.float64).T.copy()
    return Dataset(x, y, Variable(names[0]), Variable(names[1]), skipped=len(rows) - len(used))
