"""Each stalk becomes a square, and the squares pour into one score."""

from regression_core.display import show
from scenes.kit.frame import LARGE, PANEL, SMALL
from scenes.kit.mark import enter, leave
from scenes.kit.misses import Squares as ResidualSquares
from scenes.kit.misses import Stalks
from scenes.kit.plot import turn
from scenes.kit.scene import LessonScene
from scenes.kit.text import Readout, Text
from scenes.kit.tiles import Tiles
from scenes.kit.total import TotalSquare, shrink_to_fit

_TOTAL_CORNER, _TOTAL_ROOM = (PANEL.left + 1.5, -1.95), 3.1


class Squares(LessonScene):
    section_id = "squares"

    def construct(self) -> None:
        self.square_the_misses()
        self.double_a_miss()
        self.total_them()

    def square_the_misses(self) -> None:
        plot, staging = self.plot, self.staging
        stalks = Stalks(plot, grown=0)
        with self.beat("stalks"):
            window = staging.window_for(staging.working, staging.tilted, staging.raised)
            if window != staging.window or staging.working != staging.best:
                self.play(turn(plot, staging.working), plot.show(window), run_time=1)
            self.play(stalks.grow(), run_time=1.8)

        squares = self.squares = ResidualSquares(plot, made=0)
        with self.beat("one-square"):
            self.play(squares.only(squares.unfolded, staging.worked), run_time=1.8)
            self.play(squares.only(squares.full, staging.worked), run_time=1)
            area = self.callout("one", squares.outer_edge(staging.worked), "miss")
            self.play(area.write(), run_time=0.7)

        with self.beat("every-square"):
            self.play(
                leave(area, during=(0, 0.2)),
                squares.unfold().during(0, 0.75),
                squares.fill().during(0.35, 1),
                run_time=3,
            )

    def double_a_miss(self) -> None:
        tiles = Tiles(2, self.label("small"), self.label("large"))
        with self.beat("double"):
            self.play(enter(tiles, tiles.small_label), run_time=1.2)
            self.play(tiles.stretched.to(1.0), run_time=2.6)

        with self.beat("four-tiles"):
            self.play(tiles.tile(), run_time=2.6)
            self.play(tiles.large_label.write(), run_time=0.7)
        self.tiles = tiles

    def total_them(self) -> None:
        plot, staging = self.plot, self.staging
        trials = {"tilt": staging.tilted, "raise": staging.raised}
        shrink = shrink_to_fit(plot, max(map(self.fit.rss_of, trials.values())), _TOTAL_ROOM)
        total = TotalSquare(self.squares, _TOTAL_CORNER, shrink)
        left, bottom = _TOTAL_CORNER
        score = Readout(
            self.label("rss"), lambda: show(plot.rss()), (left + 1.1, bottom - 0.55), LARGE, "miss"
        )
        notes = [Text(self.label("smaller"), (left, bottom - 0.95), SMALL, "quiet", "left")]
        with self.beat("pour"):
            self.play(leave(*self.tiles.marks), run_time=0.4)
            self.play(total.pour(), run_time=3)
            self.play(enter(score, *notes[: shrink < 1]), run_time=0.5)

        formula = self.text("formula", 2.05, LARGE)
        with self.beat("name"):
            self.play(
                self.text("name", 0, SMALL, "quiet").under(formula, 0.1).write(), run_time=1.4
            )
            self.play(formula.write(), run_time=1.4)

        record = total.outline_now()
        with self.beat("tilt"):
            self.add(record)
            self.play(turn(plot, staging.tilted), run_time=3)

        with self.beat("raise"):
            self.play(turn(plot, staging.working), run_time=1.4)
            self.play(turn(plot, staging.raised), run_time=2)

        with self.beat("smaller-is-better"):
            self.play(turn(plot, staging.best), leave(record, during=(0.8, 1)), run_time=2.5)
