"""R²: the share of the baseline's squares that the line removes."""

from regression_core import simulate
from scenes.kit.charts import ResidualChart
from scenes.kit.frame import BODY, LARGE, PANEL, PLOT, SMALL
from scenes.kit.guides import crosses, ghost
from scenes.kit.mark import enter, leave
from scenes.kit.misses import Squares, Stalks
from scenes.kit.plot import Plot, turn
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import points
from scenes.kit.table import Column
from scenes.kit.text import Text
from scenes.kit.total import TotalSquare, shrink_to_fit
from scenes.kit.values import steady

_CORNER, _ROOM = (PANEL.left + 0.1, -2.47), 3.1


class RSquared(LessonScene):
    section_id = "r-squared"

    def construct(self) -> None:
        noise = Plot.of(simulate.no_pattern(), (self.label("x"), self.label("y")))
        tag, moral = self.note("simulated"), self.text("no-pattern", 1.0, LARGE)
        with self.beat("no-pattern"):
            self.play(enter(*noise.backdrop, tag, during=(0, 0.5)), noise.dots.pop(), run_time=2)
            self.play(noise.trace.grow(), moral.write(), run_time=1.8)

        with self.beat("not-useful"):
            self.play(Stalks(noise, grown=0).grow(), run_time=1.8)
            self.play(self.text("not-useful", -1.2, LARGE, "miss").write(), run_time=1)

        self.compare_with_the_mean()
        self.list_the_limits()
        self.show_a_curve()
        if self.has("our-residuals"):
            self.show_our_residuals()

    def compare_with_the_mean(self) -> None:
        plot, fit = self.plot, self.fit
        rival, result = (Squares(plot, role=role) for role in ("data", "miss"))
        plot.line.set(fit.baseline)
        stalks = Stalks(plot, role="data", grown=0)
        rows = [self.working.residual(row, fit.baseline) for row in self.staging.listed]
        table = self.table(
            [
                Column(self.label("y"), [row.terms[0] for row in rows]),
                Column(self.label("miss-column"), [row.result.signed for row in rows], "data"),
            ],
            top=1.5,
        )
        with self.beat("guess-the-mean"):
            self.clear_stage()
            self.play(enter(*self.home_marks("dots")), run_time=0.8)
            self.play(plot.trace.grow(), table.fill(0), run_time=1.5)
            self.play(stalks.grow(), table.fill(1), run_time=1.8)
            mean = self.callout("baseline", (plot.box.left + 0.5, plot.y(fit.y_mean)), "line")
            self.play(mean.write(), run_time=0.7)

        shrink = shrink_to_fit(plot, fit.tss, _ROOM)
        total = TotalSquare(rival, _CORNER, shrink).keep(fit.tss)
        notes = [
            Text(self.label("rescaled"), (_CORNER[0], _CORNER[1] - 0.42), SMALL, "quiet", "left")
        ]
        top = _CORNER[1] + total.side
        area, name = (
            Text(self.label(label), (_CORNER[0], top + 0.2), BODY, "data", "left")
            for label in ("tss-area", "tss-sum")
        )
        with self.beat("tss"):
            rival.unfolded.set(0 * rival.unfolded())
            self.play(leave(mean, table), rival.unfold(), rival.opacity.along(steady), run_time=1.5)
            self.play(total.pour(), enter(*notes[: shrink < 1]), run_time=2.8)
            self.play(area.write(), run_time=0.5)

        definition = self.text("tss-formula", 2.0, LARGE)
        with self.beat("name-tss"):
            moving = name.grow_from(area, across_first=True)
            self.play(moving, leave(area, during=(0, 0.05)), run_time=1.5)
            self.play(definition.write(), run_time=2)

        left_over = TotalSquare(result, _CORNER, shrink, solid=True)
        score = self.score()
        with self.beat("tilt"):
            self.play(
                leave(rival, stalks, definition),
                enter(result, Stalks(plot), left_over, score, ghost(plot, fit.baseline, "quiet")),
                run_time=1,
            )
            self.play(turn(plot, self.staging.best), run_time=3.5)

        beside = _CORNER[0] + total.side + 0.25
        removed = self.text("removed", 2.0, LARGE)
        with self.beat("share"):
            self.play(removed.write(), run_time=1.6)
            self.play(
                Text(self.label("left"), (beside, _CORNER[1] + 0.05), BODY, "miss", "left").write(),
                run_time=1,
            )
            share = Text(
                self.label("accounted"),
                (beside, max(top - 0.35, _CORNER[1] + 1.2)),
                BODY,
                "data",
                "left",
            )
            self.play(share.write().during(0.5, 1), run_time=2.5)

        formula, working = self.text("formula", 2.0, LARGE), self.text("sum", 2.0)
        with self.beat("name"):
            self.play(leave(removed, during=(0, 0.2)), formula.write().during(0.2, 1), run_time=2)
            moving = working.grow_from(formula, across_first=True)
            self.play(moving, leave(formula, during=(0, 0.05)), run_time=2)

    def list_the_limits(self) -> None:
        with self.beat("cannot"):
            self.clear_stage(keep=self.home_marks("line"))
            self.play(self.text("cannot", 1.6, LARGE).write(), run_time=1.2)
            for index in range(3):
                at = PANEL.left + 1.0, 0.4 - 0.9 * index
                item = Text(self.label(f"cannot-{index + 1}"), at, align="left")
                cross = crosses(points([at[0] - 0.4], [at[1] + 0.1]), 0.1)
                self.play(cross.grow().during(0, 0.3), item.write(), run_time=1.4)

    def show_a_curve(self) -> None:
        cloud = simulate.curve()
        curve = Plot.of(cloud, (self.label("x"), self.label("y")))
        score = self.text("curve", 1.9, LARGE)
        with self.beat("curve"):
            self.clear_stage()
            self.play(
                enter(*curve.backdrop, self.note("simulated")), curve.dots.pop(), run_time=1.6
            )
            self.play(curve.trace.grow(), score.write(), run_time=1.5)

        with self.beat("residual-plot"):
            names = self.label("x"), self.label("residual")
            self.plot_residuals(curve, ResidualChart(curve, names, top=1.4))

    def show_our_residuals(self) -> None:
        plot, calendar = self.plot, self.staging.data.x_variable.calendar
        names = self.label("x-axis"), self.label("residual")
        with self.beat("our-residuals"):
            self.clear_stage()
            self.play(enter(*self.home_marks("line")), run_time=0.6)
            self.plot_residuals(plot, ResidualChart(plot, names, PLOT.top, calendar))

    def plot_residuals(self, plot: Plot, chart: ResidualChart) -> None:
        self.play(Stalks(plot, grown=0).grow(), enter(*chart.backdrop), run_time=1)
        self.add(*chart.travellers)
        self.play(chart.carry(), run_time=2.8)
