"""One pass over the table, keeping only the two chosen columns and the rows that stand out."""

import re
from array import array
from dataclasses import dataclass, field
from itertools import chain, islice
from operator import itemgetter

from regression_core.errors import InputError
from regression_core.reading.cells import Kind, bare, is_blank, kind_of
from regression_core.reading.choosing import Choice
from regression_core.reading.layout import Layout
from regression_core.reading.options import setting
from regression_core.reading.source import Row
from regression_core.reading.summary_labels import Label, may_hold_label, summary_label
from regression_core.reading.wording import count

BATCH = 200
LAST_ROWS_KEPT = 2 * BATCH
# A first cell that may be blank, a rule, a comment or a "Note:".
ODD_START = re.compile(r"\n(?:[^\w.$€£-]|_|-[-\s]|.{4,8}:\D)")


@dataclass
class Gathered:
    x: list[str] = field(default_factory=list)
    y: list[str] = field(default_factory=list)
    lines: "array[int]" = field(default_factory=lambda: array("q"))
    labels: dict[int, Label] = field(default_factory=dict)
    """The rows, by index, that are called Total or the like."""
    last_rows: dict[int, Row] = field(default_factory=dict)
    """The last rows in full, by index, among which footnotes may be."""
    comment_lines: list[int] = field(default_factory=list)
    short_lines: list[int] = field(default_factory=list)


def gather(choice: Choice) -> Gathered:
    """Rows are handled in batches, and only a batch with something odd is gone through by row."""
    layout, found = choice.layout, Gathered()
    label_columns = _label_columns(layout)
    numbered = layout.source.rows(layout.header.body_line)
    recent: list[Row] = []
    # The garbage collector skips tuples of strings, but would walk a growing list again and again.
    x_batches, y_batches = [], []
    while batch := list(islice(numbered, BATCH)):
        rows = list(map(itemgetter(1), batch))
        if not _is_regular(rows, choice):
            batch = [(n, row) for n, raw in batch if (row := _regularised(n, raw, choice, found))]
            rows = [row for _, row in batch]
        if any(may_hold_label(map(itemgetter(index), rows)) for index in label_columns):
            for at, row in enumerate(rows, len(found.lines)):
                if label := summary_label([row[index] for index in label_columns]):
                    found.labels[at] = label
        found.lines.fromlist(list(map(itemgetter(0), batch)))
        x_batches.append(tuple(map(itemgetter(choice.x), rows)))
        y_batches.append(tuple(map(itemgetter(choice.y), rows)))
        recent = [*recent, *rows][-LAST_ROWS_KEPT:]
    found.x, found.y = list(chain(*x_batches)), list(chain(*y_batches))
    found.last_rows = dict(enumerate(recent, len(found.x) - len(recent)))
    return found


def _label_columns(layout: Layout) -> list[int]:
    """Where "Total" is written: at the start, among the first names, or just before the numbers."""
    grid = layout.grid
    others = [index for index in range(grid.width) if index not in grid.numeric]
    named = islice((index for index in others if any(layout.cells(index))), 2)
    first_number = min(grid.numeric, default=0)
    return sorted({0, max(first_number - 1, 0), first_number, *others[:1], *named})


def _is_regular(rows: list[Row], choice: Choice) -> bool:
    width = choice.layout.grid.width
    if set(map(len, rows)) != {width} or max(choice.x, choice.y) >= width:
        return False
    starts = "\n".join(map(itemgetter(0), rows))
    return not ODD_START.search(f"\n{starts}\n")


def _regularised(line: int, row: Row, choice: Choice, found: Gathered) -> Row | None:
    """The row at full width; None for a blank line or a comment."""
    layout, grid = choice.layout, choice.layout.grid
    if is_blank(row):
        return None
    if grid.is_comment(row):
        found.comment_lines.append(line)
        return None
    padded = row + [""] * (max(grid.width, choice.x + 1, choice.y + 1) - len(row))
    if len(row) == grid.width:
        return padded
    chosen = {kind_of(padded[choice.x]), kind_of(padded[choice.y])}
    if grid.spaced:
        if grid.is_misfit(row):
            raise _misfit(line, row, layout)
        if Kind.WORD in map(kind_of, row) and not grid.is_data(row[: grid.width]):
            found.comment_lines.append(line)
            return None
        if len(grid.numeric) < grid.width and chosen == {Kind.VALUE}:
            raise _misfit(line, row, layout)
        if len(row) == 1:  # Nothing shows which column a lone number is in.
            return [""] * len(padded)
    elif len(row) > grid.width:
        if chosen - {Kind.WORD, Kind.EMPTY} and _has_slipped(row, choice):
            raise _misfit(line, row, layout)
    elif chosen == {Kind.VALUE} and len(row) <= max(layout.grid.numeric, default=0):
        found.short_lines.append(line)
    return padded


def _has_slipped(row: Row, choice: Choice) -> bool:
    """Whether a stray delimiter, as in 1,234, may have pushed numbers into the wrong columns."""
    layout = choice.layout
    if len(row) <= layout.header.width:
        return False
    for index in range(min(choice.x, choice.y) + 1, len(row)):
        if index in layout.grid.numeric:
            continue
        if kind_of(row[index]) in (Kind.VALUE, Kind.TYPO):
            return True
        if index > max(choice.x, choice.y) and bare(row[index]):
            return False
    return False


def _misfit(line: int, row: Row, layout: Layout) -> InputError:
    return InputError(
        f"{layout.source.at(line)} has {count(len(row), 'cell')} where other lines have "
        f"{layout.grid.width}, so its numbers may be in the wrong columns. Put quotes around a "
        f"cell that holds the delimiter and write NA in an empty one. If the table has ended, use "
        f"{setting('last_line', line - 1)}."
    )
