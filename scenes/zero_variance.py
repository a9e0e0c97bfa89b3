"""With no spread in x the bowl becomes a trough, and no one slope is best."""

from collections.abc import Iterable

import numpy as np

from regression_core.display import show
from scenes.kit.bowl.bowl import Bowl3D
from scenes.kit.bowl.view import Angles
from scenes.kit.frame import BODY, PANEL, SMALL, Box
from scenes.kit.guides import frame_around, ghost, mean_cross, ring
from scenes.kit.lettering import figure_shape, figure_width
from scenes.kit.mark import Drawing, Layer, enter, leave
from scenes.kit.misses import Squares, Stalks
from scenes.kit.plot import Dots
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, Shape, arrows, lerp, points, segments, stroked
from scenes.kit.text import Text
from scenes.kit.theme import Role
from scenes.kit.values import Value, stagger, steady

_STAGE = Box(PANEL.left - 0.3, -2.92, PANEL.right, 1.8)
_BASELINE, _NARROWEST = 2.42, 0.3


class ZeroVariance(LessonScene):
    section_id = "zero-variance"

    def construct(self) -> None:
        self.bowl = Bowl3D(self.plot, self.staging.trough, _STAGE, self.section.labels)
        self.collapse()
        self.tie()

    def collapse(self) -> None:
        plot, bowl = self.plot, self.bowl
        formula = Text(self.label("formula"), (PANEL.left - 0.1, _BASELINE), SMALL, align="left")
        left, bar = formula.box.right + 0.5, _BASELINE + 0.07
        longest = max(
            figure_width(show(sum_ / 3).text, BODY) for sum_ in (self.fit.sxy, self.fit.sxx)
        )
        size = BODY if left + longest < PANEL.right - 0.6 else SMALL

        def fraction(_: float) -> Iterable[Shape]:
            fit = plot.cloud().fit
            top, bottom = show(fit.sxy), show(fit.sxx)
            pull: Role = "against" if fit.sxy < 0 else "slope"
            width = max(_NARROWEST, *(figure_width(each.text, size) for each in (top, bottom)))
            relation = "=" if top.exact and bottom.exact else "≈"
            yield figure_shape(relation, (left - 0.29, _BASELINE), role="text")
            yield stroked(segments((left, bar), (left + width, bar)), Ink("text"), 1.5)
            yield figure_shape(top.text, (left + width / 2, bar + 0.13), size, pull)
            yield figure_shape(
                bottom.text, (left + width / 2, bar - 0.1 - 0.8 * size), size, "data"
            )

        squares = Squares(plot)
        squares.keep_sides = True
        with self.beat("setting" if self.has("setting") else "one-column"):
            self.play(
                plot.trace.grow(),
                enter(Stalks(plot), squares, self.score(), *bowl.marks),
                run_time=1.5,
            )
            self.play(
                formula.write(), enter(Drawing(fraction, Layer.TEXT), during=(0.7, 1)), run_time=1.8
            )

        if self.has("collapse"):
            (column, _), pulls = mean_cross(plot), Drawing(self.pulls)
            with self.beat("predict"):
                self.play(column.grow(), run_time=1.5)
                self.play(pulls.grow().paced(steady), run_time=3)

            # The best slope runs off to infinity, so the line stays put and is scored as it is.
            spread = Value(1.0)
            plot.cloud.follow(lambda: self.staging.cloud.squeezed(spread()))
            with self.beat("collapse"):
                self.play(
                    spread.to(0.0),
                    enter(Dots(plot).on(Layer.DOTS)),  # or the stalks would cover a crowd
                    leave(pulls, during=(0, 0.2)),
                    leave(column, during=(0.85, 1)),
                    run_time=6,
                )

        with self.beat("zero-over-zero"):
            zeros = Box(left + 0.04, bar - 0.38, left + _NARROWEST - 0.04, bar + 0.38)
            verdict = Text(
                self.label("undefined"), (zeros.right + 0.25, _BASELINE), BODY, "miss", "left"
            )
            self.play(frame_around(zeros, "miss").grow(), run_time=2.6)
            self.play(verdict.write().during(0.5, 1), run_time=2)

    def pulls(self, progress: float) -> Iterable[Shape]:
        """Arrows from the dots to the column that they are about to join."""
        plot, column = self.plot, self.plot.x(self.fit.x_mean)
        dots = plot.dots.home()[self.staging.listed]
        dots = dots[np.abs(dots[:, 0] - column) > 0.4]
        gap = points(0.2 * np.sign(column - dots[:, 0]), 0)
        grown = stagger(progress, len(dots))[:, None]
        tips = lerp(dots + gap, points(column, dots[:, 1]) - gap / 3, grown)
        started = grown[:, 0] > 0
        yield stroked(arrows((dots + gap)[started], tips[started]), Ink("data"), 2.5)

    def tie(self) -> None:
        plot, bowl, surface = self.plot, self.bowl, self.staging.trough
        way = self.staging.direction
        floor = bowl.path(points(np.linspace(-1, 1, 25), 0), "slope")
        with self.beat("trough"):
            self.play(
                bowl.angles.through(Angles(86, 10), Angles(64, 24)),
                floor.grow().during(0.4, 1),
                run_time=4.5,
            )

        pin = ring(lambda: plot.point(self.fit.x_mean, self.fit.y_mean), "line", radius=0.17)
        with self.beat("spin"):
            stops = (surface.line(way * u, 0) for u in (-0.97, 0.7, 0))
            self.play(pin.grow().during(0, 0.1), plot.line.through(*stops), run_time=6)

        with self.beat("level-still-matters"):
            self.play(plot.line.through(surface.line(0, 0.35), surface.line(0, 0)), run_time=3.2)
            label = self.callout("centre", plot.point(self.fit.x_mean, self.fit.y_mean), "line")
            if label.is_clear:  # a long figure fits on neither side of the dots
                self.play(label.write(), run_time=0.7)

        fan = [ghost(plot, surface.line(way * u, 0)) for u in (-0.97, -0.72, -0.5, -0.27, 0.55)]
        with self.beat("nothing-picks"):
            self.play(
                leave(label, during=(0, 0.2)),
                [line.grow().during(i / 8, i / 8 + 0.5) for i, line in enumerate(fan)],
                run_time=2.5,
            )
