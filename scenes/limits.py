"""What a fitted line does not show; then the whole idea once more."""

from collections.abc import Callable
from functools import partial

from regression_core import simulate
from regression_core.display import Figure
from regression_core.fit import Line
from scenes.kit.axes import bare_axes
from scenes.kit.frame import BODY, LARGE, PANEL, TITLE_AT, Box, Point
from scenes.kit.guides import bead, frame_around, ghost, link, ring
from scenes.kit.mark import Layer, Still, dim, enter, leave, undim
from scenes.kit.misses import Squares, Stalks
from scenes.kit.plot import Dots, Plot, turn
from scenes.kit.scene import LessonScene
from scenes.kit.table import Column
from scenes.kit.text import Text, fitting_size
from scenes.kit.theme import Role
from scenes.kit.total import TotalSquare, shrink_to_fit


class Limits(LessonScene):
    section_id = "limits"

    def construct(self) -> None:
        self.question_the_cause()
        if self.has("leave-one-out"):
            self.leave_each_out()
        self.recap()
        self.close()

    def question_the_cause(self) -> None:
        left, right, middle = PANEL.left + 1.2, PANEL.right - 1.2, PANEL.centre[0]
        x, y = (
            self.node(name, (at, -1.1), "data")
            for name, at in (("x-node", left), ("y-node", right))
        )
        third = self.node("third", (middle, 1.6), "text")
        start, end = x.box.right + 0.3, y.box.left - 0.3
        direct = link((start, -1.1), (end, -1.1), "text", 3.5, arrow=True)
        doubt = Text(self.label("cause"), ((start + end) / 2, -0.85), LARGE)
        with self.beat("association"):
            frames = (frame_around(node.box, "data").grow() for node in (x, y))
            self.play(x.write(), y.write(), *frames, run_time=1.6)
            self.play(direct.grow(), run_time=2)
            self.play(doubt.write(), run_time=0.6)

        to_x, to_y = (
            ((middle + aside, third.box.bottom - 0.3), (node.box.centre[0], node.box.top + 0.3))
            for aside, node in ((-0.5, x), (0.5, y))
        )
        # Nothing causes the date, so for a time the arrow runs the other way.
        beat, first = (
            ("third-thing", to_x) if self.has("third-thing") else ("other-changes", to_x[::-1])
        )
        shared = [link(*ends, "text", 3.5, arrow=True) for ends in (first, to_y)]
        with self.beat(beat):
            frame = frame_around(third.box, "text")
            self.play(third.write(), frame.grow(), dim(direct, doubt, to=0.4), run_time=1.2)
            self.play([arrow.grow() for arrow in shared], run_time=1.6)

    def node(self, name: str, centre: Point, role: Role) -> Text:
        markup, width = self.label(name), 3.2 if role == "text" else 2.1
        text = Text(markup, centre, fitting_size(markup, width, BODY), role, width=width)
        return text.nudged(0, centre[1] - text.box.centre[1])

    def leave_each_out(self) -> None:
        plot, staging = self.plot, self.staging
        first, *rest = staging.swayed
        lines = staging.lines_without
        listed = list(lines)

        def misses(line_for: Callable[[int], Line]) -> list[Figure]:
            return [self.working.residual(row, line_for(row)).result.signed for row in listed]

        table = self.table(
            [
                Column(self.label("fitted-column"), misses(lambda _: staging.best)),
                Column(self.label("left-out-column"), misses(lines.__getitem__), "miss"),
            ],
            top=1.5,
        )

        def leave_out(row: int, pace: float) -> None:
            x = staging.cloud.point(row)[0]
            marker = ring(lambda: plot.dot(row)), bead(lambda: plot.dot(row), "data")
            picked = [mark.grow().during(0, 0.4) for mark in marker]
            self.play(picked, turn(plot, lines[row]).during(0.3, 1), run_time=0.6 * pace)
            stalk = link(plot.on_line(x), plot.dot(row), "miss", width=5.5)
            filling = table.fill_row(listed.index(row), 1)
            guess = bead(partial(plot.point, x, lines[row].at(x))).on(Layer.LINE)
            self.play(
                stalk.grow(),
                guess.grow().during(0, 0.4),
                filling,
                leave(*marker, during=(0.6, 1)),
                run_time=0.5 * pace,
            )

        with self.beat("leave-one-out"):
            self.clear_stage(keep=self.home_marks("line"))
            window = self.framing.holding(*lines.values())
            self.play(
                plot.show(window),
                enter(ghost(plot, staging.best), Dots(plot, listed)),
                dim(plot.dots),
                table.fill(0),
                run_time=1.5,
            )
            leave_out(first, pace=3.2)

        with self.beat("each-in-turn"):
            for row in rest:
                leave_out(row, pace=1)
            self.play(turn(plot, staging.best), run_time=0.6)

        left_out = staging.left_out_rss or 0.0
        shrink, source = shrink_to_fit(plot, left_out, 2.7), Squares(plot)
        with self.beat("bigger"):
            self.play(leave(table), run_time=0.4)
            for name, area, across in (
                ("fitted", self.fit.rss, -1.55),
                ("left-out", left_out, 1.55),
            ):
                place = (PANEL.centre[0] + across, -0.8)
                square = TotalSquare(source, place, shrink, centred=True).keep(area)
                label = Text(self.label(name), (place[0], -1.8), role="quiet")
                self.play(enter(square, square.figure()), label.write(), run_time=1.2)

    def recap(self) -> None:
        plot, staging = self.plot, self.staging
        stalks, squares = Stalks(plot, grown=0), Squares(plot, made=0)
        corner = (PANEL.centre[0], -1.6)
        with self.beat("recap"):
            self.clear_stage(keep=self.home_marks("line"))
            self.play(
                plot.show(self.framing.holding(staging.tilted)),
                turn(plot, staging.tilted),
                undim(plot.dots),
                run_time=1,
            )
            self.play(stalks.grow(), run_time=1)
            total = TotalSquare(squares, corner, shrink_to_fit(plot, plot.rss(), 3.0), centred=True)
            self.play(squares.unfold(), squares.fill(), enter(total, total.figure()), run_time=1.2)
            self.play(turn(plot, staging.best), self.text("aim", 2.0, LARGE).write(), run_time=2.2)

    def close(self) -> None:
        with self.beat("uses"):
            self.clear_stage()
            self.play(enter(self.note("simulated")), run_time=0.3)
            for index, cloud in enumerate(simulate.uses()):
                box = Box(-6.3, -1.3, -2.7, 1.9).moved(4.5 * index, 0)
                small = Plot.of(cloud, None, box)
                name = Text(self.label(f"use-{index + 1}"), (box.centre[0], box.bottom - 0.6))
                self.play(
                    enter(Still(bare_axes(box))),
                    small.dots.pop().during(0, 0.6),
                    small.trace.grow().during(0.5, 1),
                    name.write(),
                    run_time=1.4,
                )

        plot = self.plot
        title = self.label("lesson-title")
        question = Text(title, TITLE_AT, fitting_size(title, 13.4, LARGE), align="left")
        equation = self.text("equation", 1.2, LARGE)
        score = self.text("score", 0, LARGE, "miss").under(equation, 0.6)
        share = self.text("r-squared", 0, LARGE).under(score, 0.6)
        with self.beat("closing"):
            self.clear_stage()
            self.play(leave(self.title), run_time=0.3)
            self.play(
                enter(question, *self.home_marks("line"), Stalks(plot), Squares(plot)), run_time=1
            )
            for line in (equation, score, share):
                self.play(line.write(), run_time=0.9)
