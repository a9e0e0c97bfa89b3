"""One dragged point pulls the line, by as much as its leverage allows."""

from functools import partial

from regression_core import outlier
from regression_core.display import Figure
from regression_core.fit import Line
from regression_core.outlier import Drag
from scenes.kit.charts import LeverageChart
from scenes.kit.drag import Grip, with_room_for_the_square
from scenes.kit.frame import LARGE, PANEL, SMALL
from scenes.kit.guides import crosses, ghost, link, ring, travelling_dot
from scenes.kit.mark import Mark, dim, enter, leave
from scenes.kit.misses import Squares, Stalks
from scenes.kit.plot import Dots
from scenes.kit.readouts import Entry, Readout, readout_row
from scenes.kit.scene import LessonScene
from scenes.kit.text import Text
from scenes.kit.tiles import Tiles
from scenes.kit.total import TotalSquare, shrink_to_fit
from scenes.kit.values import Value, steady


class Outlier(LessonScene):
    section_id = "outlier"

    def construct(self) -> None:
        self.test = outlier.experiment(self.staging)
        self.stage = self.plot  # or, for a crowd, a handful of it
        self.notes = self.sample_notes
        self.misses = Stalks(self.plot), Squares(self.plot)
        tiles = Tiles(outlier.TIMES, self.section.labels)
        with self.beat("cost"):
            self.play(enter(tiles, tiles.small_label, *self.misses), run_time=1.5)
            self.play(tiles.enlarge(), run_time=2.4)
            self.play(tiles.tile(), run_time=2.6)
        self.clutter: list[Mark] = [*tiles.marks]

        if self.test.crowd:
            self.drag_in_a_crowd(self.test.crowd)
        self.drag_the_end()
        self.compare_with_the_centre()
        self.ask_why()
        if self.has("deleting"):
            self.delete_the_misfits()

    def slope_readout(self) -> Readout:
        line, at = self.stage.line, (PANEL.centre[0] - 0.6, 1.55)
        return Readout(
            self.label("slope"), lambda: self.rounding.slope(line().slope), at, LARGE, "slope"
        )

    def drag_in_a_crowd(self, drag: Drag) -> None:
        plot, grip = self.plot, Grip(self.plot, drag)
        extras = [grip.ring, self.slope_readout(), self.text("crowd-before", 2.25, role="quiet")]
        window = self.framing.holding(drag.after, heights=(drag.end_y,))
        with self.beat("crowd"):
            self.play(leave(*self.clutter, *self.misses), plot.show(window), run_time=1)
            self.play(enter(*extras, ghost(plot, drag.before)), grip.course.grow(), run_time=1.5)
            self.play(grip.pulled.to(1.0), leave(grip.course, during=(0, 0.5)), run_time=3)

        with self.beat("handful"):
            self.stage = plot.with_cloud(self.test.end.cloud)
            self.misses = Stalks(self.stage), Squares(self.stage)
            self.play(enter(self.stage.dots), run_time=0.8)
            self.clear_stage(keep=[*plot.backdrop, self.stage.dots])
            self.notes = [self.note("handful")]
            self.play(self.stage.show(self.test.window), enter(*self.notes), run_time=1.2)
            self.clutter = [self.slope_readout()]
            self.play(self.stage.trace.grow(), enter(*self.misses, *self.clutter), run_time=1.2)
        plot.cloud.set(self.staging.cloud)

    def drag_the_end(self) -> None:
        stage, drag = self.stage, self.test.end
        grip = Grip(stage, drag)
        slope, before = self.slope_readout(), self.text("before", 2.25, role="quiet")
        question = self.text("question", -0.4, LARGE)
        with self.beat("predict"):
            window = with_room_for_the_square(self.test.window, stage, drag)
            self.play(leave(*self.clutter), stage.show(window), run_time=1.4)
            self.play(
                grip.ring.grow(), enter(slope, grip.square), dim(*self.misses, to=0.45), run_time=1
            )
            self.play(grip.course.grow(), run_time=2)
            self.play(question.write(), run_time=1.2)

        self.held = Value(grip)
        self.scores = [*self.own_miss(), *self.totals()]
        with self.beat("drag"):
            self.add(ghost(stage, drag.before))
            self.play(
                grip.pulled.to(1.0),
                leave(question, during=(0, 0.08)),
                enter(before, *self.scores, during=(0.08, 0.25)),
                leave(grip.course, during=(0.1, 0.5)),
                run_time=5,
            )

        with self.beat("damage"):
            self.play(enter(grip.gap), run_time=1.2)
        self.clutter = [slope, before]

    def own_miss(self) -> list[Readout]:
        def miss() -> Figure:
            return self.rounding.miss(self.held().miss())

        long = [self.rounding.miss(-part * abs(self.test.end.distance)) for part in (0.997, 0.0097)]
        cost = self.working.cost
        entries = [
            Entry(self.label("miss"), "miss", miss, long),
            Entry(self.label("cost"), "miss", lambda: cost(miss()), [*map(cost, long)]),
        ]
        return readout_row(entries, 0.9, SMALL) or readout_row(entries[:1], 0.9, SMALL)

    def totals(self) -> list[Mark]:
        """Why the line moves: the RSS it would have if it stayed, beside the RSS it has."""
        stage, before, marks = self.stage, self.test.end.before, list[Mark]()

        def score(line: Value[Line]) -> float:
            return stage.cloud().fit.rss_of(line())

        drags = filter(None, (self.test.end, self.test.centre))
        shrink = shrink_to_fit(stage, max(drag.at(1).fit.rss_of(before) for drag in drags), 1.9)
        for name, line, across in (("stays", Value(before), -1.55), ("moves", stage.line, 1.55)):
            place = (PANEL.centre[0] + across, -2.35)
            square = TotalSquare(self.misses[1], place, shrink, centred=True).keep(0)
            square.area.follow(partial(score, line))
            marks += [square, square.figure(), Text(self.label(name), (place[0], -0.2), SMALL)]
        return marks

    def change_grip(self, drag: Drag, run_time: float) -> None:
        old = self.held()
        self.play(old.pulled.to(0.0), run_time=0.3 * run_time)
        new = Grip(self.stage, drag)
        self.held.set(new)
        self.play(
            leave(old.ring, old.square), enter(new.ring, new.square), run_time=0.15 * run_time
        )
        self.play(new.pulled.to(1.0), run_time=0.55 * run_time)

    def compare_with_the_centre(self) -> None:
        if self.test.centre:
            with self.beat("centre"):
                self.change_grip(self.test.centre, run_time=5)

        names = self.label("x-axis"), self.label("leverage")
        calendar = self.staging.data.x_variable.calendar
        chart = LeverageChart(self.test.end.cloud, self.test.window.x, names, calendar)
        with self.beat("leverage"):
            self.play(leave(*self.scores), run_time=0.4)
            self.play(chart.grow(), run_time=2.8)
        self.clutter += chart.marks

    def ask_why(self) -> None:
        hub, left = (PANEL.left + 0.6, 0.1), PANEL.left + 2.1
        reasons = [
            Text(self.label(f"reason-{i + 1}"), (left, 1.5 - i), align="left") for i in range(4)
        ]
        branches = [link(hub, (left - 0.2, reason.at()[1] + 0.1), "quiet") for reason in reasons]
        with self.beat("why"):
            self.play(leave(*self.clutter), run_time=0.3)
            if self.test.centre:
                self.change_grip(self.test.end, run_time=1.5)
            self.play(travelling_dot(self.stage.dot(self.test.end.index), hub).grow(), run_time=0.8)
            for branch, reason in zip(branches, reasons, strict=True):
                self.play(branch.grow().during(0, 0.4), reason.write().during(0.3, 1), run_time=1.4)

        with self.beat("only-an-error"):
            others = (each for i in (0, 2, 3) for each in (reasons[i], branches[i]))
            self.play(dim(*others, to=0.35), run_time=1.2)

    def delete_the_misfits(self) -> None:
        stage, purge = self.stage, outlier.purge(self.test.end)
        places = stage.dots.home()
        doomed = crosses(places[purge.deleted], 1.3 * stage.dots.radius)
        with self.beat("deleting"):
            self.clear_stage(keep=[*stage.marks, *self.notes])
            self.add(Dots(stage, purge.kept))
            self.play(
                doomed.grow().paced(steady).during(0, 0.8),
                stage.line.through(*purge.lines).during(0.1, 1),
                run_time=3.2,
            )
            self.play(
                leave(stage.dots),
                dim(doomed, to=0.3),
                ring(lambda: places[purge.kept], "data").grow(),
                self.text("perfect", 0.5, LARGE).write(),
                run_time=1.5,
            )
