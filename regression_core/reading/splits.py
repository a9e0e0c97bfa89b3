"""Try each way of splitting a text into cells, and judge which is the one meant."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from regression_core.errors import InputError
from regression_core.reading.cells import Kind, is_blank, kind_of
from regression_core.reading.delimited import delimited_splitter
from regression_core.reading.layout import Layout, find_layout
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SPACES, Source
from regression_core.reading.spaced import spaced_splitters
from regression_core.reading.text import Text
from regression_core.reading.wording import quote

DELIMITERS = "\t;|,"
NAMED_DELIMITERS = {"tab": "\t", "\\t": "\t", "space": SPACES, "comma": ",", "semicolon": ";"}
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


def best_split(text: Text, options: ReadOptions) -> Layout | None:
    """Of the splits that explain most of the rows, the one that leaves the tidiest table."""
    layouts = []
    for source in _splits(text, options):
        if layout := find_layout(source, options):
            if _is_convincing(layout):
                return layout
            layouts.append(layout)
    most = max(map(_rows_explained, layouts), default=0)
    contenders = [layout for layout in layouts if _rows_explained(layout) >= 0.6 * most]
    return max(contenders, key=_tidiness, default=None)


def _splits(text: Text, options: ReadOptions) -> Iterator[Source]:
    """The likeliest first."""
    name, first_line = text.path.name, options.header_line or 1
    head = text.head(first_line)
    written = dict(enumerate(head, first_line))
    if options.delimiter is not None:
        marks = [_delimiter(options.delimiter)]
    else:
        marks = [*(mark for mark in DELIMITERS if any(mark in line for line in head)), SPACES]
    for mark in marks:
        splitters = (
            spaced_splitters(head) if mark == SPACES else [delimited_splitter(head, mark, name)]
        )
        for split in splitters:
            yield Source(name, partial(text.rows, split), mark, written=written).bounded(options)


def _delimiter(given: str) -> str:
    mark = NAMED_DELIMITERS.get(given.casefold(), given)
    if len(mark) != 1 or mark in '"\r\n\0':
        raise InputError(
            f'{setting("delimiter")} must be one character, "tab" or "space", not {quote(given)}.'
        )
    return mark


def _is_convincing(layout: Layout) -> bool:
    """Whether other splits need not be tried."""
    filled = sum(not is_blank(row) for _, row in layout.source.sample)
    tidy = _tidiness(layout)
    confirmed = tidy.all_named or tidy.distinct_delimiter
    return tidy.cleanly_cut and tidy.regular and confirmed and _rows_explained(layout) > filled / 2


def _rows_explained(layout: Layout) -> float:
    """A row with gaps counts too. One column of numbers explains a row far less well than two."""
    grid = layout.grid
    explained = sum(
        grid.is_data(row) or (grid.is_flawed_data(row) and grid.kinds(row)[Kind.VALUE] > 0)
        for row in layout.rows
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
    all_named = all(header.names[index] for index in grid.numeric)
    return Tidiness(
        cleanly_cut=grid.width > 1 and 2 * miscut < len(first_rows),
        # Tabs that only line cells up leave the names over the wrong columns.
        distinct_delimiter=source.delimiter not in (",", SPACES) and (all_named or not header.line),
        headed=header.line is not None,
        regular=not any(map(grid.is_misfit, layout.rows)),
        all_named=all_named,
        share_readable=1 - len(spoilt) / max(len(cells), 1),
    )
