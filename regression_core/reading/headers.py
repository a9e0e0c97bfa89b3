"""The names and units of a table's columns, from the rows that give them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from regression_core.reading.cells import Kind, bare, kind_of
from regression_core.reading.grid import Grid
from regression_core.reading.names import written_unit
from regression_core.reading.source import Row
from regression_core.reading.units import reads_as_unit
from regression_core.reading.wording import printable, quote

Numbered = list[tuple[int, Row]]

MOST_HEADER_ROWS = 4


@dataclass(frozen=True)
class Header:
    line: int | None
    body_line: int
    names: Row
    units: Row = field(default_factory=list)
    width: int = 0
    """How many cells the line itself has."""

    def title(self, index: int) -> str:
        return f"column {quote(self.names[index]) if self.names[index] else index + 1}"

    def unit(self, index: int) -> str:
        text = self.units[index] if index < len(self.units) else ""
        return written_unit(text.strip("()[]")) if is_unit_cell(text) else ""


def header_at(rows: Numbered, at: int, grid: Grid) -> Header:
    line, row = rows[at]
    names, width = names_in(row, grid), len(names_in(row, grid, pad=False))
    if at and rows[at - 1][0] == line - 1 and spans_table(rows[at - 1][1], grid):
        names = _under_groups(names, names_in(rows[at - 1][1], grid), grid)
    body_line = line + 1
    units: Row = []
    previous: Row = []
    for lower_line, lower in rows[at + 1 : at + MOST_HEADER_ROWS]:
        if grid.kinds(lower)[Kind.VALUE]:
            break
        first, *rest = names_in(lower, grid)
        if not units and is_units_row(lower, grid):
            body_line, units = lower_line + 1, [first, *rest]
        elif any(previous[1:]) and grid.is_heading(previous) and first and not any(rest):
            # Under a header of several rows, pandas names the first column on a row of its own.
            body_line, names[0] = lower_line + 1, first
        previous = [] if units else lower
    return Header(line, body_line, names, units, width)


def no_header(rows: Numbered, first: int, grid: Grid) -> Header:
    """Rows with gaps or slips in them may come before the first whole one."""
    while first and (grid.is_flawed_data(above := rows[first - 1][1]) or grid.is_misfit(above)):
        first -= 1
    return Header(None, rows[first][0], [""] * grid.width, width=grid.width)


def names_in(row: Row, grid: Grid, *, pad: bool = True) -> Row:
    names = [printable(bare(cell)[:1000]) for cell in row]
    names = [re.sub(r"^(\*\*|`)(.+)\1$", r"\2", name) for name in names]
    if grid.spaced and len(names) > grid.width and re.fullmatch(r"[#%/]+|.*:", names[0]):
        del names[0]
    elif names:
        marks = "#+|//|%+ " if grid.spaced else "#+|//"
        names[0] = re.sub(rf"^({marks})\s*+(?!of\b)(?=.)", "", names[0])
    return names + [""] * (grid.width - len(names)) if pad else names


def spans_table(row: Row, grid: Grid) -> bool:
    cells = len(names_in(row, grid, pad=False))
    if grid.spaced:
        return grid.width - 1 <= cells <= grid.width
    return cells >= max(min(2, grid.width), min(grid.width - 1, max(grid.numeric, default=0)))


def is_unit_cell(text: str) -> bool:
    return bool(re.fullmatch(r"\(.+\)|\[.+\]", text)) or reads_as_unit(text)


def is_units_row(row: Row, grid: Grid) -> bool:
    names = names_in(row, grid)
    words = [names[index] for index in grid.numeric if kind_of(names[index]) is not Kind.EMPTY]
    units = sum(map(is_unit_cell, words))
    return 2 * units >= len(words) > 0 and (len(row) >= grid.width or not grid.spaced)


def _under_groups(names: Row, upper: Row, grid: Grid) -> Row:
    """Complete blank and repeated names from the row above, whose cells may be merged."""
    if sum(map(bool, upper)) < 2 or grid.is_comment(upper):
        return names
    uses = Counter(names)
    group, completed = "", []
    for name, over in zip(names, [*upper, *[""] * len(names)], strict=False):
        group = over or group
        completed.append(f"{group} {name}".strip() if name and uses[name] > 1 else name or over)
    return completed
