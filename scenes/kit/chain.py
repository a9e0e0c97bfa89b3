"""Lines of algebra, each growing out of the one above."""

from typing import Any

from scenes.kit.frame import Box
from scenes.kit.text import Text
from scenes.kit.values import Tween

_GAP, _OLD = 0.45, 0.55


class Chain:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._lines: list[Text] = []

    @property
    def last(self) -> Text:
        return self._lines[-1]

    def make_room(self, line: Text) -> list[Tween[Any]]:
        """Scroll the oldest lines away, if another would not fit."""
        moves: list[Tween[Any]] = []
        lift = 0.0
        while len(self._lines) > 1 and (
            self.last.box.bottom + lift - _GAP - line.box.height < self._box.bottom
        ):
            moves.append(self._lines.pop(0).leave().during(0, 0.6))
            lift = self._box.top - self._lines[0].box.top
        return moves + [old.at.to((old.at()[0], old.at()[1] + lift)) for old in self._lines if lift]

    def add(
        self, line: Text, first_source: Text, also_from: Text | None = None
    ) -> list[Tween[Any]]:
        if self._lines:
            sources = [self.last, also_from] if also_from else [self.last]
            moves = [line.under(self.last, _GAP).grow_from(*sources), self.last.opacity.to(_OLD)]
        else:
            moves = [line.nudged(0, self._box.top - line.box.top).grow_from(first_source)]
        self._lines.append(line)
        return moves

    def clear(self) -> list[Text]:
        """Hand back the lines, newest first."""
        lines, self._lines = self._lines[::-1], []
        return lines
