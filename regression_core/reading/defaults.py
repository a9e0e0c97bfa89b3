"""The columns to use when the user names none, or one."""

import re
from itertools import pairwise

from regression_core.errors import InputError
from regression_core.reading.cells import Kind, bare, kind_of
from regression_core.reading.headers import folded
from regression_core.reading.layout import Layout
from regression_core.reading.options import setting
from regression_core.reading.values import holds_dates
from regression_core.reading.wording import quote

ROW_NUMBER_NAMES = re.compile(
    r"|#|x|n|no|nr|num|row(s|names?|number)?|index|unnamed0|obs(ervation)?|case|\w*id"
    r"|student|subject|person|participant"
)
MOST_LISTED = 100


def default_columns(layout: Layout, x: int | None, y: int | None) -> tuple[int, int]:
    """Fill in what was not given, if only one choice makes sense."""
    names = layout.header.names
    free = [index for index in layout.grid.numeric if index not in (x, y)]
    needed = [x, y].count(None)
    if len(free) > needed:
        free = [index for index in free if not _is_aside(layout, index)] or free
    if len(free) > needed and _numbers_rows(layout, free[0]):
        del free[0]
    if len(free) == needed:
        free.sort(key=lambda index: not holds_dates(layout.cells(index), names[index]))
        if needed == 2 and [names[index].lower() for index in free] == ["y", "x"]:
            free.reverse()
        return free.pop(0) if x is None else x, free.pop(0) if y is None else y
    numeric = layout.grid.numeric
    listed = ", ".join(
        layout.title(index).removeprefix("column ") for index in numeric[:MOST_LISTED]
    )
    if len(numeric) >= 2:
        raise InputError(
            f"{len(numeric)} columns of {layout.source.name} hold numbers: {listed}"
            f"{', …' if len(numeric) > MOST_LISTED else ''}. "
            "Choose two with -x and -y (x and y in lesson.toml)."
        )
    found = f"only column {listed} does" if len(numeric) == 1 else "none does"
    raise InputError(
        f"Two columns of {layout.source.name} must hold numbers, but {found}.{_hint(layout)}"
    )


def _hint(layout: Layout) -> str:
    for index in range(layout.grid.width):
        slips = [cell for cell in layout.cells(index) if kind_of(cell) is Kind.TYPO]
        if slips and index not in layout.grid.numeric:
            return f" In {layout.title(index)}, {quote(slips[0])} is not a number."
    if layout.source.delimiter is None:
        return " Add a second column of numbers."
    return f" If the cells were split wrongly, use {setting('delimiter')}."


def _is_aside(layout: Layout, index: int) -> bool:
    """Whether a column only holds a few figures worked out beside the table."""
    filled = sum(kind_of(cell) is Kind.VALUE for cell in layout.cells(index))
    return kind_of(layout.header.names[index]) is not Kind.WORD and 2 * filled < len(layout.body)


def _numbers_rows(layout: Layout, index: int) -> bool:
    if layout.header.line is None or not ROW_NUMBER_NAMES.fullmatch(
        folded(layout.header.names[index])
    ):
        return False
    cells = layout.cells(index)
    starts_at_one = [bare(cell) for cell in cells[:2]] in (["1", "2"], ["0", "1"])
    return counts_up(cells) and (
        starts_at_one or layout.header.names[index].lower() not in ("x", "n")
    )


def counts_up(cells: list[str]) -> bool:
    texts = [bare(cell) for cell in cells]
    if not all(text.isdecimal() and len(text) < 19 for text in texts):
        return False
    return all(low < high for low, high in pairwise(map(int, texts)))
