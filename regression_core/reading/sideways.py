"""Textbook tables that run across the page, with a row for each variable."""

import re
from itertools import zip_longest

from regression_core.reading.cells import Kind, kind_of
from regression_core.reading.layout import Layout
from regression_core.reading.names import folded, names_asked_for
from regression_core.reading.options import ReadOptions
from regression_core.reading.source import Row, Source

MOST_VARIABLES = 20
FEWEST_POINTS = 3
LABEL_AND_NUMBER = re.compile(r"([^:=]+?)\s*[:=]\s*([^:=]+)")


def turned(layout: Layout, options: ReadOptions) -> Source | None:
    """The table with its rows as columns, if that is how it is meant."""
    source, grid = layout.source, layout.grid
    rows = [row for _, row in source.sample if grid.is_data(row)]
    if len(source.sample) > MOST_VARIABLES or options.header_line is not None:
        return None
    if len(grid.numeric) < 2 or grid.numeric[0] == 0:
        return None
    rows = [_from_label(row, grid.numeric[0]) for row in rows]
    if any(kind_of(row[0]) is not Kind.WORD for row in rows):
        return None
    if not rows or sum(kind_of(cell) is Kind.VALUE for cell in max(rows, key=len)) < FEWEST_POINTS:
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


def _from_label(row: Row, first_number: int) -> Row:
    """The row from its label on. In a typed list, "x: 1, 2, 3", no comma follows the label."""
    *_, label = [cell for cell in row[:first_number] if cell not in (":", "=")] or [""]
    found = LABEL_AND_NUMBER.fullmatch(label)
    if found and kind_of(found[2]) is Kind.VALUE:
        return [*found.groups(), *row[first_number:]]
    return [label.rstrip(" :="), *row[first_number:]]
