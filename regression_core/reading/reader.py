"""The steps of reading, in order: find the table, gather two columns, read them, sift the rows."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from regression_core.dataset import Dataset, Floats, Variable
from regression_core.errors import InputError
from regression_core.reading import limits
from regression_core.reading.column import Column, Mask, Values
from regression_core.reading.dates import on_calendar
from regression_core.reading.gather import gather
from regression_core.reading.layout import Layout
from regression_core.reading.names import name_and_unit, variable_names
from regression_core.reading.options import ReadOptions, check
from regression_core.reading.sifting import sift
from regression_core.reading.table import open_table
from regression_core.reading.units import unit_key
from regression_core.reading.values import read_values, refuse_positive_code
from regression_core.reading.wording import count


def read(path: Path, options: ReadOptions) -> Dataset:
    check(options)
    try:
        choice = open_table(path, options)
        found = gather(choice)
    except FileNotFoundError as error:
        raise InputError(f"There is no file {path}. Check its name and folder.") from error
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}. Check that it is a file you may open, and "
            "close it in any other program."
        ) from error
    layout = choice.layout
    x = _read_column(layout, choice.x, found.x, found.lines, options)
    y = _read_column(layout, choice.y, found.y, found.lines, options)
    if y.are_dates:
        raise InputError(
            f"Dates can be x but not y, and {y.column.title} holds dates. Swap x and y."
        )
    used, skipped, left_out = sift(x, y, found, options)
    if used.sum() < 2:
        raise InputError(
            f"A line needs at least two rows with numbers in both {x.column.title} and "
            f"{y.column.title}, and {layout.source.name} has {count(int(used.sum()), 'such row')}. "
            f"Add rows, or choose other columns. {' '.join(left_out)}".rstrip()
        )
    if not options.missing:
        refuse_positive_code(x, used)
        refuse_positive_code(y, used)
    notices = [*choice.notices, *x.notices, *y.notices]
    x_name, y_name = variable_names((x.column.header, y.column.header))
    x_values, x_variable = _finish(x, used, x_name, notices)
    y_values, y_variable = _finish(y, used, y_name, notices)
    return Dataset(
        x_values, y_values, x_variable, y_variable, skipped=skipped, notices=(*notices, *left_out)
    )


def _read_column(
    layout: Layout, index: int, cells: list[str], lines: Sequence[int], options: ReadOptions
) -> Values:
    header = layout.header
    name = header.names[index]
    unit = name_and_unit(name)[1] or header.unit(index)
    column = Column(layout.source, name, unit, header.title(index), cells, lines)
    others = (layout.cells(other) for other in layout.grid.numeric if other != index)
    return read_values(column, options, others)


def _finish(values: Values, used: Mask, name: str, notices: list[str]) -> tuple[Floats, Variable]:
    """The column's numbers in the rows used, with its name and unit."""
    column = values.column
    numbers = values.numbers[used] + 0.0  # Adding zero turns -0.0 into 0.0.
    if values.are_dates:
        numbers, unit, calendar, notice = on_calendar(numbers, column.title)
        notices.append(notice)
        return numbers, Variable(name, unit, calendar)
    if 0 < np.ptp(numbers) < limits.SMALLEST_SPREAD:
        raise InputError(
            f"The values in {column.title} differ by less than 1e-100, which is too little to "
            "square. Write them in a smaller unit."
        )
    # The header may say more than the cells do: "$ million" over "$12".
    agree = values.unit in column.unit or unit_key(values.unit) == unit_key(column.unit)
    unit = column.unit if agree else values.unit
    is_stored = column.source.delimiter is None and not values.unit
    if unit == "%" and is_stored and np.abs(numbers).max() <= 1:
        unit = ""
        notices.append(
            f"A workbook holds 5% as 0.05, so {column.title} may hold fractions and was given no "
            "unit. Save the sheet as CSV to read percentages as shown."
        )
    return numbers, Variable(name, unit)
