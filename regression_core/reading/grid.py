"""The shape of a table's rows, by which data is told from headings and prose."""

from collections import Counter
from dataclasses import dataclass

from regression_core.reading.cells import Kind, is_remark, kind_of
from regression_core.reading.source import Row


@dataclass(frozen=True)
class Grid:
    width: int
    numeric: tuple[int, ...]
    """The columns that hold numbers or dates."""
    spaced: bool
    """Whether spaces separate the cells, so that only a row of just `width` cells can be read."""

    def kinds(self, row: Row) -> Counter[Kind]:
        """What the row has in the numeric columns."""
        return Counter(kind_of(row[index]) for index in self.numeric if index < len(row))

    def is_data(self, row: Row) -> bool:
        if (self.spaced and len(row) != self.width) or self.is_comment(row):
            return False
        kinds = self.kinds(row)
        return kinds[Kind.VALUE] >= max(min(2, len(self.numeric)), kinds[Kind.WORD])

    def is_flawed_data(self, row: Row) -> bool:
        """Whether a row has the shape of data, though it may have gaps or slips."""
        return (
            len(row) == self.width and not self.kinds(row)[Kind.WORD] and not self.is_comment(row)
        )

    def is_misfit(self, row: Row) -> bool:
        """Whether a row split at spaces is data with a cell too few or too many."""
        if not self.spaced or len(row) == self.width or self.is_comment(row):
            return False
        if len(self.numeric) == self.width and self.is_data(row[: self.width]):
            return self.kinds(row)[Kind.WORD] > 0 or kind_of(row[self.width]) is not Kind.WORD
        kinds = Counter(map(kind_of, row))
        long_label = 0 not in self.numeric and self.is_data(["", *row[1 - self.width :]])
        return long_label or kinds[Kind.VALUE] >= max(2, kinds[Kind.WORD])

    def is_heading(self, row: Row) -> bool:
        kinds = self.kinds(row)
        return kinds[Kind.WORD] > 0 and kinds[Kind.WORD] > 2 * kinds[Kind.VALUE]

    def is_comment(self, row: Row) -> bool:
        """Whether the row is a note, or starts with a comment mark that is not part of a label."""
        if is_remark(row):
            return True
        first = row[0].lstrip() if row else ""
        if not first.startswith(("#", "%", "//")):
            return False
        if first.startswith("# ") or (self.spaced and first in ("#", "%", "//")):
            return True
        return 0 in self.numeric and kind_of(first) in (Kind.WORD, Kind.TYPO)


def measure_grid(rows: list[Row], *, spaced: bool) -> Grid | None:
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
    return Grid(width, tuple(numeric), spaced)
