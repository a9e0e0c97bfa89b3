"""A table of figures in the panel that fills a column at a time."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from regression_core.dataset import Floats
from regression_core.display import Figure
from scenes.kit.frame import BODY, PANEL, SMALL, Point
from scenes.kit.lettering import HALF_DIGIT, figure_shape, figure_width
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Ink, Shape, faded, segments, stroked
from scenes.kit.text import Text
from scenes.kit.theme import Role
from scenes.kit.values import Tween, Value, in_turn
from scenes.script.markup import plain

_PAIR_WIDTH = 1.2  # two narrow columns would look lost
_WIDEST_HEADER = 2.9
_PITCH, _LEAST_GAP, _MOST_GAP = 0.52, 0.25, 0.9


@dataclass(frozen=True)
class Column:
    header: str
    cells: Sequence[Figure]
    role: Role = "text"
    total: Figure | None = None
    negative_role: Role | None = None

    def role_of(self, figure: Figure | None) -> Role:
        return (
            self.negative_role if self.negative_role and figure and figure.value < 0 else self.role
        )

    def heading(self, at: Point, size: float) -> Text:
        """Ends at `at`. A long one wraps upwards."""
        text = Text(self.header, at, size, self.role_of(self.total), "right", _WIDEST_HEADER)
        below = at[1] - text.box.bottom
        return text.nudged(0, below - 0.2 * size if below > size else 0)

    @property
    def total_text(self) -> str:
        """A table of rounded cells says so once, under them."""
        if not self.total:
            return ""
        return self.total.marked if all(cell.exact for cell in self.cells) else self.total.text

    def width(self, size: float) -> float:
        texts = [*(cell.text for cell in self.cells), self.total_text]
        header = self.heading((0, 0), size).box.width
        return max(header, *(figure_width(text, size) for text in texts))


class Table(Mark):
    """Columns are dropped from the left if the figures are too long for all of them to fit."""

    def __init__(
        self,
        columns: Sequence[Column],
        top: float,
        labels: Mapping[str, str],
        partial: bool,
    ) -> None:
        super().__init__(Layer.TEXT)
        self.columns, self._top = columns, top
        self._size = BODY if _fits(columns, BODY) else SMALL
        self._first = next(i for i in range(len(columns)) if _fits(columns[i:], self._size))
        widths = np.array([column.width(self._size) for column in columns[self._first :]])
        widths = np.maximum(widths, _PAIR_WIDTH * (len(columns) == 2))
        gap = min(_MOST_GAP, (PANEL.width - widths.sum()) / max(1, len(widths) - 1))
        edges = np.cumsum(widths + gap) - gap
        self._left = PANEL.centre[0] - edges[-1] / 2
        self._rights: list[float] = [0.0] * self._first + (self._left + edges).tolist()
        self.row_count = len(columns[0].cells)
        self.shown = [Value(np.zeros(self.row_count)) for _ in columns]
        self.offset = Value(0.0)  # to the right of its place in the panel
        self.totals = [Value(0.0) for _ in columns]
        self.emphasis: Value[Floats] = Value(np.ones(self.row_count))

        rounded = any(not cell.exact for column in columns for cell in column.cells)
        notes = [labels[name] for name, on in (("some-rows", partial), ("rounded", rounded)) if on]
        note_baseline = self._baseline(self.row_count - 1) - 0.44
        self._total_baseline = self._baseline(self.row_count) - 0.1 - 0.42 * bool(notes)
        headings = [
            column.heading((right, top), self._size)
            for column, right in zip(columns, self._rights, strict=True)
        ]
        self._headers = [list(heading.draw()) for heading in headings]
        self.top = max(heading.box.top for heading in headings)
        total_name = labels["all-rows" if partial else "total"]
        self._total_name = Text(
            total_name, (self._left, self._total_baseline), SMALL, "quiet", "left"
        )
        note_at = (self._left, note_baseline)
        self._note = (
            list(Text(", ".join(notes), note_at, SMALL, "quiet", "left").draw()) if notes else []
        )

    def fill(self, column: int) -> Tween[Floats]:
        return in_turn(self.shown[column]).adding(self)

    def fill_row(self, row: int, *columns: int) -> list[Tween[Floats]]:
        chosen = np.arange(self.row_count) == row
        return [self.shown[i].to(np.maximum(self.shown[i](), chosen)).adding(self) for i in columns]

    def add_up(self, column: int) -> Tween[float]:
        return self.totals[column].to(1.0)

    def stress(self, rows: Sequence[bool] | None = None) -> Tween[Floats]:
        return self.emphasis.to(np.where(rows or [True] * self.row_count, 1.0, 0.3))

    def copy_total(self, column: int) -> Text:
        """A copy of a column's total, which can leave the table."""
        own, at = self.columns[column], (self._rights[column], self._total_baseline)
        return Text(plain(own.total_text), at, self._size, own.role_of(own.total), "right")

    def right_edge(self, column: int) -> float:
        return self._rights[column]

    def row_start(self, row: int) -> Point:
        return self._left - 0.35, self._baseline(row) + HALF_DIGIT * self._size

    def draw(self) -> Iterable[Shape]:
        return (shape.moved(self.offset(), 0) for shape in self._shapes())

    def _shapes(self) -> Iterable[Shape]:
        begun = max(shown().max() for shown in self.shown)
        yield from faded([self._rule(self._top - 0.2)], begun)
        yield from faded(self._note, max(shown().min() for shown in self.shown))
        footer = [self._rule(self._total_baseline + 0.38)]
        footer += [] if self.columns[self._first].total else self._total_name.draw()
        yield from faded(footer, max(total() for total in self.totals))
        for index in range(self._first, len(self.columns)):
            column, shown = self.columns[index], self.shown[index]()
            yield from faded(self._headers[index], shown.max())
            for row, strength in enumerate(shown * self.emphasis()):
                cell = column.cells[row]
                shape = self._cell(index, cell.text, self._baseline(row), column.role_of(cell))
                yield from faded([shape], strength)
            if column.total:
                role = column.role_of(column.total)
                total = self._cell(index, column.total_text, self._total_baseline, role)
                yield from faded([total], self.totals[index]())

    def _cell(self, column: int, text: str, baseline: float, role: Role) -> Shape:
        return figure_shape(text, (self._rights[column], baseline), self._size, role, "right")

    def _baseline(self, row: int) -> float:
        return self._top - 0.15 - _PITCH * (row + 1)

    def _rule(self, y: float) -> Shape:
        """As wide as the columns that have begun to fill."""
        right = self._left
        for edge, shown in list(zip(self._rights, self.shown, strict=True))[self._first :]:
            right += (edge - right) * shown().max()
        return stroked(segments((self._left - 0.1, y), (right + 0.1, y)), Ink("quiet"), 1.5)


def _fits(columns: Sequence[Column], size: float) -> bool:
    width = sum(column.width(size) + _LEAST_GAP for column in columns) - _LEAST_GAP
    return width <= PANEL.width or len(columns) == 1
