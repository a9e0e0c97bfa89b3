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
    exact: bool
    """Whether a row must have just `width` cells, as when spaces separate them."""

    def kinds(self, row: Row) -> Counter[Kind]:
        """What the row has in the numeric columns."""
        return Counter(kind_of(row[index]) for index in self.numeric if index < len(row))

    def is_data(self, row: Row) -> bool:
        if (self.exact and len(row) != self.width) or self.is_comment(row):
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
        if not self.exact or len(row) == self.width or self.is_comment(row):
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
        if first.startswith("# ") or (self.exact and first in ("#", "%", "//")):
            return True
        return 0 in self.numeric and kind_of(first) in (Kind.WORD, Kind.TYPO)
