"""The formulas, from the flat floor of the bowl."""

from scenes.kit.bowl.bowl import CONTROLS, Bowl3D, slice_through
from scenes.kit.bowl.view import Angles
from scenes.kit.chain import Chain
from scenes.kit.charts import StackedParabolas
from scenes.kit.frame import PANEL, PLOT, Box
from scenes.kit.guides import frame_around
from scenes.kit.mark import Drawing, Layer, dim, enter, leave
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Ink, circles, filled
from scenes.kit.text import Text
from scenes.kit.values import steady

_STAGE = Box(-6.7, -2.9, PLOT.right + 0.3, 2.8)
_START = (0.62, 0.55)
_MOST_PARABOLAS = 5


class Derivation(LessonScene):
    section_id = "derivation"
    draws_misses = False

    def construct(self) -> None:
        bowl = self.bowl = Bowl3D(self.plot, self.staging.bowl, _STAGE, self.section.labels)
        self.chain = Chain(Box(PANEL.left, PANEL.bottom, PANEL.right, 1.75))
        self.heading = self.text("score", 2.3)
        self.tangents = [bowl.tangent(axis) for axis in (0, 1)]
        with self.beat("flat-floor"):
            self.play(enter(*bowl.marks), run_time=1.2)
            self.play(self.heading.write(), run_time=1.6)
            for tangent in self.tangents:
                self.play(tangent.grow(), run_time=1.2)
        self.find_the_intercept()
        self.find_the_slope()
        self.rule_out_a_hilltop()

    def step(self, name: str, run_time: float = 1.7) -> None:
        line = self.next_line(name)
        self.play(self.chain.add(line, self.heading), run_time=run_time)

    def next_line(self, name: str) -> Text:
        line = self.text(name, 0)
        if scroll := self.chain.make_room(line):
            self.play(scroll, run_time=0.5)
        return line

    def frame_the_result(self) -> None:
        self.result_frame = frame_around(self.chain.last.box)
        self.play(self.result_frame.grow(), run_time=0.7)

    def face(self, axis: int, place: tuple[float, float]) -> Drawing:
        """Turn to look square on at the slice through a place, where heights read true."""
        bowl = self.bowl
        curve = bowl.path(slice_through(axis, place[1 - axis]), CONTROLS[axis], 5, glass=False)
        self.play(
            bowl.angles.to(Angles(90 * axis, 0)),
            self.plot.line.to(self.staging.bowl.line(*place)),
            dim(bowl.skin, to=0.45),
            self.tangents[1 - axis].leave().during(0, 0.3),
            self.tangents[axis].opacity.to(1.0).adding(self.tangents[axis]).during(0.5, 1),
            curve.grow().during(0.5, 1),
            run_time=2.4,
        )
        return curve

    def find_the_intercept(self) -> None:
        surface = self.staging.bowl
        with self.beat("slice"):
            self.slice = self.face(1, _START)
            self.step("by-intercept")
        with self.beat("level-flat"):
            self.play(self.plot.line.to(surface.line(_START[0], 0)), run_time=2)
            self.step("level-flat")
        aside = self.text("misses-cancel", 0).under(self.chain.last)
        with self.beat("misses-cancel"):
            self.play(aside.grow_from(self.chain.last), run_time=1.6)
        with self.beat("split"):
            self.play(leave(aside), run_time=0.3)
            self.step("split")
            self.step("means")
        with self.beat("intercept"):
            self.step("intercept-found", run_time=2.2)
            self.frame_the_result()

    def find_the_slope(self) -> None:
        found, *working = self.chain.clear()
        with self.beat("other-way"):
            gone = leave(*working, self.slice, self.result_frame, during=(0, 0.4))
            self.play(gone, found.at.to((found.at()[0], 1.6)).during(0.4, 1), run_time=1)
            self.chain = Chain(Box(PANEL.left, PANEL.bottom, PANEL.right, 1.15))
            self.slice = self.face(0, (_START[0], 0))
            self.step("by-slope")
        with self.beat("slope-flat"):
            self.play(self.plot.line.to(self.staging.best), run_time=2)
            self.step("slope-flat")
        with self.beat("substitute"):
            self.step("substituted", run_time=2.2)
        with self.beat("separate"):
            self.step("separated", run_time=2.2)
        with self.beat("zeros"):
            zeros = self.next_line("zeros")
            self.play(zeros.under(self.chain.last).write(), run_time=2)
        with self.beat("centre"):
            frame = frame_around(zeros.box, "quiet")
            self.play(frame.grow(), run_time=1.5)
            centred = self.text("centred", 0)
            moves = self.chain.add(centred, self.heading, also_from=zeros)
            self.play(moves, leave(zeros, frame, during=(0, 0.3)), run_time=3)
        with self.beat("slope"):
            self.step("slope-found", run_time=2.2)
            self.frame_the_result()

    def rule_out_a_hilltop(self) -> None:
        staging, names = self.staging, (self.label("level-axis"), self.label("squared-miss"))
        pile = StackedParabolas(
            staging.cloud, staging.bowl, staging.bundles(_MOST_PARABOLAS), names
        )
        result, *working = self.chain.clear()
        with self.beat("hilltop"):
            bowl = *self.bowl.marks, self.slice, *self.tangents
            gone = leave(*bowl, *working, self.result_frame, during=(0, 0.4))
            self.play(gone, result.at.to((result.at()[0], 0.3)).during(0.4, 1), run_time=1)
            self.play(enter(*pile.chart.backdrop), pile.hilltop.grow(), run_time=1.5)

        with self.beat("parabolas"):
            self.play(leave(pile.hilltop), enter(self.note("each")), run_time=0.5)
            self.play(pile.curves.grow().paced(steady), run_time=2.6)

        bottom = pile.chart.point(self.fit.y_mean, self.fit.rss)
        ball = Drawing(lambda t: [filled(circles(bottom, 0.125 * t), Ink("line"))], Layer.DOTS)
        with self.beat("stack"):
            self.play(pile.stacked.to(1.0).paced(steady), run_time=3.5)
            self.play(ball.grow(), run_time=0.5)

        with self.beat("needs-spread"):
            self.play(dim(pile.curves, ball), run_time=1)
            self.play(self.text("needs-spread", -1.5).grow_from(result), run_time=2.5)
