"""The formulas, from the flat floor of the bowl."""

from collections.abc import Iterable

import numpy as np

from regression_core.spans import Span, Window
from scenes.kit.bowl.bowl import CONTROLS, Bowl3D, slice_through
from scenes.kit.bowl.view import Angles
from scenes.kit.chain import Chain
from scenes.kit.frame import PANEL, PLOT, Box
from scenes.kit.mark import Drawing, Layer, dim, enter, leave
from scenes.kit.plot import Plot
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, circles, filled, polygon, polyline, segments, stroked
from scenes.kit.text import Text
from scenes.kit.theme import Role
from scenes.kit.values import Value, stagger, steady

_STAGE = Box(-6.7, -2.9, PLOT.right + 0.3, 2.8)
_START = (0.55, 0.6)
_MOST_PARABOLAS = 5


class Derivation(LessonScene):
    section_id = "derivation"

    def construct(self) -> None:
        surface = self.staging.bowl
        self.bowl = Bowl3D(self.plot, surface, _STAGE, self.section.labels)
        self.plot.line.set(surface.line(*_START))
        self.chain = Chain(Box(PANEL.left, PANEL.bottom, PANEL.right, 1.75))
        self.heading = self.text("score", 2.3)
        with self.beat("flat-floor"):
            self.play(enter(*self.bowl.marks), run_time=1.2)
            self.play(self.heading.write(), run_time=1.6)
        self.find_the_intercept()
        self.find_the_slope()
        self.rule_out_a_hilltop()

    def step(self, name: str, *with_it: object, run_time: float = 1.7) -> None:
        line = self.next_line(name)
        self.play(self.chain.add(line, self.heading), *with_it, run_time=run_time)

    def next_line(self, name: str, role: Role = "text") -> Text:
        line = self.text(name, 0, role=role)
        if scroll := self.chain.make_room(line):
            self.play(scroll, run_time=0.5)
        return line

    def face(self, axis: int, fixed: float, angles: Angles) -> tuple[Drawing, Drawing]:
        """Turn to look square on at one slice, and lay a tangent on it at the ball."""
        bowl, role = self.bowl, CONTROLS[axis]

        def tangent(length: float) -> Iterable[Shape]:
            view, (u, v, height) = bowl.view(), bowl.ball_place()
            step = np.array([-0.42, 0.42]) * length
            rise = view.surface.gradient(u, v)[axis] * step
            ends = view.project(u + step * (1 - axis), v + step * axis, height + rise)
            yield stroked(segments(*ends), Ink("text"), 4)

        marks = (
            bowl.path(slice_through(axis, fixed), role, 5, glass=False),
            Drawing(tangent, Layer.LINE),
        )
        self.play(
            bowl.angles.to(angles),
            dim(bowl.skin, to=0.45),
            [mark.grow().during(0.5, 1) for mark in marks],
            run_time=2.2,
        )
        return marks

    def find_the_intercept(self) -> None:
        surface = self.staging.bowl
        with self.beat("slice"):
            self.slice = self.face(1, _START[0], Angles(90, 12))
            self.step("by-intercept")
        with self.beat("level-flat"):
            self.play(self.plot.line.to(surface.line(_START[0], 0)), run_time=2)
            self.step("level-flat")
        aside = self.text("misses-cancel", 0).under(self.chain.last)
        with self.beat("misses-cancel"):
            self.play(aside.grow_from(self.chain.last), run_time=1.6)
        with self.beat("split"):
            self.play(leave(aside), run_time=0.3)
            self.step("split")
            self.step("means")
        with self.beat("intercept"):
            self.step("intercept-found")

    def find_the_slope(self) -> None:
        found, *working = self.chain.clear()
        with self.beat("other-way"):
            self.play(leave(*working, *self.slice), found.at.to((found.at()[0], 1.6)), run_time=0.8)
            self.chain = Chain(Box(PANEL.left, PANEL.bottom, PANEL.right, 1.15))
            self.slice = self.face(0, 0.0, Angles(0, 12))
            self.step("by-slope")
        with self.beat("slope-flat"):
            self.play(self.plot.line.to(self.staging.best), run_time=2)
            self.step("slope-flat")
        with self.beat("substitute"):
            self.step("substituted", run_time=2.2)
        with self.beat("separate"):
            self.step("separated", run_time=2.2)
        with self.beat("zeros"):
            zeros = self.next_line("zeros", "quiet")
            self.play(zeros.under(self.chain.last).write(), run_time=2)
        with self.beat("centre"):
            self.step("centred", leave(zeros, during=(0, 0.4)), run_time=2.4)
        with self.beat("slope"):
            self.step("slope-found", run_time=2.2)

    def rule_out_a_hilltop(self) -> None:
        surface = self.staging.bowl
        bundles = self.staging.bundles(_MOST_PARABOLAS)
        lines = [surface.line(0, v) for v in np.linspace(-1, 1, 41)]
        levels = np.array([line.level for line in lines])
        costs = np.array([bundles.scores(line) for line in lines]).T
        window = Window(surface.levels, Span(0, 1.05 * surface.scores.high))
        names = self.label("level-axis"), self.label("squared-miss")
        chart = Plot(self.staging.cloud, window, names, self.staging.best)
        stacked = Value(0.0)

        def parabolas(progress: float) -> Iterable[Shape]:
            below = np.cumsum(costs, axis=0) - costs
            lifts, drawn = stagger(stacked(), len(costs)), stagger(progress, len(costs))
            for index, (cost, lift, shown) in enumerate(zip(costs, lifts, drawn, strict=True)):
                floor, top = (chart.place(levels, lift * below[index] + h) for h in (0, cost))
                yield filled(
                    polygon([*top, *floor[::-1]]),
                    Ink("miss", shown * lift * (0.2 + 0.16 * (index % 2))),
                )
                last = index == len(costs) - 1
                yield stroked(
                    polyline(top[: int(shown * len(top))]), Ink("miss"), 2.5 + 3 * lift * last
                )

        result, *working = self.chain.clear()
        with self.beat("parabolas"):
            self.play(
                leave(*self.bowl.marks, *self.slice, *working),
                result.at.to((result.at()[0], 0.3)),
                run_time=1,
            )
            self.play(enter(*chart.backdrop, self.note("each")), run_time=0.8)
            self.play(Drawing(parabolas).grow().paced(steady), run_time=2.8)

        bottom = chart.point(self.fit.y_mean, self.fit.rss)
        ball = Drawing(lambda t: [filled(circles(bottom, 0.125 * t), Ink("line"))], Layer.DOTS)
        with self.beat("stack"):
            self.play(stacked.to(1.0).paced(steady), run_time=3)
            self.play(ball.grow(), run_time=0.5)

        with self.beat("needs-spread"):
            self.play(self.text("needs-spread", -1.5, role="data").write(), run_time=1.8)
