"""RSS over slope and level is a bowl, and the best line is its lowest point."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from regression_core.display import Figure
from regression_core.fit import Line
from scenes.kit.bowl.bowl import CONTROLS, Bowl3D, slice_through
from scenes.kit.bowl.view import USUAL, Angles
from scenes.kit.frame import PANEL, SMALL, Box
from scenes.kit.guides import Probe, ring
from scenes.kit.mark import Mark, enter, leave
from scenes.kit.misses import Squares, Stalks
from scenes.kit.readouts import Entry, Readout, readout_row
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import as_point, points
from scenes.kit.theme import Role
from scenes.kit.total import TotalSquare, shrink_to_fit
from scenes.kit.values import Tween, steady

_STAGE = Box(PANEL.left - 0.3, -2.92, PANEL.right, 2.45)
_FROM_ABOVE = Angles(USUAL.azimuth, 55, headroom=0)
# In the bowl's own coordinates: on a ring, off both axes, and on the far wall where it shows.
_START = (-0.56, 0.56)


class Bowl(LessonScene):
    section_id = "bowl"

    def construct(self) -> None:
        self.bowl = Bowl3D(self.plot, self.staging.bowl, _STAGE, self.section.labels)
        self.set_out()
        self.build_the_surface()
        self.roll_down()

    def line_at(self, u: float, v: float) -> Line:
        return self.staging.bowl.line(u, v)

    def visit(self, *places: tuple[float, float]) -> Tween[Line]:
        return self.plot.line.through(*(self.line_at(*place) for place in places))

    def set_out(self) -> None:
        plot, bowl = self.plot, self.bowl
        squares = Squares(plot)
        with self.beat("a-poor-line"):
            self.play(
                plot.show(self.framing.beside(self.staging.bowl)), self.visit(_START), run_time=1.6
            )
            self.play(enter(Stalks(plot), squares), run_time=0.5)
            shrink = shrink_to_fit(plot, plot.rss(), 3.2)
            total = TotalSquare(squares, (PANEL.centre[0], -1.3), shrink, centred=True)
            notes = [self.text("rescaled", -2.3, SMALL, "quiet")] if shrink < 1 else []
            figure = total.figure()
            self.play(
                total.pour(), enter(self.score(), figure, *notes, during=(0.7, 1)), run_time=1.8
            )

        self.level = Probe(plot, self.fit.x_mean, "intercept")
        bowl.angles.set(_FROM_ABOVE)
        with self.beat("two-controls"):
            self.play(leave(total, figure, *notes), run_time=0.4)
            self.play(enter(bowl.floor, *self.readouts()), run_time=1.8)
            self.play(self.level.grow(), run_time=3)

        with self.beat("why-level"):
            bowl.lift.set(0.0)
            self.play(bowl.shadow.grow(), bowl.ball.grow(), run_time=0.8)
            self.play(self.visit((0.6, 0.56), (0.6, -0.5), _START), run_time=5.2)

        with self.beat("height"):
            rising = bowl.axis.risen.along(steady).adding(bowl.axis).during(0.5, 1)
            self.play(bowl.angles.to(USUAL), rising, run_time=1.8)
            self.play(bowl.lift.to(1.0), run_time=1.6)

    def readouts(self) -> list[Readout]:
        """The slope, the level if there is room, and the intercept."""
        rounding, surface = self.rounding, self.staging.bowl
        parts: list[tuple[str, Role, Callable[[Line], Figure]]] = [
            ("slope", "slope", lambda line: rounding.slope(line.slope)),
            ("level", "intercept", lambda line: rounding.miss(line.level)),
            ("intercept", "intercept", lambda line: rounding.intercept(line.intercept)),
        ]
        extremes = [surface.line(u, v) for u in (-0.997, 0.997) for v in (-0.997, 0.997)]
        entries = [
            Entry(self.label(name), role, partial(self.of_line, figure), [*map(figure, extremes)])
            for name, role, figure in parts
        ]
        return (
            readout_row(entries, 2.68)
            or readout_row(entries[::2], 2.68)
            or readout_row(entries[2:], 2.68)
        )

    def of_line(self, figure: Callable[[Line], Figure]) -> Figure:
        return figure(self.plot.line())

    def build_the_surface(self) -> None:
        plot, bowl = self.plot, self.bowl
        curves: list[Mark] = []
        for axis, name in enumerate(("sweep-slope", "sweep-level")):
            places = slice_through(axis, _START[1 - axis])[:: 1 - 2 * axis]
            first, last = (self.line_at(*place) for place in places[[0, -1]])
            curves.append(curve := bowl.path(places, CONTROLS[axis]))
            with self.beat(name):
                self.play(plot.line.to(first), run_time=0.7)
                self.play(plot.line.to(last), curve.grow(), run_time=3.2)
                self.play(self.visit(_START), run_time=1.1)

        ribs = bowl.ribs(_START)
        with self.beat("surface"):
            self.play(ribs.grow(), leave(*self.level.marks), run_time=2)
            self.play(
                bowl.skin.risen.along(steady).adding(bowl.skin),
                leave(ribs, *curves, during=(0.4, 1)),
                run_time=2.2,
            )

        with self.beat("orbit"):
            self.play(bowl.angles.through(Angles(8, 10), Angles(54, 50)), run_time=5)

    def roll_down(self) -> None:
        plot, bowl = self.plot, self.bowl
        radius, bearing = math.hypot(*_START), math.atan2(_START[1], _START[0])

        def circling(t: float) -> Line:
            return self.line_at(
                radius * math.cos(bearing + math.tau * t), radius * math.sin(bearing + math.tau * t)
            )

        turns = bearing + np.linspace(0, math.tau, 97)
        lap = bowl.path(radius * points(np.cos(turns), np.sin(turns)), "line", 2.5)
        with self.beat("contours"):
            self.play(bowl.angles.to(Angles(USUAL.azimuth, 27)), bowl.contours().grow(), run_time=2)
            self.play(plot.line.along(circling), lap.grow(), run_time=4)

        # The distance from the bottom only ever shrinks, so the score only ever falls.
        time = np.linspace(0, 1, 241)
        swirl = bearing + 1.5 * math.pi * time**1.6
        spiral = radius * (1 - time)[:, None] * points(np.cos(swirl), np.sin(swirl))
        trail = bowl.path(spiral, "line", 3)

        def rolling(t: float) -> Line:
            u, v = (float(np.interp(t, time, axis)) for axis in spiral.T)
            return self.line_at(u, v) if t < 1 else self.staging.best

        with self.beat("roll"):
            self.play(leave(lap), run_time=0.4)
            self.play(plot.line.along(rolling), trail.grow(), run_time=5.5)

        bottom = ring(lambda: as_point(bowl.view().project(*bowl.ball_place())), radius=0.27)
        with self.beat("minimum"):
            self.play(bottom.grow(), run_time=1)
            self.play(bowl.angles.to(Angles(0, 0)), leave(trail), run_time=3)

        with self.beat("worse-all-round"):
            nudges = [self.line_at(*place) for place in ((0.45, 0), (0, 0.45), (-0.35, -0.35))]
            stops = [line for nudge in nudges for line in (nudge, self.staging.best)]
            self.play(leave(bottom), bowl.angles.to(USUAL), run_time=1)
            self.play(plot.line.through(*stops), run_time=4.2)

        with self.beat("least-squares"):
            name = self.callout("least-squares", plot.on_line(self.staging.x_span.at(0.7)), "line")
            self.play(enter(bottom), name.write(), run_time=1.6)
