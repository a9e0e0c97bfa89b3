"""Find the row that names a table's columns."""

import re
from itertools import pairwise

from regression_core.reading.cells import Kind, bare, is_remark, kind_of
from regression_core.reading.date_forms import date_form
from regression_core.reading.grid import Grid
from regression_core.reading.headers import (
    MOST_HEADER_ROWS,
    Header,
    Numbered,
    header_at,
    is_unit_cell,
    is_units_row,
    names_in,
    no_header,
    spans_table,
)
from regression_core.reading.names import folded, names_asked_for
from regression_core.reading.options import ReadOptions
from regression_core.reading.source import Row

YEAR = re.compile(r"1[6-9]\d\d|20\d\d|2100")
LABEL_HEADERS = {"name", "id", "student", "subject", "sample", "country", "city", "species"}


def find_header(rows: Numbered, grid: Grid, options: ReadOptions) -> Header:
    if options.header_line == 0:
        first = next((at for at, (_, row) in enumerate(rows) if grid.is_data(row)), 0)
        return no_header(rows, first, grid)
    if options.header_line:
        return header_at(rows, 0, grid)
    positions = {str(position + 1) for position in range(grid.width)}
    first = _first_data(rows, grid)
    if wanted := names_asked_for(options) - positions:
        for at in reversed(range(min(first + 1, len(rows)))):
            row = rows[at][1]
            if wanted <= set(map(folded, names_in(row, grid))) and spans_table(row, grid):
                return header_at(rows, at, grid)
    likeliest = _likeliest(rows, first, grid)
    return no_header(rows, first, grid) if likeliest is None else header_at(rows, likeliest, grid)


def _first_data(rows: Numbered, grid: Grid) -> int:
    """The first of two rows of data with no heading between them, or else of any."""
    data = [at for at, (_, row) in enumerate(rows) if grid.is_data(row)]
    for at, following in pairwise(data):
        between = (row for _, row in rows[at + 1 : following])
        under_header = at > 0 and _is_full_heading(rows[at - 1][1], grid)
        interrupted = any(_is_full_heading(row, grid) for row in between)
        if not interrupted or (under_header and rows[at + 1][0] == rows[at][0] + 1):
            return at
    return data[0] if data else 0


def _likeliest(rows: Numbered, first: int, grid: Grid) -> int | None:
    """The header is the nearest full row of words above the data, unless it is made of numbers."""
    above = [at for at in reversed(range(first)) if _is_placed_as_header(rows, at, grid)]
    full = [at for at in above if _is_full_heading(rows[at][1], grid)]
    names = [names_in(rows[at][1], grid) for at in full if at == first - 1]
    is_headed = any(
        len({row[index] for index in grid.numeric} - {""}) == len(grid.numeric) for row in names
    )
    below = [row for _, row in rows[first + 1 : first + 20]]
    if not is_headed and _is_numeric_header(rows[first][1], below, grid):
        return first
    if not full:
        return next((at for at in above if _is_part_heading(rows, at, grid)), None)
    at = full[0]
    for upper in range(at - 1, max(at - MOST_HEADER_ROWS, -1), -1):
        # Under the names may come units, or the descriptions that survey tools add.
        if upper in full and _is_subheading(rows[at][1], rows[upper][1], grid):
            at = upper
    return at


def _is_placed_as_header(rows: Numbered, at: int, grid: Grid) -> bool:
    """A title is apt to be too short, and to have a gap or more prose under it."""
    (line, row), (next_line, next_row) = rows[at : at + 2]
    if is_remark(row) or not spans_table(row, grid):
        return False
    prose_follows = len(next_row) == 1 < grid.width and " " in next_row[0].strip()
    if prose_follows and rows[min(at + 2, len(rows) - 1)][0] > line + 2:
        return False
    is_full = len(names_in(row, grid, pad=False)) >= grid.width
    if grid.is_comment(row) or (grid.spaced and next_line > line + 1):
        words = " ".join(row).split() if grid.spaced else row
        return is_full and Kind.VALUE not in map(kind_of, words)
    return is_full or (next_line == line + 1 and len(next_row) >= grid.width)


def _is_full_heading(row: Row, grid: Grid) -> bool:
    names = names_in(row, grid)
    words = grid.kinds(names)[Kind.WORD]
    spread = sum(map(bool, names)) >= min(2, grid.width) and 2 * words >= len(grid.numeric)
    return spread and grid.is_heading(names) and spans_table(row, grid)


def _is_part_heading(rows: Numbered, at: int, grid: Grid) -> bool:
    """Whether a row names some columns, and is not a title in one cell."""
    first, *rest = [*filter(None, names_in(rows[at][1], grid))] or [""]
    is_title = not rest and (len(first.split()) > 2 or rows[at + 1][0] > rows[at][0] + 1)
    kinds = grid.kinds(rows[at][1])
    return not is_title and bool(kinds[Kind.WORD] or (kinds[Kind.TYPO] and not kinds[Kind.VALUE]))


def _is_subheading(row: Row, upper: Row, grid: Grid) -> bool:
    names, upper_names = names_in(row, grid), names_in(upper, grid)
    if grid.is_comment(upper) and not grid.is_comment(row):
        return False
    if not all(upper_names[index] for index in grid.numeric):
        return False
    units = all(is_unit_cell(names[index]) for index in grid.numeric if names[index])
    repeats = len(set(names[1:])) == 1 and (len(names) > 2 or names[0] == names[1])
    by_majority = len(grid.numeric) > 2 and is_units_row(row, grid)
    is_qualtrics_id = names[0].startswith("{")
    return units or by_majority or is_qualtrics_id or repeats


def _is_numeric_header(row: Row, below: list[Row], grid: Grid) -> bool:
    """Whether a row with numbers in it heads columns of something else."""
    names = names_in(row, grid)
    # The names that pandas gives to columns that have none.
    counting = [str(number) for number in range(grid.width)]
    if grid.width > 2 and names in (counting, ["", *counting[:-1]]):
        return True
    if grid.kinds(row)[Kind.WORD] or folded(names[0]) in LABEL_HEADERS:
        return True
    valued = [index for index in grid.numeric if kind_of(names[index]) is Kind.VALUE]
    under = [row[index] for row in below for index in valued if index < len(row)]
    return (
        len({names[index] for index in valued}) >= 2
        and all(_could_be_name(names[index]) for index in valued)
        and 4 * sum(map(_could_be_name, under)) < len(under)
    )


def _could_be_name(cell: str) -> bool:
    """Whether a value is a year, a date or a measure such as 100m."""
    if kind_of(text := bare(cell)) is not Kind.VALUE:
        return False
    return bool(YEAR.fullmatch(text) or date_form(text) or text[-1].isalpha())
