"""Stalks grow from the line to the dots, and their plain sum proves useless."""

import numpy as np

from regression_core.display import show
from scenes.kit.frame import BODY, LARGE, PANEL, SMALL, Box
from scenes.kit.guides import bead, ring
from scenes.kit.mark import Mark, dim, enter, leave, undim
from scenes.kit.misses import Stalks
from scenes.kit.plot import Dots, stalk_tips, turn
from scenes.kit.readouts import Readout
from scenes.kit.scene import LessonScene
from scenes.kit.table import Column
from scenes.kit.walk import Walk

_WALK = Box(PANEL.left + 0.5, -2.5, PANEL.right - 0.2, 1.5)


class Residuals(LessonScene):
    section_id = "residuals"

    def construct(self) -> None:
        plot, staging = self.plot, self.staging
        self.stalks = Stalks(plot, grown=0)
        if self.has("tilt"):
            with self.beat("tilt"):
                window = self.framing.holding(staging.working)
                self.play(turn(plot, staging.working), plot.show(window), run_time=2)
        self.work_one_miss()
        self.show_every_miss()
        self.add_them_up()

    def work_one_miss(self) -> None:
        plot, staging, stalks, row = self.plot, self.staging, self.stalks, self.staging.worked
        x = plot.cloud().point(row)[0]
        chosen, guess = Dots(plot, [row]), bead(lambda: plot.on_line(x))
        stalk = [Stalks(plot, [row])]
        facts = (
            self.text("predicted-words", 0.6, LARGE, "line"),
            self.text("measured-words", -0.4, LARGE, "data"),
        )
        with self.beat("one-case"):
            self.play(dim(plot.dots), enter(chosen), plot.show(staging.close_up), run_time=2)
            self.play(guess.grow(), run_time=0.5)
            predicted = self.callout("predicted", plot.on_line(x), "line", BODY, stalk)
            self.play(predicted.write(), facts[0].write(), run_time=1.4)

        with self.beat("measured"):
            measured = self.callout("measured", plot.dot(row), "data", BODY, stalk)
            self.play(measured.write(), facts[1].write(), run_time=1.4)

        working = self.text("sum", -0.6, LARGE)
        with self.beat("one-stalk"):
            self.play(stalks.only(stalks.grown, row), run_time=2)
            self.play(
                working.grow_from(*facts, across_first=True),
                leave(*facts, during=(0, 0.2)),
                run_time=2,
            )

        words, symbols = self.text("words", 2.0), self.text("symbols", 0.6, LARGE)
        with self.beat("name"):
            self.play(words.write(), run_time=1.4)
            self.play(symbols.grow_from(working), run_time=1)
        self.clutter: list[Mark] = [chosen, guess, predicted, measured, working, symbols]
        self.definition = words

    def show_every_miss(self) -> None:
        plot, staging, stalks = self.plot, self.staging, self.stalks
        rows = [self.working.residual(row, staging.working) for row in staging.listed]
        table = self.table(
            [
                Column(self.label("y-column"), [row.terms[0] for row in rows], "data"),
                Column(self.label("predicted-column"), [row.terms[1] for row in rows], "line"),
                Column(self.label("miss-column"), [row.result.signed for row in rows], "miss"),
            ],
            top=1.0,
        )
        with self.beat("every-stalk"):
            back = plot.show(self.framing.holding(staging.working))
            self.play(
                leave(*self.clutter, during=(0, 0.3)), self.back_to_all_dots(), back, run_time=1.4
            )
            columns = [table.fill(column) for column in range(3)]
            self.play(stalks.grow(), [tips.pop() for tips in stalk_tips(plot)], columns, run_time=3)

        misses = plot.cloud().misses(staging.working)[stalks.rows] / staging.rise
        labels: list[Mark] = []
        lit: list[Mark] = []
        for name, sign in (("above", 1), ("below", -1)):
            side = Stalks(plot, stalks.rows[misses * sign > 1e-9])
            # The rightmost of equals, which leaves the middle free for another label.
            tallest = plot.dot(stalks.rows[::-1][np.argmax(misses[::-1].round(9) * sign)])
            with self.beat(name):
                stress = table.stress([row.result.value * sign > 0 for row in rows])
                self.play(dim(stalks), leave(*lit), enter(side), stress, run_time=1)
                labels.append(label := self.callout(name, tallest, "miss"))
                self.play(label.write(), run_time=0.8)
                if sign < 0 and np.abs(misses).min() <= 1e-9:
                    exact = plot.dot(stalks.rows[np.abs(misses).argmin()])
                    labels.append(label := self.callout("on", exact))
                    self.play(label.write().during(0.5, 1), run_time=1.4)
            lit = [side]

        self.question = self.text("sum-question", 2.0, LARGE)
        with self.beat("predict-sum"):
            self.play(
                leave(*lit, *labels, self.definition), undim(stalks), table.stress(), run_time=0.8
            )
            self.play(self.question.write(), run_time=1)
        self.residuals, self.missed = table, stalks.rows[np.abs(misses) > 1e-9]

    def add_them_up(self) -> None:
        plot, staging = self.plot, self.staging
        walk = Walk(self.stalks, staging.walk, _WALK)
        bundled = [self.text("bundled", -2.85, SMALL, "quiet")] if staging.crowded else []
        total = Readout(
            self.label("sum-name"),
            lambda: show(self.fit.residual_sum_of(plot.line())),
            (PANEL.centre[0], 2.0),
            LARGE,
        )
        with self.beat("walk"):
            self.play(leave(self.residuals), run_time=0.4)
            self.play(walk.walk(), enter(*bundled), run_time=3.6)
            self.play(
                leave(self.question, during=(0, 0.5)), enter(total, during=(0.5, 1)), run_time=0.6
            )

        rings = ring(lambda: plot.dots.home()[self.missed], "miss", radius=1.8 * plot.dots.radius)
        with self.beat("same-as-perfect"):
            self.play(rings.grow() if staging.few else dim(plot.dots), run_time=1.2)

        with self.beat("awful"):
            window = self.framing.holding(staging.working, staging.awful)
            self.play(leave(rings), self.back_to_all_dots(), plot.show(window), run_time=0.8)
            self.play(turn(plot, staging.awful), run_time=3.5)

        finish = ring(lambda: (_WALK.right, _WALK.centre[1]))
        with self.beat("verdict"):
            self.play(finish.grow(), run_time=1)
