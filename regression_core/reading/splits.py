"""Judge which way of splitting a text file into cells is the one meant."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from regression_core.reading.cells import Kind, is_blank, kind_of
from regression_core.reading.layout import Layout, find_layout
from regression_core.reading.options import ReadOptions
from regression_core.reading.source import SPACES, Source

# A delimiter beside a number: the line was split at the wrong character.
UNSPLIT = re.compile(r"[;\t|]\W*\d|\d\W*[;\t|]")
# What "1,5 2,5" leaves between its commas.
TORN = re.compile(r"\d+%?( +(NA|[-$\d.%]+))+")


class Tidiness(NamedTuple):
    """Signs of the right split, weightiest first."""

    cleanly_cut: bool
    distinct_delimiter: bool
    """Commas and spaces occur inside cells too; tabs, semicolons and bars seldom do."""
    headed: bool
    regular: bool
    all_named: bool
    share_readable: float


def best_split(sources: Iterable[Source], options: ReadOptions) -> Layout | None:
    """Of the splits that explain most of the rows, the one that leaves the tidiest table."""
    layouts = []
    for source in sources:
        if layout := find_layout(source, options):
            if _is_convincing(layout):
                return layout
            layouts.append(layout)
    most = max(map(_rows_explained, layouts), default=0)
    contenders = [layout for layout in layouts if _rows_explained(layout) >= 0.6 * most]
    return max(contenders, key=_tidiness, default=None)


def _is_convincing(layout: Layout) -> bool:
    """Whether other splits need not be tried."""
    filled = sum(not is_blank(row) for _, row in layout.source.sample)
    tidy = _tidiness(layout)
    confirmed = tidy.all_named or tidy.distinct_delimiter
    return tidy.cleanly_cut and tidy.regular and confirmed and _rows_explained(layout) > filled / 2


def _rows_explained(layout: Layout) -> float:
    """A row with gaps counts too. One column of numbers explains a row far less well than two."""
    grid = layout.grid
    rows = (row for line, row in layout.source.sample if line >= layout.header.body_line)
    explained = sum(
        grid.is_data(row) or (grid.is_flawed_data(row) and grid.kinds(row)[Kind.VALUE] > 0)
        for row in rows
    )
    return explained * (1 if len(grid.numeric) >= 2 else 0.2)


def _tidiness(layout: Layout) -> Tidiness:
    source, grid, header = layout.source, layout.grid, layout.header
    first_rows = layout.body[:50]
    cells = [cell[:200] for row in first_rows for cell in row]
    spoilt = [cell for cell in cells if kind_of(cell) in (Kind.WORD, Kind.TYPO)]
    miscut = sum(bool(UNSPLIT.search(cell)) for cell in spoilt)
    if source.delimiter == "," and not grid.is_heading(header.names):
        miscut += sum(bool(TORN.fullmatch(cell)) for cell in cells)
    rows = (row for line, row in source.sample if line >= header.body_line)
    all_named = all(header.names[index] for index in grid.numeric)
    return Tidiness(
        cleanly_cut=grid.width > 1 and 2 * miscut < len(first_rows),
        # Tabs that only line cells up leave the names over the wrong columns.
        distinct_delimiter=source.delimiter not in (",", SPACES) and (all_named or not header.line),
        headed=header.line is not None,
        regular=not any(map(grid.is_misfit, rows)),
        all_named=all_named,
        share_readable=1 - len(spoilt) / max(len(cells), 1),
    )
