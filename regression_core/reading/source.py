"""A text file or a worksheet, seen as numbered rows of cells."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile, islice, takewhile

from regression_core.reading.options import ReadOptions

Row = list[str]
NumberedRows = Iterator[tuple[int, Row]]
Splitter = Callable[[Iterator[str]], NumberedRows]

SAMPLE_ROWS = 1000
# Of a very wide table, fewer rows will do.
SAMPLE_CELLS, FEWEST_SAMPLE_ROWS = 30_000, 50
SPACES = " "


class StoredNumber(str):
    """A number that a workbook holds as a number, so that there is one way to read it."""

    __slots__ = ()


@dataclass(frozen=True)
class Source:
    name: str
    open_rows: Callable[[], NumberedRows]
    delimiter: str | None = None
    """None for a worksheet, whose cells cannot slip out of their columns."""
    place: str = "line"
    first_line: int = 1
    last_line: int | None = None
    written: Mapping[int, str] = field(default_factory=dict)
    """A text's first lines before they were split, by number."""

    def bounded(self, options: ReadOptions) -> "Source":
        return replace(self, first_line=options.header_line or 1, last_line=options.last_line)

    def rows(self, start: int) -> NumberedRows:
        """The rows from line `start` to the last line."""
        rows = self.open_rows()
        if (last_line := self.last_line) is not None:
            rows = takewhile(lambda numbered: numbered[0] <= last_line, rows)
        return dropwhile(lambda numbered: numbered[0] < start, rows)

    @cached_property
    def sample(self) -> list[tuple[int, Row]]:
        """The first rows, from which the layout is judged."""
        sample, cells = [], 0
        for line, row in islice(self.rows(self.first_line), SAMPLE_ROWS):
            sample.append((line, row))
            cells += len(row)
            if cells > SAMPLE_CELLS and len(sample) > FEWEST_SAMPLE_ROWS:
                break
        return sample

    def at(self, line: int) -> str:
        """The start of a sentence about one line."""
        return f"{self.place.capitalize()} {line} of {self.name}"
