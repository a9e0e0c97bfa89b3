"""Textbook tables that run across the page, with a row for each variable."""

from itertools import zip_longest

from regression_core.reading.cells import Kind, kind_of
from regression_core.reading.layout import Layout
from regression_core.reading.names import folded, names_asked_for
from regression_core.reading.options import ReadOptions
from regression_core.reading.source import Source

MOST_VARIABLES = 20


def turned(layout: Layout, options: ReadOptions) -> Source | None:
    """The table with its rows as columns, if that is how it is meant."""
    source, grid = layout.source, layout.grid
    rows = [row for _, row in source.sample if grid.is_data(row)]
    if len(source.sample) > MOST_VARIABLES or options.header_line is not None:
        return None
    if len(grid.numeric) < 3 or grid.numeric[0] == 0:
        return None
    rows = [row[grid.numeric[0] - 1 :] for row in rows]
    if any(kind_of(row[0]) is not Kind.WORD for row in rows):
        return None
    if wanted := names_asked_for(options):
        in_header = wanted & set(map(folded, layout.header.names))
        meant = not in_header and wanted <= {folded(row[0]) for row in rows}
    else:
        meant = len(rows) == 2
    if not meant:
        return None
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    return Source(source.name, lambda: enumerate(columns, 1), source.delimiter, place="column")
