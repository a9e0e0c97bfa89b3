"""Tell why a header is shorter than its rows.

R and pandas put no name over their row names. But an unquoted 1,200 also makes a cell too many,
and so does a last column that was left unnamed.
"""

import re
from dataclasses import replace

from regression_core.errors import InputError
from regression_core.reading.cells import bare
from regression_core.reading.layout import Layout
from regression_core.reading.options import setting
from regression_core.reading.source import SPACES
from regression_core.reading.wording import count

# Two cells that may be the halves of one number: 1,5 or 1,200.50 or 1 200.
TORN_NUMBER = {
    ",": re.compile(r"(^|,)[^,.]*\d,(\d+|\d{3}\.\d+)(?![\d.])"),
    SPACES: re.compile(r"(^| )[^ .,]*\d \d{3}(?!\d)"),
}


def with_row_names(layout: Layout, notices: list[str]) -> Layout:
    """The layout with each name over its own column."""
    header, grid = layout.header, layout.grid
    last = grid.width - 1
    if header.line is None or header.width > last:
        return layout
    numbers_unnamed = any(index >= header.width for index in grid.numeric)
    if not numbers_unnamed and not all(map(bare, layout.cells(last))):
        return layout  # Only a remark here and there, or a delimiter that ends each line.
    first_cells = layout.cells(0)
    could_be_names = header.width == last and len(set(first_cells)) == len(first_cells)
    looks_like_names = 0 not in grid.numeric or first_cells[:2] in (["0", "1"], ["1", "2"])
    if could_be_names and (
        _is_printed_by_a_program(layout, header.line)
        or (looks_like_names and numbers_unnamed and not _may_be_torn(layout))
    ):
        notices.append("The header is one cell short, so the first column was read as row names.")
        names, units = ["", *header.names[:last]], header.units and ["", *header.units]
        return replace(layout, header=replace(header, names=names, units=units))
    if not numbers_unnamed and not (could_be_names and looks_like_names):
        return layout
    raise InputError(
        f"{layout.source.at(header.line)} names {count(header.width, 'column')}, but the rows "
        f"under it have {grid.width} cells. Name every column, and quote numbers that hold commas "
        f"or spaces. If there are several tables, use {setting('header_line')} and "
        f"{setting('last_line')}."
    )


def _is_printed_by_a_program(layout: Layout, header_line: int) -> bool:
    """Whether the row names are quoted as the header is, or the header is indented past them."""
    header, first_row = (
        layout.source.written.get(line, "") for line in (header_line, layout.header.body_line)
    )
    if header.startswith('"') and first_row.startswith('"'):
        return True
    return bool(layout.body) and header.startswith(" " * (len(layout.body[0][0]) + 1))


def _may_be_torn(layout: Layout) -> bool:
    mark = layout.source.delimiter or ""
    if mark not in TORN_NUMBER:
        return False
    rows = (row for row in layout.body if len(row) == layout.grid.width)
    return all(TORN_NUMBER[mark].search(mark.join(row)) for row in rows)
