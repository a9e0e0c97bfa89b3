"""Choose the columns for x and y: those that the user names, or else the only ones that fit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from regression_core.errors import InputError, unknown_choice
from regression_core.reading.cells import Kind, bare, kind_of
from regression_core.reading.layout import Layout
from regression_core.reading.names import folded, name_and_unit
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.row_names import with_row_names
from regression_core.reading.values import holds_dates
from regression_core.reading.wording import quote

ROW_NUMBER_NAMES = re.compile(
    r"x|n|index|unnamed0|rows|rownames?|\w*id"
    r"|(row|obs|observation|case|student|subject|person|participant)?(#|no|nr|num|number)?"
)
MOST_COLUMNS_LISTED = 100


@dataclass(frozen=True)
class Choice:
    layout: Layout
    x: int
    y: int
    notices: list[str]


def choose_columns(layout: Layout, options: ReadOptions) -> Choice:
    notices: list[str] = []
    layout = with_row_names(layout, notices)
    if options.header_line is None:
        notices += _about_header(layout, options)
    x, y = (_find(layout, name, notices) if name else None for name in (options.x, options.y))
    if x is None or y is None:
        x, y = _default_columns(layout, x, y)
        notices.append(f"Using {layout.header.title(x)} as x and {layout.header.title(y)} as y.")
    if x == y:
        raise InputError(
            f"x and y are both {layout.header.title(x)}. Choose two different columns."
        )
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


def _find(layout: Layout, wanted: str, notices: list[str]) -> int:
    """A column by its header, ever more loosely, or else by its position."""
    names = layout.header.names
    positions = {str(index + 1): index for index in range(len(names))}
    spellings = (
        (wanted.strip(), names),
        (wanted.strip().casefold(), [name.casefold() for name in names]),
        (folded(wanted), map(folded, names)),
        (folded(wanted), (folded(name_and_unit(name)[0]) for name in names)),
        (folded(wanted), (folded(re.split(r"[(\[,]", name)[0]) for name in names)),
        (folded(wanted), (folded(n + layout.header.unit(i)) for i, n in enumerate(names))),
    )
    for key, candidates in spellings:
        matches = [index for index, name in enumerate(candidates) if key and name == key]
        if len({tuple(layout.cells(index)) for index in matches}) > 1:
            listed = " or ".join(str(index + 1) for index in matches[:MOST_COLUMNS_LISTED])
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
    raise unknown_choice("column", wanted, choices[:MOST_COLUMNS_LISTED])


def _default_columns(layout: Layout, x: int | None, y: int | None) -> tuple[int, int]:
    """Fill in what was not given, if only one choice makes sense."""
    names = layout.header.names
    free = [index for index in layout.grid.numeric if index not in (x, y)]
    needed = [x, y].count(None)
    if len(free) > needed:
        free = [index for index in free if not _is_aside(layout, index)] or free
    for end in 0, -1:
        if len(free) > needed and _numbers_rows(layout, free[end]):
            del free[end]
    if len(free) == needed:
        free.sort(key=lambda index: not holds_dates(layout.cells(index), names[index]))
        if needed == 2 and [names[index].lower() for index in free] == ["y", "x"]:
            free.reverse()
        return free.pop(0) if x is None else x, free.pop(0) if y is None else y
    numeric = layout.grid.numeric
    listed = ", ".join(
        layout.header.title(index).removeprefix("column ")
        for index in numeric[:MOST_COLUMNS_LISTED]
    )
    if len(numeric) >= 2:
        raise InputError(
            f"{len(numeric)} columns of {layout.source.name} hold numbers: {listed}"
            f"{', …' if len(numeric) > MOST_COLUMNS_LISTED else ''}. "
            "Choose two with -x and -y (x and y in lesson.toml)."
        )
    found = f"only column {listed} does" if len(numeric) == 1 else "none does"
    raise InputError(
        f"Two columns of {layout.source.name} must hold numbers, but {found}.{_hint(layout)}"
    )


def _hint(layout: Layout) -> str:
    """Why a column that may have been meant holds no numbers."""
    if layout.grid.width == 1 and layout.source.delimiter is not None:
        return f" If the cells were split wrongly, use {setting('delimiter')}."
    worded = [index for index in range(layout.grid.width) if index not in layout.grid.numeric]
    cells = [
        (index, cell)
        for index in worded
        for cell in layout.cells(index)
        if kind_of(cell) in (Kind.TYPO, Kind.WORD)
    ]
    if not cells:
        return " Add a second column of numbers."
    index, cell = max(cells, key=lambda found: sum(map(str.isdecimal, found[1])) / len(found[1]))
    return f" In {layout.header.title(index)}, {quote(cell)} is not a number or a date with a year."


def _is_aside(layout: Layout, index: int) -> bool:
    """Whether a column only holds a few figures worked out beside the table."""
    filled = sum(kind_of(cell) is Kind.VALUE for cell in layout.cells(index))
    return kind_of(layout.header.names[index]) is not Kind.WORD and 2 * filled < len(layout.body)


def _numbers_rows(layout: Layout, index: int) -> bool:
    name = folded(layout.header.names[index])
    if layout.header.line is None or not ROW_NUMBER_NAMES.fullmatch(name):
        return False
    texts = [re.sub(r"[.,]0*$", "", bare(cell)) for cell in layout.cells(index)]
    if not all(text.isdecimal() and len(text) < 19 for text in texts):
        return False
    numbers = list(map(int, texts))
    if index == 0 and not name:  # Row names keep their numbers when the rows are sorted.
        return len(set(numbers)) == len(numbers)
    if index > layout.grid.numeric[0] or name in ("x", "n"):  # These are as likely to be data.
        return bool(name) and numbers[:2] in ([0, 1], [1, 2]) and _rise(numbers)
    return _rise(numbers)


def _rise(numbers: list[int]) -> bool:
    return all(low < high for low, high in pairwise(numbers))
