"""The slope and intercept, worked out from rectangles and squares about the centre."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from regression_core.dataset import Floats
from scenes.kit.frame import BODY, LARGE
from scenes.kit.guides import Probe, band, bead, mean_cross, ring
from scenes.kit.mark import Drawing, Layer, Mark, enter, leave, undim
from scenes.kit.misses import Squares, Stalks
from scenes.kit.plot import Dots
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, filled, lerp, points, rectangles, segments, stroked
from scenes.kit.table import Column
from scenes.kit.values import stagger, steady


class Formula(LessonScene):
    section_id = "formula"

    def construct(self) -> None:
        plot = self.plot
        self.centre = np.array(plot.point(self.fit.x_mean, self.fit.y_mean))
        self.weight = Stalks(plot).weight
        self.find_the_centre()
        self.fill_the_table()
        self.divide()

    def find_the_centre(self) -> None:
        box, (x, y) = self.plot.box, self.centre
        self.cross = mean_cross(self.plot)
        self.clutter: list[Mark] = []
        self.bars: list[Mark] = []
        unknowns = self.text("unknowns", 0.2, LARGE)
        with self.beat("calculate"):
            self.play(unknowns.write(), run_time=2)

        for line, axis, end, baseline in zip(
            self.cross, "xy", ((x, box.top), (box.right, y)), (1.0, -0.8), strict=True
        ):
            self.clutter.append(mean := self.text(f"{axis}-mean", baseline, LARGE))
            with self.beat(f"{axis}-mean"):
                self.play(
                    leave(unknowns, during=(0, 0.2)),
                    line.grow(),
                    mean.write().during(0.2, 1),
                    run_time=2,
                )
                self.bars.append(bar := self.callout(f"{axis}-bar", end, size=BODY))
                self.play(bar.write(), run_time=0.4)

    def fill_the_table(self) -> None:
        plot, staging = self.plot, self.staging
        rows = [self.working.deviations(row) for row in staging.listed]
        top, bottom = self.working.slope.terms
        table = self.sums = self.table(
            [
                Column(self.label("dx"), [row.x for row in rows]),
                Column(self.label("dy"), [row.y for row in rows]),
                Column(
                    self.label("product"), [row.product for row in rows], "slope", top, "against"
                ),
                Column(self.label("square"), [row.square for row in rows], "data", bottom),
            ],
            top=1.9,
        )
        chosen, dot = Dots(plot, [staging.deviant]), np.array(plot.dot(staging.deviant))
        feet = points([self.centre[0], dot[0]], [dot[1], self.centre[1]])
        arms = Drawing(lambda t: [stroked(segments(feet, lerp(feet, dot, t)), Ink("text"), 4)])
        with self.beat("deviations"):
            self.play(leave(*self.clutter), enter(chosen), run_time=0.4)
            self.play(table.fill(0), table.fill(1), arms.grow(), self.step_back_dots(), run_time=2)
            self.play(
                table.stress([row == staging.deviant for row in staging.listed]), run_time=0.6
            )

        first = Drawing(lambda t: self.rectangles(dot[None], np.array([t]), 1.0), Layer.AREAS)
        others = plot.dots.home()[staging.other_rectangles]
        rest = Drawing(
            lambda t: self.rectangles(others, stagger(t, len(others)), self.weight), Layer.AREAS
        )
        with self.beat("rectangle"):
            row = staging.listed.tolist().index(staging.deviant)
            self.play(first.grow(), table.fill_row(row, 2), run_time=1.8)

        signs = []
        with self.beat("signs"):
            self.play(
                rest.grow().paced(steady), table.fill(2), table.stress(), leave(arms), run_time=2.5
            )
            for name, corner in (
                ("plus", (1, 1)),
                ("plus", (0, 0)),
                ("minus", (0, 1)),
                ("minus", (1, 0)),
            ):
                at = plot.box.grown(-0.15).at(*corner)
                signs.append(
                    sign := self.callout(name, at, "slope" if name == "plus" else "against", LARGE)
                )
                self.play(sign.write(), run_time=0.4)

        with self.beat("top"):
            self.play(table.add_up(2), run_time=1)

        self.spread = Drawing(self.deviation_squares, Layer.AREAS)
        with self.beat("bottom"):
            self.play(leave(first, rest, chosen, *signs), run_time=0.5)
            self.play(self.spread.grow().paced(steady), table.fill(3), run_time=2.6)
            self.play(table.add_up(3), run_time=0.8)

    def rectangles(self, dots: Floats, grown: Floats, weight: float) -> Iterable[Shape]:
        tips = lerp(self.centre, dots, grown[:, None])
        positive = np.prod(dots - self.centre, axis=1) > 0
        for sheet in range(4):
            here = (np.arange(len(dots)) % 4 == sheet) & (grown > 0)
            for side, ink in ((positive, Ink("slope")), (~positive, Ink("against"))):
                curves = rectangles(self.centre, tips[here & side])
                yield filled(curves, ink.faded(0.25 * weight**1.5), ink.faded(weight), 1.6)

    def deviation_squares(self, progress: float) -> Iterable[Shape]:
        """Each stands on its own distance along the mean of y, on the side where it fits."""
        plot, (x, y) = self.plot, self.centre
        across = plot.dots.home()[self.staging.cloud.marked, 0] - x
        side, grown = np.abs(across), stagger(progress, len(across))
        way = np.where(across > 0, 1, -1)
        room = np.where(way > 0, plot.box.top - y, y - plot.box.bottom)
        way = np.where((side > room) & (room < plot.box.height / 2), -way, way)
        corners = plot.box.clamp(points(x + across, y + way * side * grown))
        for sheet in range(4):
            here = (np.arange(len(across)) % 4 == sheet) & (grown > 0)
            ink = Ink("data", 0.2 * self.weight**1.5)
            yield filled(rectangles(self.centre, corners[here]), ink, Ink("data", self.weight), 1.6)

    def divide(self) -> None:
        plot, staging = self.plot, self.staging
        formula = self.text("slope-formula", 2.2, LARGE)
        division = self.text("slope-sum", 0, LARGE).under(formula, 0.5)
        with self.beat("divide"):
            totals = self.sums.copy_total(2), self.sums.copy_total(3)
            self.play(leave(self.sums, self.spread), enter(*totals), undim(plot.dots), run_time=0.8)
            self.play(division.grow_from(*totals), leave(*totals, during=(0, 0.05)), run_time=2.5)

        with self.beat("slope"):
            plot.line.set(replace(staging.best, level=staging.best.level + 0.25 * staging.rise))
            self.play(formula.write(), run_time=2.5)
            self.play(plot.trace.grow(), run_time=1.2)

        rule = self.text("intercept-formula", 0, LARGE).under(division, 0.45)
        subtraction = self.text("intercept-sum", 0, LARGE).under(rule)
        pin = ring(lambda: self.centre, "intercept", radius=0.17)
        with self.beat("intercept"):
            self.play(plot.line.to(staging.best), pin.grow().during(0.7, 1), run_time=2)
            self.play(rule.write(), run_time=1)
            self.play(subtraction.grow_from(rule), run_time=1.4)

        equation = self.text("equation", 0.9, LARGE)
        with self.beat("equation"):
            self.play(
                leave(formula, division, rule, subtraction, pin, *self.cross, *self.bars),
                run_time=0.5,
            )
            self.play(equation.write(), run_time=1.4)
            misses = Stalks(plot), Squares(plot)
            check = self.text("check", 0, role="miss").under(equation, 0.7)
            self.play(enter(*misses), check.write(), run_time=1.5)

        with self.beat("reading"):
            self.play(
                leave(*misses, check),
                band(plot, lambda: staging.x_span).grow(),
                run_time=1.5,
            )
            probe = Probe(plot, staging.x_span.low)
            self.play(enter(*probe.marks), run_time=0.4)
            meaning = self.text("per-unit", 0).under(equation, 0.7)
            self.play(probe.x.to(staging.x_span.high), meaning.write().during(0.2, 0.9), run_time=4)
            if staging.x_values == 2 and self.fit.n > 2:
                self.mark_the_group_means()

    def mark_the_group_means(self) -> None:
        ends = self.staging.x_span
        for name, x in (("first-group", ends.low), ("second-group", ends.high)):
            place = partial(self.plot.on_line, x)
            self.play(bead(place).grow(), self.callout(name, place(), "line").write(), run_time=0.8)
