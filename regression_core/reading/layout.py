"""Find the table among titles, comments and notes."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from regression_core.errors import InputError
from regression_core.reading.cells import Kind, is_blank, is_remark, kind_of
from regression_core.reading.grid import Grid
from regression_core.reading.header_search import find_header
from regression_core.reading.headers import Header, folded
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SPACES, Row, Source


@dataclass(frozen=True)
class Layout:
    source: Source
    grid: Grid
    header: Header

    @cached_property
    def body(self) -> list[Row]:
        """The rows of data in the sample."""
        rows = (row for line, row in self.source.sample if line >= self.header.body_line)
        return [row for row in rows if self.grid.is_data(row)]

    def cells(self, index: int) -> list[str]:
        return [row[index] for row in self.body if index < len(row)]

    def title(self, index: int) -> str:
        return self.header.title(index)


def find_layout(source: Source, options: ReadOptions) -> Layout | None:
    """None if no row holds a number."""
    rows = [(line, row) for line, row in source.sample if not is_blank(row)]
    if options.header_line and (not rows or rows[0][0] != options.header_line):
        raise InputError(
            f"{source.at(options.header_line)} is empty, so it cannot be the header. "
            f"Correct {setting('header_line')}."
        )
    grid = _measure([row for _, row in rows[bool(options.header_line) :]], source)
    if grid is None:
        return None
    layout = Layout(source, grid, find_header(rows, grid, options))
    return _named_further_down(layout, options) or layout


def _named_further_down(layout: Layout, options: ReadOptions) -> Layout | None:
    """The later table, if it is the one that has the columns asked for."""
    wanted = {folded(name) for name in (options.x, options.y) if name and not name.isdecimal()}
    if options.header_line is not None or len(wanted) < 2:
        return None
    if wanted & set(map(folded, layout.header.names)):
        return None
    for line, row in layout.source.sample:
        if line > layout.header.body_line and wanted <= set(map(folded, row)):
            source = replace(layout.source, first_line=line)
            return find_layout(source, replace(options, header_line=line))
    return None


def _measure(rows: list[Row], source: Source) -> Grid | None:
    """The usual width of a row of numbers, and the columns that hold them."""
    rows = [row for row in rows if not is_remark(row) and row[0][:2].strip() != "#"]
    counted = [(sum(kind_of(cell) is Kind.VALUE for cell in row), row) for row in rows]
    some = [row for values, row in counted if values]
    full = [row for values, row in counted if values >= 2]
    if len(full) < 2 and len(some) > len(full):
        full = some
    if not full:
        return None
    # Of equally common widths the lowest in the file wins, since titles come first.
    width = Counter(map(len, reversed(full))).most_common(1)[0][0]
    usual = [row for row in full if len(row) == width]
    numeric = []
    for index in range(width):
        kinds = Counter(kind_of(row[index]) for row in usual)
        if kinds[Kind.VALUE] and kinds[Kind.VALUE] >= kinds[Kind.WORD]:
            numeric.append(index)
    return Grid(width, tuple(numeric), exact=source.delimiter == SPACES)
