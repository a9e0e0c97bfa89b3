"""Live numbers with their names."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from regression_core.display import Figure
from scenes.kit.frame import BODY, PANEL, SMALL, Point
from scenes.kit.lettering import figure_shape, figure_width
from scenes.kit.mark import Layer, Mark
from scenes.kit.shapes import Shape
from scenes.kit.text import Text
from scenes.kit.theme import Role

_GAP = 0.3


class Readout(Mark):
    """`name = figure`, live. The sign stands at `at`, and is ≈ while the figure is rounded."""

    def __init__(
        self,
        name: str,
        figure: Callable[[], Figure],
        at: Point,
        size: float = BODY,
        role: Role = "text",
    ) -> None:
        super().__init__(Layer.TEXT)
        self.figure, self._at, self._size, self._role = figure, at, size, role
        self._name = list(Text(name, (at[0] - 0.3 * size, at[1]), size, role, "right").draw())

    def draw(self) -> Iterable[Shape]:
        figure = self.figure()
        number = figure_shape(
            f"{figure.relation} {figure}", self._at, self._size, self._role, "left"
        )
        overhang = max(0.0, number.outline.box.right - PANEL.right)
        return [shape.moved(-overhang, 0) for shape in (*self._name, number)]


@dataclass(frozen=True)
class Entry:
    """A readout yet to be placed, with examples of the longest figures it will show."""

    name: str
    role: Role
    figure: Callable[[], Figure]
    examples: Sequence[Figure]

    def widths(self, size: float) -> tuple[float, float]:
        """To the left of the sign, and from it on."""
        name = Text(self.name, (0, 0), size).box.width + 0.3 * size
        return name, max(figure_width(f"≈ {figure}", size) for figure in self.examples)


def readout_row(entries: Sequence[Entry], baseline: float, size: float = BODY) -> list[Readout]:
    """Side by side across the panel, in smaller type if need be; none if they cannot fit."""
    widths = [entry.widths(size) for entry in entries]
    spare = PANEL.width - sum(map(sum, widths)) - _GAP * (len(entries) - 1)
    if spare < 0:
        return (
            readout_row(entries, baseline, BODY if size > BODY else SMALL) if size > SMALL else []
        )
    gap, readouts = spare / (len(entries) + 1), []
    left = PANEL.left + gap
    for entry, (name, figure) in zip(entries, widths, strict=True):
        readouts.append(
            Readout(entry.name, entry.figure, (left + name, baseline), size, entry.role)
        )
        left += name + figure + gap + _GAP
    return readouts
