"""Find the lines that name a table's columns and give their units."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from regression_core.reading.cells import Kind, bare, kind_of
from regression_core.reading.date_forms import date_form
from regression_core.reading.grid import Grid
from regression_core.reading.options import ReadOptions
from regression_core.reading.source import Row
from regression_core.reading.units import reads_as_unit
from regression_core.reading.wording import printable, quote

Numbered = list[tuple[int, Row]]

YEAR = re.compile(r"1[6-9]\d\d|20\d\d|2100")
LABEL_HEADERS = {"name", "id", "student", "subject", "sample", "country", "city", "species"}
MOST_HEADER_ROWS = 4


@dataclass(frozen=True)
class Header:
    line: int | None
    body_line: int
    names: Row
    units: Row = field(default_factory=list)
    cells: int = 0
    """How many cells the line itself has."""

    def title(self, index: int) -> str:
        return f"column {quote(self.names[index]) if self.names[index] else index + 1}"

    def unit(self, index: int) -> str:
        text = self.units[index] if index < len(self.units) else ""
        return text.strip("()[]") if _is_unit_cell(text) else ""


def folded(name: str) -> str:
    """A name without the case, accents, spacing and punctuation that users type differently."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if letter.isalnum() or letter in "%$€£#")


def find_header(rows: Numbered, grid: Grid, options: ReadOptions) -> Header:
    if options.header_line == 0:
        first = next((at for at, (_, row) in enumerate(rows) if grid.is_data(row)), 0)
        return _no_header(rows, first, grid)
    if options.header_line:
        return _header(rows, 0, grid)
    wanted = {folded(name) for name in (options.x, options.y) if name} - {""}
    positions = {str(position + 1) for position in range(grid.width)}
    first = _first_data(rows, grid)
    if wanted - positions:
        for at in reversed(range(min(first + 1, len(rows)))):
            row = rows[at][1]
            named = wanted - positions <= set(map(folded, _names(row, grid)))
            if named and _spans_table(row, grid):
                return _header(rows, at, grid)
    likeliest = _likeliest(rows, first, grid)
    return _no_header(rows, first, grid) if likeliest is None else _header(rows, likeliest, grid)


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
    """The header is the nearest full row of words above the data, unless it is made of years."""
    if _is_numeric_header(rows[first][1], [row for _, row in rows[first + 1 : first + 20]], grid):
        return first
    above = [at for at in reversed(range(first)) if _spans_table(rows[at][1], grid)]
    full = [at for at in above if _is_full_heading(rows[at][1], grid)]
    if not full:
        partial = [at for at in above if grid.kinds(rows[at][1])[Kind.WORD]]
        return next((at for at in partial if not _is_title(rows, at, grid)), None)
    at = full[0]
    for upper in range(at - 1, max(at - MOST_HEADER_ROWS, -1), -1):
        # Under the names may come units, or the descriptions that survey tools add.
        if upper in full and _is_subheading(rows[at][1], rows[upper][1], grid):
            at = upper
    return at


def _spans_table(row: Row, grid: Grid) -> bool:
    cells = len(_names(row, grid, pad=False))
    if grid.exact:
        return grid.width - 1 <= cells <= grid.width
    return cells >= max(min(2, grid.width), min(grid.width - 1, max(grid.numeric, default=0)))


def _is_full_heading(row: Row, grid: Grid) -> bool:
    names = _names(row, grid)
    words = grid.kinds(names)[Kind.WORD]
    spread = sum(map(bool, names)) >= min(2, grid.width) and 2 * words >= len(grid.numeric)
    return spread and grid.is_heading(names) and _spans_table(row, grid)


def _is_title(rows: Numbered, at: int, grid: Grid) -> bool:
    """Whether a line is words in its first cell alone, and more than a lone column name."""
    first, *rest = _names(rows[at][1], grid)
    return not any(rest) and (len(first.split()) > 2 or rows[at + 1][0] > rows[at][0] + 1)


def _is_unit_cell(text: str) -> bool:
    return bool(re.fullmatch(r"\(.+\)|\[.+\]", text)) or reads_as_unit(text)


def _is_units_row(row: Row, grid: Grid) -> bool:
    names = _names(row, grid)
    words = [names[index] for index in grid.numeric if kind_of(names[index]) is not Kind.EMPTY]
    units = sum(map(_is_unit_cell, words))
    return 2 * units >= len(words) > 0


def _is_subheading(row: Row, upper: Row, grid: Grid) -> bool:
    names, upper_names = _names(row, grid), _names(upper, grid)
    if grid.is_comment(upper) and not grid.is_comment(row):
        return False
    if not all(upper_names[index] for index in grid.numeric):
        return False
    units = all(_is_unit_cell(names[index]) for index in grid.numeric if names[index])
    repeats = len(set(names[1:])) == 1 and (len(names) > 2 or names[0] == names[1])
    by_majority = len(grid.numeric) > 2 and _is_units_row(row, grid)
    return units or by_majority or names[0].startswith("{") or repeats


def _is_numeric_header(row: Row, below: list[Row], grid: Grid) -> bool:
    """Whether a row of years, dates or column numbers heads columns of something else."""
    names = _names(row, grid)
    counting = [str(number) for number in range(grid.width)]
    if grid.width > 2 and names in (counting, ["", *counting[:-1]]):
        return True
    if 0 not in grid.numeric and folded(names[0]) in LABEL_HEADERS:
        return True

    def is_period(cell: str) -> bool:
        text = bare(cell)
        return kind_of(text) is Kind.VALUE and bool(YEAR.fullmatch(text) or date_form(text))

    valued = [index for index in grid.numeric if kind_of(names[index]) is Kind.VALUE]
    under = [row[index] for row in below for index in valued if index < len(row)]
    return (
        len({names[index] for index in valued}) >= 2
        and all(is_period(names[index]) for index in valued)
        and 4 * sum(map(is_period, under)) < len(under)
    )


def _names(row: Row, grid: Grid, *, pad: bool = True) -> Row:
    names = [printable(bare(cell)[:1000]) for cell in row]
    names = [re.sub(r"^(\*\*|`)(.+)\1$", r"\2", name) for name in names]
    if grid.exact and len(names) > grid.width and re.fullmatch(r"[#%/]+|.*:", names[0]):
        del names[0]
    elif names:
        names[0] = re.sub(r"^(#+|//)\s*+(?!of\b)(?=.)", "", names[0])
    return names + [""] * (grid.width - len(names)) if pad else names


def _header(rows: Numbered, at: int, grid: Grid) -> Header:
    line, row = rows[at]
    names, cells = _names(row, grid), len(_names(row, grid, pad=False))
    if at and rows[at - 1][0] == line - 1 and _spans_table(rows[at - 1][1], grid):
        names = _under_groups(names, _names(rows[at - 1][1], grid), grid)
    body_line = line + 1
    units: Row = []
    for lower_line, lower in rows[at + 1 : at + MOST_HEADER_ROWS]:
        if grid.kinds(lower)[Kind.VALUE]:
            break
        first, *rest = _names(lower, grid)
        if not units and _is_units_row(lower, grid):
            body_line, units = lower_line + 1, [first, *rest]
        elif lower_line > line + 1 and 0 in grid.numeric and first and not any(rest):
            # Under a header of several rows, pandas names the first column on a row of its own.
            body_line, names[0] = lower_line + 1, first
    return Header(line, body_line, names, units, cells)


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


def _no_header(rows: Numbered, first: int, grid: Grid) -> Header:
    """Rows with gaps or slips in them may come before the first whole one."""
    while first and _is_flawed_data(rows[first - 1][1], grid):
        first -= 1
    return Header(None, rows[first][0], [""] * grid.width, cells=grid.width)


def _is_flawed_data(row: Row, grid: Grid) -> bool:
    kinds = grid.kinds(row)
    return len(row) == grid.width and not kinds[Kind.WORD] and not grid.is_comment(row)
