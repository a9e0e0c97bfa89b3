"""Putting a plot into standard units."""

from collections.abc import Mapping
from typing import Any

from regression_core.spans import Span
from regression_core.standard import standard_axes
from scenes.kit.frame import PANEL, SMALL
from scenes.kit.mark import enter, leave
from scenes.kit.plot import Plot
from scenes.kit.text import Text
from scenes.kit.values import Tween


class StandardUnits:
    def __init__(self, plot: Plot, labels: Mapping[str, str]) -> None:
        self._plot = plot
        self.names = plot.name_axes((labels["x-z-axis"], labels["y-z-axis"]), plot.box)
        cloud = plot.cloud()
        self._axes = standard_axes(cloud, plot.box.width / plot.box.height)
        self.zoomed = not self._axes.window.holds(cloud.x, cloud.y)
        note = Text(labels["zoomed"], (PANEL.centre[0], PANEL.bottom), SMALL, "quiet")
        self.notes = [note] if self.zoomed else []

    def adopt(self) -> list[Tween[Any]]:
        plot, axes = self._plot, self._axes
        return [
            plot.x.to(axes.window.x, axes.x_ticks),
            plot.y.to(axes.window.y, axes.y_ticks),
            *leave(*plot.names, during=(0.1, 0.5)),
            *enter(*self.names, *self.notes, during=(0.5, 0.9)),
        ]

    def drop(self, axis: int, span: Span) -> list[Tween[Any]]:
        """Put x (0) or y (1) back in its own units."""
        return [
            (self._plot.x, self._plot.y)[axis].to(span),
            self.names[axis].leave().during(0, 0.3),
            self._plot.names[axis].enter().during(0.5, 1),
        ]
