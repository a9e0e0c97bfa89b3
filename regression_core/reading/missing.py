"""Cells that stand for "no value" although they could be read as something."""

import re

import numpy as np

from regression_core.reading.cells import bare
from regression_core.reading.column import Column, Values
from regression_core.reading.options import setting
from regression_core.reading.wording import places

NINES = (99, 99.9, 99.99, 9.99, 999, 999.9, 999.99, 9999, 9999.9, 99999, 999999, 9999999)


def blank_out(column: Column, missing: tuple[str, ...]) -> None:
    """Empty the cells that the user named, before they can sway how the column is read."""
    if named := {bare(text).casefold() for text in missing}:
        cells = {cell for cell in set(column.cells) if bare(cell).casefold() in named}
        column.cells[:] = ["" if cell in cells else cell for cell in column.cells]


def drop_codes(column: Column, values: Values, missing: tuple[str, ...]) -> None:
    """Drop the numbers that the user named or, if none is, a far-off code such as -999."""
    numbers = values.numbers
    for text in missing:
        if re.fullmatch(r"-?\d+(\.\d+)?", text):
            numbers[numbers == float(text)] = np.nan
    known = numbers[~np.isnan(numbers)]
    if missing or values.calendar or not len(known):
        return
    for code in {float(known.min()), float(known.max())}:
        rest = known[known != code]
        if abs(code) not in NINES or len(rest) < 3:
            continue
        if np.abs(rest - code).min() <= 2 * np.ptp(rest):
            continue
        rows = np.flatnonzero(numbers == code)
        text = f"{code:.10g}"
        if code < 0:
            numbers[rows] = np.nan
            values.notices.append(
                f"Took {text} in {column.title} to mean a missing value. If it is a measurement, "
                f"name the real code, as in {setting('missing', 'NA')}."
            )
        else:
            where = places(column.source.place, [column.lines[row] for row in rows.tolist()])
            values.notices.append(
                f"Kept {text} in {column.title} ({where}), far from the other values. If it "
                f"means a missing value, use {setting('missing', text)}."
            )
