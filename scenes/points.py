"""Each row of the table becomes a dot."""

from dataclasses import replace

import numpy as np

from regression_core.dataset import Floats
from regression_core.spans import Window
from scenes.kit.frame import BODY, HEADLINE, LARGE, PANEL, SMALL, Box
from scenes.kit.guides import link, up_and_across
from scenes.kit.mark import enter, leave
from scenes.kit.plot import Plot
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import lerp
from scenes.kit.table import Column
from scenes.kit.text import Text, balanced_width, fitting_size
from scenes.kit.turnover import Turnover
from scenes.kit.values import left_to_right, steady

_TEASER = Box(-3.0, -2.7, 3.0, -0.1)


class Points(LessonScene):
    section_id = "points"
    title_waits = True
    draws_misses = False

    def construct(self) -> None:
        self.ask()
        self.plot_the_table()
        self.swap_and_back()

        with self.beat("trend"):
            x = self.staging.cloud.x
            swell = self.plot.dots.sizes.along(
                lambda t: 1 + 0.7 * np.sin(np.pi * left_to_right(t, x, 0.3)).round(9)
            )
            self.play(swell.paced(steady), run_time=2.5)

    def ask(self) -> None:
        title = self.label("lesson-title")
        size = max(LARGE, fitting_size(title, 25, HEADLINE))
        question = Text(title, (0, 1.6), size, width=balanced_width(title, 12.5, size))
        question.nudged(0, max(0.0, 1.3 - question.box.bottom))
        subtitle = Text(self.label("subtitle"), (0, 0), BODY, "quiet").under(question, 0.4)
        teaser = Plot(self.staging.cloud, self.framing.home, None, self.staging.best, _TEASER)
        with self.beat("question"):
            self.play(
                question.write().during(0, 0.6),
                enter(subtitle, during=(0.5, 0.9)),
                teaser.dots.pop().during(0.3, 1),
                run_time=2.5,
            )
        self.opening = question, subtitle, teaser.dots

    def plot_the_table(self) -> None:
        plot, staging, dots = self.plot, self.staging, self.plot.dots
        cloud, listed = staging.cloud, staging.listed
        table = self.table(
            [
                Column(self.label("x-column"), [self.rounding.x(x) for x in cloud.x[listed]]),
                Column(self.label("y-column"), [self.rounding.y(y) for y in cloud.y[listed]]),
            ],
            top=1.3,
        )
        with self.beat("table"):
            self.play(leave(*self.opening), run_time=0.5)
            table.offset.set(-PANEL.centre[0])
            self.play(self.title.write(), table.fill(0), table.fill(1), run_time=1.5)

        self.role_places = [(table.right_edge(column), table.top + 0.3) for column in (0, 1)]
        roles = self.role_labels(("input", "outcome"))
        across, up = (
            link(plot.box.at(0, 0), plot.box.at(*end), "data", 4, arrow=True)
            for end in ((1, 0), (0, 1))
        )
        with self.beat("input"):
            self.play(table.offset.to(0.0), run_time=1)
            self.play(enter(plot.axes, plot.names[0], roles[0]), run_time=1.2)
            self.play(across.grow(), run_time=1.2)

        with self.beat("outcome"):
            self.play(leave(across), enter(plot.names[1], roles[1]), run_time=1.2)
            self.play(up.grow(), run_time=1.4)

        starts = np.tile(table.row_start(len(listed)), (len(cloud.x), 1))
        starts[listed] = [table.row_start(row) for row in range(len(listed))]
        first = np.arange(len(cloud.x)) == staging.introduced
        ends = dots.home()

        def fly(progress: Floats) -> Floats:
            arc = np.outer(np.sin(np.pi * progress), (0, 0.9))
            return np.asarray(lerp(starts, ends, progress[:, None]) + arc.round(9))

        def rest(fraction: float) -> Floats:
            return np.where(first, 1.0, left_to_right(fraction, cloud.x))

        guide = up_and_across(plot, lambda: plot.dot(staging.introduced), "data")
        dots.clipped = False
        with self.beat("first-dot"):
            dots.sizes.set(first * (enlarged := max(1.0, 0.09 / dots.radius)))
            dots.places.set(starts)
            self.play(table.stress(first[listed].tolist()), enter(dots), leave(up), run_time=1)
            self.play(dots.places.along(lambda t: fly(first * t)), guide.grow(), run_time=3.2)
            reading = self.callout("first", plot.dot(staging.introduced), "data")
            self.play(reading.write(), run_time=0.6)

        with self.beat("every-dot"):
            self.play(
                leave(guide, reading),
                table.stress(),
                dots.sizes.to(dots.sizes() / enlarged),
                run_time=0.5,
            )
            self.play(
                dots.places.along(lambda t: fly(rest(t))).paced(steady),
                dots.sizes.along(lambda t: np.minimum(1, 12 * rest(t))).paced(steady),
                enter(*self.sample_notes),
                run_time=2.5,
            )
        self.roles = roles

    def role_labels(self, names: tuple[str, str]) -> list[Text]:
        pairs = zip(names, self.role_places, strict=True)
        return [Text(self.label(name), at, SMALL, "data", "right") for name, at in pairs]

    def swap_and_back(self) -> None:
        plot, dots, cloud = self.plot, self.plot.dots, self.staging.cloud
        window = self.framing.home
        other = Plot(
            replace(cloud, x=cloud.y, y=cloud.x, fit=cloud.fit.swapped),
            Window(window.y, window.x),
            (self.label("y-axis"), self.label("x-axis")),
            cloud.fit.swapped.baseline,
        )
        swapped = self.role_labels(("outcome", "input"))
        sheet, home = Turnover(plot.box, other.box), dots.home()
        self.add(sheet)
        dots.places.follow(lambda: sheet.carry(home))
        dots.opacity.follow(sheet.facing)
        first, second = [*plot.backdrop, *self.roles], [*other.backdrop, *swapped]
        for name, old, new, turned in (
            ("swap", first, second, 1),
            ("our-choice", second, first, 0),
        ):
            with self.beat(name):
                self.play(
                    leave(*old, during=(0, 0.2)),
                    sheet.turned.to(turned),
                    enter(*new, during=(0.8, 1)),
                    run_time=2.6,
                )
        self.remove(sheet)
        dots.places.follow(dots.home)
        dots.opacity.set(1.0)
