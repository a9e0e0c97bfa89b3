"""The line beyond the observed range, out to its intercept."""

from collections.abc import Iterable

import numpy as np

from regression_core.simulate import bend_outside
from scenes.kit.axes import bare_axes
from scenes.kit.frame import LARGE, PANEL, SMALL, Box
from scenes.kit.guides import Probe, band, bead, ghost, link, ring
from scenes.kit.mark import Drawing, enter, leave
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, dashes, polygon, polyline, segments, stroked
from scenes.kit.text import Text

_SKETCH = Box(PANEL.left + 1.2, -2.4, PANEL.right - 0.6, 0.0)
_HOUSE = np.array([(-1, -1), (1, -1), (1, 0.4), (0, 1.3), (-1, 0.4)])


class Extrapolation(LessonScene):
    section_id = "extrapolation"
    draws_misses = False

    def construct(self) -> None:
        plot, staging = self.plot, self.staging
        observed, probe = staging.x_span, Probe(self.plot, self.staging.x_span.at(0.15))
        inside = (
            self.text("inside", 1.7, LARGE, "data"),
            self.text("inside-means", 1.1, role="quiet"),
        )
        with self.beat("range"):
            self.play(band(plot, lambda: observed).grow(), run_time=2.5)

        with self.beat("inside"):
            self.play(
                enter(*probe.marks, *inside, during=(0, 0.3)),
                probe.x.to(observed.at(0.85)),
                run_time=2.6,
            )

        beyond = ghost(plot, staging.best)
        outside = (
            self.text("outside", -0.7, LARGE, "line"),
            self.text("outside-means", -1.3, role="quiet"),
        )
        small = plot.dots.sizes.to(np.full(len(staging.cloud.x), 0.65))
        with self.beat("outside"):
            self.add(beyond)
            plot.trace.span.set(plot.x.span)
            self.play(
                plot.show(self.framing.wide),
                plot.trace.span.to(observed),
                small,
                probe.x.to(observed.at(1.7)),
                enter(*outside),
                run_time=3.2,
            )

        rivals = Drawing(self.rivals)
        with self.beat("rivals"):
            self.play(leave(*probe.marks, during=(0, 0.3)), rivals.grow(), run_time=2.8)

        answer = self.text("at-zero", 2.0), self.text("intercept-value", 1.25, LARGE)
        spot = bead(lambda: plot.on_line(0), "intercept")
        zero = Drawing(
            lambda t: [
                stroked(
                    segments((plot.x(0), plot.box.bottom), (plot.x(0), plot.box.top)),
                    Ink("intercept", 0.6 * t),
                    2,
                )
            ]
        )
        with self.beat("intercept"):
            self.play(leave(rivals, *inside, *outside), run_time=0.5)
            if self.framing.far != self.framing.wide:
                self.play(plot.show(self.framing.far), run_time=3.5)
            self.play(zero.grow(), spot.grow(), [line.write() for line in answer], run_time=1.2)

        with self.beat("meaning"):
            nearest = min(max(0, observed.low), observed.high)
            height = plot.box.bottom + 0.3
            gap = link((plot.x(nearest), height), (plot.x(0), height), "quiet", arrow=True)
            self.play(gap.grow(), ring(lambda: plot.on_line(0), "intercept").grow(), run_time=1.6)

        with self.beat("house"):
            names = (
                Text(
                    self.label("floor-area"),
                    (_SKETCH.centre[0], _SKETCH.bottom - 0.38),
                    SMALL,
                    "quiet",
                ),
                Text(
                    self.label("price"),
                    (_SKETCH.left - 0.3, _SKETCH.centre[1] + 0.3),
                    SMALL,
                    "quiet",
                    upright=True,
                ),
            )
            self.play(enter(*names, during=(0, 0.3)), Drawing(self.houses).grow(), run_time=3)
            self.play(bead(lambda: _SKETCH.at(0, 0.2), "intercept").grow(), run_time=0.5)

    def rivals(self, progress: float) -> Iterable[Shape]:
        plot, staging = self.plot, self.staging
        x = np.linspace(plot.x.span.low, plot.x.span.high, 141)
        bend = bend_outside(x, staging.x_span, staging.x_span.width) * progress * staging.rise
        side = np.sign(x - staging.x_span.middle) * staging.direction
        for pull in (-1.6 * side, 1.2 + 0 * side, -0.8 + 0 * side):
            curves = polyline(plot.place(x, staging.best.at(x) + pull * bend))
            yield stroked(curves[plot.box.holds(curves).all(axis=1)], Ink("text", 0.7), 2.5)

    def houses(self, progress: float) -> Iterable[Shape]:
        """Houses that shrink towards no floor area, while the line still names a price."""
        box = _SKETCH
        yield bare_axes(box)
        reached = 1 - progress
        yield stroked(
            segments(box.at(1, 0.9), box.at(max(0.5, reached), 0.2 + 0.7 * max(0.5, reached))),
            Ink("line"),
            4,
        )
        if reached < 0.5:
            yield stroked(
                dashes(box.at(0.5, 0.55), box.at(reached, 0.2 + 0.7 * reached)), Ink("line", 0.7), 3
            )
        for across, off in ((0.93, -0.2), (0.74, 0.17), (0.55, -0.15)):
            if reached < across:
                outline = _HOUSE * 0.24 * across + box.at(across, 0.2 + 0.7 * across + off)
                yield stroked(polygon(outline), Ink("data"), 3)
