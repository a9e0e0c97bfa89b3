"""A line is a rule for guessing, set by its slope and intercept."""

from collections.abc import Iterable

from scenes.kit.axes import bare_axes
from scenes.kit.frame import BODY, LARGE, PANEL, SMALL, Box, Point
from scenes.kit.guides import Probe, bead, ghost, ring, rise_over_run
from scenes.kit.mark import Drawing, dim, enter, leave, undim
from scenes.kit.plot import Dots
from scenes.kit.readouts import Readout
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, circles, filled, segments, stroked
from scenes.kit.text import Text
from scenes.kit.values import Value

_SKETCH = Box(1.9, -2.3, 6.2, 1.2)


class Line(LessonScene):
    section_id = "line"
    draws_misses = False

    def construct(self) -> None:
        self.read_predictions()
        self.measure_the_slope()
        self.work_the_controls()

        staging = self.staging
        rivals = [
            ghost(self.plot, line) for line in (staging.tilted, staging.raised, staging.awful)
        ]
        with self.beat("which-line"):
            self.play(undim(self.plot.dots, self.plot.trace), run_time=0.5)
            self.play(
                [line.grow().during(i / 4, i / 4 + 0.5) for i, line in enumerate(rivals)],
                run_time=2,
            )

    def read_predictions(self) -> None:
        plot, staging = self.plot, self.staging
        probe = Probe(plot, staging.cloud.point(staging.reading)[0])
        x = probe.x
        left = PANEL.left + 1.9
        given = Readout(self.label("given"), lambda: self.rounding.x(x()), (left, 0.3), LARGE)
        answer = Readout(
            self.label("guess"),
            lambda: self.rounding.miss(plot.line().at(x())),
            (left, -0.6),
            LARGE,
            "line",
        )
        seen = self.rounding.y(staging.cloud.point(staging.reading)[1])
        actual = Readout(self.label("y"), lambda: seen, (left, -1.5), LARGE, "data")
        rule = self.text("rule", 1.9, LARGE)
        with self.beat("draw"):
            self.play(plot.trace.grow(), run_time=2)
            self.play(rule.write(), run_time=1.2)

        foot = bead(lambda: (plot.x(x()), plot.box.bottom), "text")
        with self.beat("start"):
            self.play(enter(given), foot.grow(), run_time=1)

        with self.beat("up-and-across"):
            self.play(probe.grow(), self.step_back_dots(), run_time=3)
            self.play(enter(answer), run_time=0.5)

        focus = ring(lambda: plot.dot(staging.reading), "data")
        chosen = Dots(plot, [staging.reading])
        with self.beat("y-hat"):
            predicted = self.callout("predicted", plot.on_line(x()), "line")
            self.play(predicted.write(), run_time=1)

        with self.beat("plain-y"):
            self.play(focus.grow(), enter(chosen), run_time=0.8)
            measured = self.callout("measured", plot.dot(staging.reading), "data")
            self.play(measured.write(), enter(actual), run_time=1)
        observed = [focus, chosen, predicted, measured, actual]
        self.clutter = [*probe.marks, foot, rule, given, answer, *observed]

        if self.has("between"):
            with self.beat("between"):
                self.play(
                    leave(*observed, during=(0, 0.2)),
                    x.to(staging.between),
                    run_time=2.5,
                )
                self.clutter.append(label := self.callout("between", plot.on_line(x()), "line"))
                self.play(label.write(), run_time=0.6)

    def measure_the_slope(self) -> None:
        plot, staging = self.plot, self.staging
        self.model = self.text("model", 1.9, LARGE)
        parts = self.text("parts", 0.9)
        with self.beat("model"):
            self.play(leave(*self.clutter), run_time=0.5)
            self.play(self.model.write(), run_time=2.5)
            self.play(parts.write(), run_time=1.5)

        start = staging.x_span.middle - staging.run / 2
        first, last = plot.on_line(start), plot.on_line(start + staging.run)
        step = rise_over_run(lambda: first, lambda: last)
        with self.beat("step"):
            self.play(step.grow(), run_time=3.5)
            run = self.callout("run", ((first[0] + last[0]) / 2, first[1]))
            self.play(run.write(), run_time=0.5)
            rise = self.callout("rise", (last[0], (first[1] + last[1]) / 2), "slope")
            self.play(rise.write(), run_time=0.5)

        division = self.text("slope-sum", -0.6, LARGE)
        with self.beat("per-unit"):
            self.play(division.grow_from(rise, run), run_time=2)
        self.clutter = [step, run, rise, division, parts]

    def work_the_controls(self) -> None:
        """A sketch, because the data's own plot may be nowhere near x = 0."""
        slope, intercept = Value(0.4), Value(1.0)
        run = 1.7

        def at(x: float) -> Point:
            return _SKETCH.left + x, _SKETCH.bottom + intercept() + slope() * x

        def sketch(_: float) -> Iterable[Shape]:
            box = _SKETCH
            yield bare_axes(box)
            yield stroked(segments(box.at(0, 0), at(0)), Ink("intercept"), 7)
            reach = min(box.width, (box.height - intercept()) / max(slope(), 1e-9))
            yield stroked(segments(at(0), at(reach)), Ink("line"), 5.5)
            yield filled(circles(at(0), 0.09), Ink("intercept"))

        step = rise_over_run(lambda: at(0), lambda: at(run))
        beta = Text(self.label("slope"), (0, 0), LARGE)
        alpha = Text(self.label("intercept"), (0, 0), LARGE)
        one = Text(self.label("one"), (0, 0), BODY)
        zero = Text(self.label("zero"), (_SKETCH.left, _SKETCH.bottom - 0.38), SMALL, "quiet")
        beta.at.follow(lambda: (at(run)[0] + 0.4, at(run / 2)[1] - 0.2))
        alpha.at.follow(lambda: (_SKETCH.left - 0.45, at(0)[1] - 0.11))
        one.at.follow(lambda: (at(run / 2)[0], at(0)[1] - 0.4))

        with self.beat("pivot"):
            self.play(leave(*self.clutter), dim(self.plot.dots, self.plot.trace), run_time=0.4)
            self.play(
                enter(Drawing(sketch), step, one, zero), beta.grow_from(self.model), run_time=1.2
            )
            self.play(slope.through(1.1, 0.15, 0.5), run_time=3.2)

        with self.beat("intercept"):
            self.play(alpha.grow_from(self.model), run_time=2)

        with self.beat("slide"):
            self.play(intercept.through(2.1, 0.6, 1.2), run_time=3.2)
