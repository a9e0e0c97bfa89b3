"""A prediction is never further out than its input: the effect that named the method."""

from collections.abc import Iterable

from regression_core import simulate
from regression_core.fit import Line
from regression_core.spans import Span, Window
from regression_core.standard import FAR_OUT, predicted_distance, steepest_line
from scenes.kit.frame import BODY, LARGE, PANEL, SMALL
from scenes.kit.guides import Probe, band, bead, ghost
from scenes.kit.mark import Drawing, Layer, dim, enter, leave
from scenes.kit.plot import Dots, Plot
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, arrows, filled, lerp, rectangles, stroked
from scenes.kit.standard_units import StandardUnits
from scenes.kit.text import Text
from scenes.kit.theme import Role

_BAR_LEFT, _BAR_UNIT = PANEL.left + 0.5, 2.3


class RegressionToMean(LessonScene):
    section_id = "regression-to-mean"
    draws_misses = False

    def construct(self) -> None:
        self.with_our_data()
        self.with_fathers_and_sons()

    def bar(self, name: str, sds: float, baseline: float, role: Role) -> None:
        """A labelled bar, as long as a distance from the mean."""
        label = Text(self.label(name), (_BAR_LEFT, baseline), BODY, role, "left")
        corner = (_BAR_LEFT, baseline - 0.25)

        def draw(grown: float) -> Iterable[Shape]:
            opposite = (corner[0] + max(0.02, grown * sds * _BAR_UNIT), corner[1] - 0.4)
            yield filled(rectangles(corner, opposite), Ink(role, 0.85))

        bar = Drawing(draw)
        self.play(label.write(), bar.grow(), run_time=1.1)

    def with_our_data(self) -> None:
        plot, fit = self.plot, self.fit
        steepest = steepest_line(fit)
        with self.beat("at-most-one"):
            self.play(StandardUnits(plot, self.section.labels).adopt(), run_time=2)
            self.play(
                ghost(plot, steepest, "text").grow(),
                self.text("bound", 1.9, LARGE).write(),
                run_time=1.6,
            )
            self.play(self.text("steepest", 1.3, SMALL, "quiet").write(), run_time=1)

        with self.beat("two-out"):
            probe = Probe(plot, fit.x_mean + FAR_OUT * fit.x_sd)
            self.bar("x-out", FAR_OUT, 0.4, "data")
            self.play(probe.grow(), run_time=2)

        with self.beat("less-far"):
            self.bar("y-out", predicted_distance(fit), -1.0, "line")

    def with_fathers_and_sons(self) -> None:
        cloud = simulate.fathers_and_sons()
        tall = simulate.tall_fathers(cloud)
        window = Window(Span.around(0, 3.7), Span.around(0, 3.3))
        names = self.label("fathers-axis"), self.label("sons-axis")
        plot = Plot(cloud, window, names, cloud.fit.line)
        with self.beat("fathers"):
            self.clear_stage()
            self.play(enter(*plot.backdrop, self.note("simulated")), run_time=0.6)
            self.play(plot.dots.pop(), self.text("cloud-r", 1.9, LARGE).write(), run_time=2)

        as_tall = plot.point(tall.x_mean, tall.x_mean)
        unknown = Text(self.label("sons-unknown"), (_BAR_LEFT, -1.0), BODY, "line", "left")
        with self.beat("predict"):
            self.play(
                band(plot, lambda: tall.span).grow(),
                dim(plot.dots, to=0.4),
                enter(Dots(plot, tall.rows)),
                run_time=1.5,
            )
            self.bar("fathers", tall.x_mean, 0.4, "data")
            self.play(
                ghost(plot, Line(1, 0), "text").grow(),
                bead(lambda: as_tall, "text").grow().during(0.7, 1),
                run_time=1.5,
            )
            label = Text(self.label("as-tall"), plot.point(2.7, 3.05), SMALL, align="right")
            self.play(label.write(), unknown.write(), run_time=0.8)

        mean = plot.point(tall.x_mean, tall.y_mean)
        drop = Drawing(
            lambda t: [stroked(arrows(as_tall, lerp(as_tall, mean, 0.85 * t)), Ink("text"), 4)],
            Layer.DOTS,
        )
        with self.beat("fall-short"):
            self.play(drop.grow(), bead(lambda: mean).grow().during(0.6, 1), run_time=1.8)
            self.play(leave(unknown), run_time=0.3)
            self.bar("sons", tall.y_mean, -1.0, "line")

        with self.beat("galton"):
            plot.line.set(Line(1, 0))
            self.play(enter(plot.trace), run_time=0.5)
            self.play(plot.line.to(cloud.fit.line), run_time=2.5)
