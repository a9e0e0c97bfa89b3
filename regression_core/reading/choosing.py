"""Choose the columns for x and y."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from regression_core.errors import InputError, unknown_choice
from regression_core.reading.defaults import MOST_LISTED, counts_up, default_columns
from regression_core.reading.headers import folded
from regression_core.reading.layout import Layout
from regression_core.reading.names import name_and_unit
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.wording import count, quote


@dataclass(frozen=True)
class Choice:
    layout: Layout
    x: int
    y: int
    notices: list[str]


def choose_columns(layout: Layout, options: ReadOptions) -> Choice:
    notices: list[str] = []
    layout = _with_row_names(layout, notices)
    if options.header_line is None:
        notices += _about_header(layout, options)
    x, y = (_find(layout, name, notices) if name else None for name in (options.x, options.y))
    if x is None or y is None:
        x, y = default_columns(layout, x, y)
        notices.append(f"Using {layout.title(x)} as x and {layout.title(y)} as y.")
    if x == y:
        raise InputError(f"x and y are both {layout.title(x)}. Choose two different columns.")
    return Choice(layout, x, y, notices)


def _about_header(layout: Layout, options: ReadOptions) -> Iterator[str]:
    """Say where the table was taken to start, if that could be doubted."""
    header, place = layout.header, layout.source.place
    if header.line is None:
        yield (
            f"Found no header, so the data start on {place} {header.body_line}. If that names "
            f"the columns, use {setting('header_line', header.body_line)}."
        )
        return
    if any(layout.grid.is_data(row) for line, row in layout.source.sample if line < header.line):
        yield (
            f"Read the table under {place} {header.line}, and not the numbers above it. "
            f"To start elsewhere, use {setting('header_line')}."
        )
    if layout.grid.is_data(header.names) and not {options.x, options.y} <= set(header.names):
        cure = setting("header_line", 0)
        yield f"Took {place} {header.line} as the header. If it is data, use {cure}."


def _with_row_names(layout: Layout, notices: list[str]) -> Layout:
    """R writes no header over its row names, so the other names are one cell out of place."""
    header, last = layout.header, layout.grid.width - 1
    if header.line is None or header.cells > last:
        return layout
    first_cells = layout.cells(0)
    named = 0 not in layout.grid.numeric and len(set(first_cells)) == len(first_cells)
    unnamed = [index for index in layout.grid.numeric if index >= header.cells]
    quoted_rows = counts_up(first_cells) and layout.source.delimiter == " "
    if not unnamed and not quoted_rows:
        return layout
    if header.cells == last and (named or counts_up(first_cells)):
        notices.append("The header is one cell short, so the first column was read as row names.")
        units = header.units and ["", *header.units]
        return replace(
            layout, header=replace(header, names=["", *header.names[:last]], units=units)
        )
    raise InputError(
        f"{layout.source.at(header.line)} names {count(header.cells, 'column')}, but the rows "
        f"under it have {last + 1} cells. Name every column, and quote numbers that hold commas. "
        f"If there are several tables, use {setting('header_line')} and {setting('last_line')}."
    )


def _find(layout: Layout, wanted: str, notices: list[str]) -> int:
    """A column by its header, ever more loosely, or else by its position."""
    names = layout.header.names
    positions = {str(index + 1): index for index in range(len(names))}
    spellings = (
        (wanted.strip(), names),
        (wanted.strip().casefold(), [name.casefold() for name in names]),
        (folded(wanted), map(folded, names)),
        (folded(wanted), (folded(name_and_unit(name)[0]) for name in names)),
        (folded(wanted), (folded(re.split(r"[(\[]", name)[0]) for name in names)),
        (folded(wanted), (folded(n + layout.header.unit(i)) for i, n in enumerate(names))),
    )
    for key, candidates in spellings:
        matches = [index for index, name in enumerate(candidates) if key and name == key]
        if len({tuple(layout.cells(index)) for index in matches}) > 1:
            listed = " or ".join(str(index + 1) for index in matches[:MOST_LISTED])
            raise InputError(
                f"More than one column is called {quote(wanted)}. Give its position: {listed}."
            )
        if matches:
            if positions.get(wanted, matches[0]) != matches[0]:
                notices.append(f"Took {quote(wanted)} as a header, not as a position.")
            return matches[0]
        if wanted in positions:
            return positions[wanted]
    choices = [name or str(index + 1) for index, name in enumerate(names)]
    raise unknown_choice("column", wanted, choices[: 10 * MOST_LISTED])
