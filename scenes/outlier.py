"""One dragged point pulls the line, by as much as its leverage allows."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from regression_core import outlier
from regression_core.cloud import Cloud
from regression_core.display import Figure
from regression_core.influence import leverage
from regression_core.outlier import Drag
from regression_core.spans import Span, Window
from scenes.kit.frame import LARGE, PANEL, SMALL, Box
from scenes.kit.guides import ghost, link, ring
from scenes.kit.mark import Drawing, Layer, Mark, dim, enter, leave
from scenes.kit.misses import Squares, Stalks
from scenes.kit.plot import Dots, Plot
from scenes.kit.readouts import Entry, Readout, readout_row
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import (
    Ink,
    Shape,
    arrows,
    circles,
    filled,
    lerp,
    polygon,
    polyline,
    segments,
    stroked,
)
from scenes.kit.text import Text
from scenes.kit.tiles import Tiles
from scenes.kit.total import TotalSquare, shrink_to_fit
from scenes.kit.values import Value

_SIGNS = PANEL.centre[0] - 0.6
_CHART = Box(PANEL.left, -2.95, PANEL.right, 0.9)


class Outlier(LessonScene):
    section_id = "outlier"

    def construct(self) -> None:
        test = outlier.experiment(self.staging)
        drags = [drag for drag in (test.end, test.centre, test.crowd) if drag]
        lines = [line for drag in drags for line in (drag.before, drag.after)]
        self.window = self.staging.window_for(*lines, heights=tuple(drag.end_y for drag in drags))
        self.make_room_for_the_square(test.end)
        self.largest_total = max(
            drag.at(1).fit.rss_of(drag.before) for drag in drags if drag is not test.crowd
        )
        self.stage, self.held = self.plot, Value(test.end.index)

        tiles = Tiles(outlier.TIMES, self.label("small"), self.label("large"))
        self.misses = Stalks(self.plot), Squares(self.plot)
        with self.beat("cost"):
            self.play(enter(tiles, tiles.small_label, *self.misses), run_time=1)
            self.play(tiles.stretched.to(1.0), run_time=1.8)
            self.play(tiles.tile(), tiles.large_label.write().during(0.7, 1), run_time=2.2)
        self.clutter: list[Mark] = [*tiles.marks]

        if test.crowd:
            self.drag_in_a_crowd(test.crowd, test.end.cloud)
        self.drag_the_end(test.end)
        self.compare(test.end, test.centre)
        self.judge(test.end)

    def make_room_for_the_square(self, drag: Drag) -> None:
        """Widen the window on the dragged point's side, so that its square stays on its stalk."""
        box, (across, up) = self.plot.box, (self.window.x, self.window.y)
        x, y = drag.at(1).point(drag.index)
        side = abs(drag.after.misses(x, y)) * box.height / up.width
        share = min(side / box.width, 0.4)
        inner = across.low if x > across.middle else across.high
        self.window = Window(across.including(inner + (x - inner) / (1 - share)), up)

    def hold(self, drag: Drag) -> Value[float]:
        """Put the plot in the hands of one value: the dots follow it, and the line their fit."""
        stage, pulled = self.stage, Value(0.0)
        stage.cloud.follow(lambda: drag.at(pulled()))
        stage.line.follow(lambda: stage.cloud().fit.line)
        self.held.set(drag.index)
        return pulled

    def slope_readout(self) -> Readout:
        stage = self.stage
        return Readout(
            self.label("slope"),
            lambda: self.rounding.slope(stage.line().slope),
            (_SIGNS, 1.5),
            LARGE,
            "slope",
        )

    def drag_in_a_crowd(self, drag: Drag, handful: Cloud) -> None:
        plot = self.plot
        pulled = self.hold(drag)
        extras = [
            ring(lambda: plot.dot(drag.index)),
            self.slope_readout(),
            self.text("crowd-before", 2.25, role="quiet"),
        ]
        with self.beat("crowd"):
            self.play(leave(*self.clutter, *self.misses), plot.show(self.window), run_time=1)
            self.play(enter(*extras), run_time=0.6)
            self.play(pulled.to(1.0), run_time=2.5)

        with self.beat("handful"):
            self.play(pulled.to(0.0), run_time=0.8)
            self.stage = plot.with_cloud(handful)
            self.misses = Stalks(self.stage), Squares(self.stage)
            self.play(
                leave(plot.dots, plot.trace, *extras, *self.sample_notes),
                enter(self.stage.dots),
                run_time=1.2,
            )
            self.play(
                self.stage.trace.grow(), enter(*self.misses, self.note("handful")), run_time=1.2
            )
        self.clutter = []

    def drag_the_end(self, drag: Drag) -> None:
        stage = self.stage
        self.pulled = self.hold(drag)

        def miss() -> Figure:
            return self.rounding.miss(stage.line().misses(*stage.cloud().point(self.held())))

        def course(progress: float) -> Iterable[Shape]:
            x, y = drag.cloud.point(drag.index)
            start, end = stage.point(x, y), stage.point(x, drag.end_y)
            yield stroked(
                arrows(lerp(start, end, 0.1), lerp(start, end, 0.1 + 0.9 * progress)),
                Ink("text", 0.8),
                2.5,
            )

        self.grip, arrow = ring(lambda: stage.dot(self.held())), Drawing(course)
        self.slopes = [self.slope_readout(), self.text("before", 2.25, role="quiet")]
        longest = [self.rounding.miss(-part * abs(drag.distance)) for part in (0.997, 0.0097)]
        entries = [
            Entry(self.label("miss"), "miss", miss, longest),
            Entry(
                self.label("cost"),
                "miss",
                lambda: self.working.cost(miss()),
                [*map(self.working.cost, longest)],
            ),
        ]
        self.costs: list[Mark] = [*readout_row(entries, 0.7)]
        with self.beat("predict"):
            self.play(leave(*self.clutter), stage.show(self.window), run_time=1.2)
            self.play(
                self.grip.grow(), arrow.grow(), enter(self.slopes[0], *self.costs), run_time=1.5
            )

        totals = self.totals(drag)
        self.costs += totals
        self.ghost = ghost(stage, drag.before)
        with self.beat("drag"):
            self.add(self.ghost)
            self.play(
                self.pulled.to(1.0),
                leave(arrow, during=(0.1, 0.5)),
                enter(self.slopes[1], *totals, during=(0, 0.2)),
                run_time=5,
            )

        def gap(_: float) -> Iterable[Shape]:
            x = np.linspace(stage.x.span.at(0.02), stage.x.span.at(0.98), 60)
            old, new = (stage.place(x, line.at(x)) for line in (drag.before, stage.line()))
            yield filled(polygon(stage.box.clamp(np.vstack([old, new[::-1]]))), Ink("line", 0.16))

        with self.beat("damage"):
            self.play(enter(Drawing(gap, Layer.AREAS)), run_time=1.2)

    def totals(self, drag: Drag) -> list[Mark]:
        """Why the line moves: the RSS it would have if it stayed, beside the RSS it has."""
        stage, marks = self.stage, list[Mark]()
        shrink = shrink_to_fit(stage, self.largest_total, 2.0)
        for name, across in (("stays", -1.55), ("moves", 1.55)):
            place = (PANEL.centre[0] + across, -1.8)
            square = TotalSquare(self.misses[1], place, shrink, centred=True).keep(0)
            line = stage.line if name == "moves" else Value(drag.before)
            square.area.follow(partial(lambda line: stage.cloud().fit.rss_of(line()), line))
            marks += [
                square,
                square.figure(),
                Text(self.label(name), (place[0], -2.72), SMALL, "quiet"),
            ]
        return marks

    def compare(self, end: Drag, centre: Drag | None) -> None:
        if centre:
            with self.beat("centre"):
                self.play(self.pulled.to(0.0), run_time=1.4)
                self.play(leave(self.grip), run_time=0.2)
                self.pulled = self.hold(centre)
                self.play(enter(self.grip), run_time=0.4)
                self.play(self.pulled.to(1.0), run_time=3.2)

        fit, x = end.cloud.fit, end.cloud.x[end.cloud.marked]
        pulls = leverage(fit, x)
        window = Window(self.window.x, Span(0, 1.2 * pulls.max()))
        names = self.label("x-axis"), self.label("leverage")
        calendar = self.staging.data.x_variable.calendar
        chart = Plot(Cloud.of(x, pulls), window, names, fit.baseline, _CHART, calendar)
        along = np.linspace(x.min(), x.max(), 41)

        def levers(grown: float) -> Iterable[Shape]:
            yield stroked(
                polyline(chart.place(along, grown * leverage(fit, along))), Ink("quiet"), 2
            )
            yield stroked(
                segments(chart.place(x, 0), chart.place(x, grown * pulls)), Ink("data", 0.6), 3
            )

        self.clutter = [*chart.backdrop, chart.dots, curve := Drawing(levers)]
        with self.beat("leverage"):
            self.play(leave(*self.costs), run_time=0.4)
            self.play(
                enter(*chart.backdrop, during=(0, 0.4)),
                curve.grow(),
                chart.dots.pop().during(0.6, 1),
                run_time=2.4,
            )

    def judge(self, drag: Drag) -> None:
        stage = self.stage
        hub = (PANEL.left + 0.6, 0.1)
        reasons = [
            Text(self.label(f"reason-{i + 1}"), (PANEL.left + 2.1, 1.5 - i), align="left")
            for i in range(4)
        ]
        ends = [(reason.box.left - 0.2, reason.at()[1] + 0.1) for reason in reasons]
        branches = [link(hub, end, "quiet") for end in ends]
        odd = Drawing(
            lambda t: [
                filled(circles(lerp(stage.dot(drag.index), hub, t), 0.11 + 0.07 * t), Ink("data"))
            ],
            Layer.DOTS,
        )
        with self.beat("why"):
            self.play(leave(*self.clutter, *self.slopes, self.grip), run_time=0.5)
            if self.held() != drag.index:
                self.play(self.pulled.to(0.0), run_time=0.6)
                self.play(self.hold(drag).to(1.0), run_time=0.8)
            self.play(odd.grow(), enter(self.grip), run_time=0.8)
            for branch, reason in zip(branches, reasons, strict=True):
                self.play(branch.grow().during(0, 0.4), reason.write().during(0.3, 1), run_time=1.3)

        with self.beat("only-an-error"):
            self.play(
                dim(*(each for i in (0, 2, 3) for each in (reasons[i], branches[i])), to=0.35),
                run_time=1.2,
            )

        if self.has("deleting"):
            kept, line = outlier.last_two(stage.cloud(), stage.line())
            doomed = np.delete(stage.dots.home(), kept, axis=0)
            size = 1.3 * stage.dots.radius

            def crosses(t: float) -> Iterable[Shape]:
                for slant in ((size, size), (size, -size)):
                    yield stroked(
                        segments(doomed - t * np.array(slant), doomed + t * np.array(slant)),
                        Ink("miss"),
                        3,
                    )

            with self.beat("deleting"):
                others = [mark for mark in self.marks() if mark.z_index == Layer.AREAS]
                self.play(
                    leave(*reasons, *branches, odd, self.grip, self.misses[0], *others),
                    run_time=0.6,
                )
                self.play(
                    Drawing(crosses, Layer.DOTS).grow(),
                    dim(stage.dots),
                    enter(Dots(stage, kept)),
                    run_time=1.4,
                )
                self.play(stage.line.to(line), self.text("perfect", 0.5, LARGE).write(), run_time=2)
