"""Find the table among titles, comments and notes."""

from dataclasses import dataclass, replace
from functools import cached_property

from regression_core.errors import InputError
from regression_core.reading.cells import is_blank
from regression_core.reading.grid import Grid, measure_grid
from regression_core.reading.header_search import find_header
from regression_core.reading.headers import Header
from regression_core.reading.names import folded, names_asked_for
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SPACES, Row, Source


@dataclass(frozen=True)
class Layout:
    source: Source
    grid: Grid
    header: Header

    @cached_property
    def rows(self) -> list[Row]:
        """The rows of the sample that are under the header."""
        return [row for line, row in self.source.sample if line >= self.header.body_line]

    @cached_property
    def body(self) -> list[Row]:
        """Those of them that are data."""
        return [row for row in self.rows if self.grid.is_data(row)]

    def cells(self, index: int) -> list[str]:
        return [row[index] for row in self.body if index < len(row)]


def find_layout(source: Source, options: ReadOptions) -> Layout | None:
    """None if no row holds a number."""
    rows = [(line, row) for line, row in source.sample if not is_blank(row)]
    if options.header_line and (not rows or rows[0][0] != options.header_line):
        raise InputError(
            f"{source.at(options.header_line)} is empty, so it cannot be the header. "
            f"Correct {setting('header_line')}."
        )
    under_header = rows[1:] if options.header_line else rows
    grid = measure_grid([row for _, row in under_header], spaced=source.delimiter == SPACES)
    if grid is None:
        return None
    layout = Layout(source, grid, find_header(rows, grid, options))
    return _named_further_down(layout, options) or layout


def _named_further_down(layout: Layout, options: ReadOptions) -> Layout | None:
    """The later table, if it is the one that has the columns asked for."""
    wanted = {name for name in names_asked_for(options) if not name.isdecimal()}
    if options.header_line is not None or len(wanted) < 2:
        return None
    if wanted & set(map(folded, layout.header.names)):
        return None
    for line, row in layout.source.sample:
        if line > layout.header.body_line and wanted <= set(map(folded, row)):
            source = replace(layout.source, first_line=line)
            return find_layout(source, replace(options, header_line=line))
    return None
