"""r is the slope in standard units; and guessing x from y is another line."""

import math
from collections.abc import Iterable

import numpy as np

from regression_core.dataset import Floats
from regression_core.display import share
from regression_core.fit import defined
from regression_core.spans import Window
from scenes.kit.frame import BODY, LARGE, PANEL, Point
from scenes.kit.guides import mean_cross, rise_over_run
from scenes.kit.mark import Drawing, Layer, Mark, enter, leave, undim
from scenes.kit.misses import Stalks
from scenes.kit.plot import Dots
from scenes.kit.readouts import Readout
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, filled, lerp, points, polygon, segments, stroked
from scenes.kit.standard_units import StandardUnits
from scenes.kit.values import Value

_WEAK = 0.45


class Correlation(LessonScene):
    section_id = "correlation"

    def construct(self) -> None:
        self.there_and_back()
        self.swap_the_question()
        if self.has("wedge-closes"):
            self.vary_the_scatter()

    def there_and_back(self) -> None:
        plot, fit = self.plot, self.fit
        units, cross = StandardUnits(plot, self.section.labels), mean_cross(plot)
        scores = self.text("scores", 1.9)
        with self.beat("standardise"):
            self.play([line.grow() for line in cross], run_time=0.8)
            self.play(units.adopt(), scores.write(), run_time=3)

        far = fit.x_mean + fit.x_sd
        step = rise_over_run(lambda: plot.on_line(fit.x_mean), lambda: plot.on_line(far))

        def sides() -> tuple[Point, Point]:
            (left, low), (right, high) = plot.on_line(fit.x_mean), plot.on_line(far)
            return ((left + right) / 2, low), (right, (low + high) / 2)

        def relabel(run: str, rise: str) -> list[Mark]:
            first = self.callout(run, sides()[0], size=BODY)
            self.play(first.write(), run_time=0.3)
            second = self.callout(rise, sides()[1], "slope", BODY)
            self.play(second.write(), run_time=0.3)
            return [first, second]

        value = self.text("r-value", 0.6)
        with self.beat("slope-is-r"):
            self.play(step.grow(), self.step_back_dots(), run_time=1.8)
            labels = relabel("one", "r")
            self.play(value.write(), run_time=1.2)

        # Among far-flung dots the step would be too small to see, so the view stays close.
        home = Window(plot.x.span, plot.y.span) if units.zoomed else self.framing.home
        partial, formula = self.text("times", -0.7, LARGE), self.text("formula", -0.7, LARGE)
        with self.beat("times-sy"):
            heights = home.y.including(fit.line.at(far), margin=0.05)
            moves = units.drop(1, heights), partial.grow_from(value)
            self.play(*moves, leave(*labels, during=(0, 0.3)), run_time=2.6)
            labels = relabel("one", "rise")

        with self.beat("over-sx"):
            moves = units.drop(0, home.x.including(far, margin=0.1)), formula.grow_from(partial)
            gone = leave(*labels, during=(0, 0.3)), leave(partial, during=(0, 0.05))
            self.play(*moves, *gone, run_time=2.2)
            labels = relabel("run", "rise")

        working = self.text("sum", 0).under(formula, 0.4)
        with self.beat("same-slope"):
            self.play(working.grow_from(formula), run_time=2)
        self.clutter = [*labels, *cross, step, scores, value, formula, working, *units.notes]

    def other_line(self) -> Floats:
        """The ends, on the screen, of the best line for guessing x from y."""
        plot, fit = self.plot, self.plot.cloud().fit
        way = np.array([defined(fit.swapped_slope) * plot.x.unit, plot.y.unit])
        return plot.box.chord(plot.point(fit.x_mean, fit.y_mean), way)

    def swap_the_question(self) -> None:
        plot = self.plot
        stalks, turned, settled = Stalks(plot), Value(0.0), Value(0.0)

        def sideways(_: float) -> Iterable[Shape]:
            cloud, (feet, tips) = plot.cloud(), stalks.feet_and_tips()
            fit, y = cloud.fit, cloud.y[stalks.rows]
            upright = (feet - tips)[:, 1]
            new = plot.x(fit.swapped.line.at(y))
            old = plot.x(fit.x_mean + (y - fit.y_mean) / fit.line.slope) if fit.sxy else new
            level = lerp(np.clip(old, plot.box.left, plot.box.right), new, settled()) - tips[:, 0]
            angle = turned() * math.pi / 2
            ends = tips + points(level * math.sin(angle), upright * math.cos(angle))
            yield stroked(segments(tips, plot.box.clamp(ends)), Ink("miss"), 5.5 * stalks.weight)

        def second(drawn: float) -> Iterable[Shape]:
            start, end = self.other_line()
            yield stroked(segments(start, lerp(start, end, drawn)), Ink("text"), 4)

        self.sideways, question = Drawing(sideways), self.text("question", 2.0, LARGE)
        with self.beat("swap"):
            home = plot.show(self.framing.home)
            self.play(leave(*self.clutter), enter(stalks), undim(plot.dots), home, run_time=1)
            self.remove(stalks)
            self.add(self.sideways)
            self.play(question.write().during(0, 0.3), turned.to(1.0).during(0.35, 1), run_time=4)

        self.slopes = (
            self.text("forwards", 0.6, role="line"),
            self.text("backwards", -0.4),
            question,
        )
        with self.beat("second-line"):
            self.play(Drawing(second, Layer.LINE).grow(), settled.to(1.0), run_time=2)
            self.play(self.slopes[0].write(), enter(Drawing(self.wedge, Layer.AREAS)), run_time=1.2)
            self.play(self.slopes[1].write(), run_time=1.8)

    def wedge(self, _: float) -> Iterable[Shape]:
        plot, fit = self.plot, self.plot.cloud().fit
        centre = plot.point(fit.x_mean, fit.y_mean)
        way = self.staging.direction * np.array([plot.x.unit, fit.line.slope * plot.y.unit])
        first, second = plot.box.chord(centre, way), self.other_line()
        for ends in zip(first, second, strict=True):
            # Ends on two different walls have a corner of the plot between them.
            corner = np.where(np.abs(ends[0] - centre) > np.abs(ends[1] - centre), *ends)
            yield filled(polygon([centre, ends[0], corner, ends[1]]), Ink("slope", 0.25))

    def vary_the_scatter(self) -> None:
        plot, cloud, sign = self.plot, self.staging.cloud, self.staging.direction
        r = Value(defined(self.fit.r))
        stops = {"wedge-opens": sign * _WEAK, "wedge-closes": sign}
        stops = {name: stop for name, stop in stops.items() if self.has(name)}
        heights = np.concatenate([cloud.with_correlation(stop).y for stop in stops.values()])
        live = Readout(
            self.label("r"), lambda: share(r(), 2), (PANEL.centre[0] - 0.5, 0), LARGE, "slope"
        )
        for index, (name, stop) in enumerate(stops.items()):
            with self.beat(name):
                if not index:
                    self.play(leave(*self.slopes, self.sideways), run_time=0.4)
                    window = self.framing.holding(heights=heights)
                    self.play(
                        plot.show(window),
                        enter(live, self.text("what-if", 1.6, role="quiet")),
                        run_time=0.8,
                    )
                    plot.cloud.follow(lambda: cloud.with_correlation(r()))
                    plot.line.follow(lambda: plot.cloud().fit.line)
                # A crowd is drawn under the line, and would vanish as it gathers there.
                lifted = enter(Dots(plot).on(Layer.DOTS)) if stop == sign else []
                self.play(r.to(stop), lifted, run_time=3)
