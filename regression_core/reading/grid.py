"""The shape of a table's rows, by which data is told from headings and prose."""

from collections import Counter
from dataclasses import dataclass

from regression_core.reading.cells import Kind, kind_of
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

    def is_heading(self, row: Row) -> bool:
        kinds = self.kinds(row)
        return kinds[Kind.WORD] > 0 and kinds[Kind.WORD] > 2 * kinds[Kind.VALUE]

    def is_comment(self, row: Row) -> bool:
        """Whether the row starts with a comment mark that is not a label or a value."""
        first = row[0].lstrip() if row else ""
        if not first.startswith(("#", "%", "//")):
            return False
        if first.startswith("# ") or (self.exact and first in ("#", "%", "//")):
            return True
        return 0 in self.numeric and kind_of(first) in (Kind.WORD, Kind.TYPO)
