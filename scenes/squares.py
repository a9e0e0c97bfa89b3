"""Each stalk becomes a square, and the squares pour into one score."""

from regression_core.display import show
from scenes.kit.frame import BODY, LARGE, PANEL, SMALL, Box, Point
from scenes.kit.guides import frame_around
from scenes.kit.lettering import figure_width
from scenes.kit.mark import dim, enter, leave, undim
from scenes.kit.misses import Squares as ResidualSquares
from scenes.kit.misses import Stalks
from scenes.kit.plot import Dots, stalk_tips, turn
from scenes.kit.scene import LessonScene
from scenes.kit.table import Column
from scenes.kit.text import Text
from scenes.kit.tiles import Tiles
from scenes.kit.total import TotalSquare, shrink_to_fit

# Each line that is tried leaves its total standing in one of these places.
_PLACES = [(PANEL.centre[0] + across, -1.4) for across in (-2.15, 0, 2.15)]
_FIRST_SIDE, _ROOM = 2.4, 2.0


class Squares(LessonScene):
    section_id = "squares"

    def construct(self) -> None:
        self.square_the_misses()
        self.double_a_miss()
        self.total_them()

    def square_the_misses(self) -> None:
        plot, staging = self.plot, self.staging
        stalks, squares = Stalks(plot, grown=0), ResidualSquares(plot, made=0)
        misses = [self.working.residual(row, staging.working).result for row in staging.listed]
        table = self.table(
            [
                Column(self.label("miss-column"), [miss.signed for miss in misses]),
                Column(self.label("square-column"), [self.working.cost(m) for m in misses], "miss"),
            ],
            top=1.5,
        )
        window = self.framing.holding(staging.working, staging.tilted, staging.raised)
        tips = stalk_tips(plot)
        with self.beat("stalks"):
            self.play(turn(plot, staging.working), plot.show(window), run_time=0.8)
            self.play(
                stalks.grow(), table.fill(0), self.back_to_all_dots(), enter(*tips), run_time=1.8
            )

        chosen = [row == staging.worked for row in staging.listed]
        with self.beat("one-square"):
            one = Stalks(plot, [staging.worked]), Dots(plot, [staging.worked])
            self.play(
                plot.show(staging.close_up),
                dim(stalks, plot.dots, *tips),
                enter(*one),
                table.stress(chosen),
                run_time=1.3,
            )
            self.play(squares.only(squares.unfolded, staging.worked), run_time=1.6)
            self.play(squares.only(squares.full, staging.worked), run_time=1)
            area = self.callout("one", squares.outer_edge(staging.worked), "miss")
            # If there is no clear place for the label, the table says the same.
            writing = [area.write()] if area.is_clear and not staging.crowded else []
            self.play(writing, table.fill_row(chosen.index(True), 1), run_time=0.7)

        with self.beat("every-square"):
            self.play(
                leave(area, *one, during=(0, 0.3)),
                undim(stalks, *tips),
                self.back_to_all_dots(),
                plot.show(window),
                table.stress(),
                run_time=1.2,
            )
            self.play(
                squares.unfold().during(0, 0.75),
                squares.fill().during(0.35, 1),
                table.fill(1),
                run_time=2.8,
            )
        self.squares, self.costs = squares, table

    def double_a_miss(self) -> None:
        tiles = Tiles(2, self.section.labels)
        with self.beat("double"):
            self.play(leave(self.costs), run_time=0.4)
            self.play(enter(tiles, tiles.small_label), run_time=1.2)
            self.play(tiles.enlarge(), run_time=2.6)

        with self.beat("four-tiles"):
            self.play(tiles.tile(), run_time=3.3)
        self.tiles = tiles

    def total_them(self) -> None:
        plot, staging = self.plot, self.staging
        largest = max(map(self.fit.rss_of, (staging.working, staging.tilted, staging.raised)))
        shrink = shrink_to_fit(plot, largest, _ROOM)
        # Alone, the first total can keep more of the plot's scale than when others join it.
        alone = shrink_to_fit(plot, plot.rss(), _FIRST_SIDE)
        first = TotalSquare(self.squares, (0, 0), alone, centred=True)
        first.place.set((PANEL.centre[0], -0.5 - first.side / 2))
        note = self.text("rescaled", -2.85, SMALL, "quiet")
        note.opacity.set(0.0)
        terms = self.text("poured", 1.9, LARGE)
        with self.beat("pour"):
            self.play(leave(*self.tiles.marks), run_time=0.4)
            self.play(first.pour(), terms.write().during(0.3, 1), run_time=3)
            self.play(enter(first.figure()), enter(note) if alone < 1 else [], run_time=0.5)

        formula = self.text("formula", 1.9, LARGE)
        with self.beat("name"):
            words = self.text("name", 0, role="quiet").under(formula, 0.15)
            self.play(leave(terms, during=(0, 0.3)), words.write().during(0.2, 1), run_time=1.8)
            self.play(formula.write(), enter(self.score()), run_time=1.4)

        first.freeze()
        first_name, tilted_name, lifted_name = map(
            self.name_total, ("first-line", "tilted", "lifted"), _PLACES
        )
        for name, line, place, names in (
            ("tilt", staging.tilted, _PLACES[1], [tilted_name, first_name]),
            ("raise", staging.raised, _PLACES[2], [lifted_name]),
        ):
            total = TotalSquare(self.squares, place, shrink, centred=True)
            with self.beat(name):
                aside = first.place.to(_PLACES[0]), first.shrink.to(shrink)
                self.play(
                    turn(plot, staging.working),
                    aside,
                    note.opacity.to(float(shrink < 1)).adding(note),
                    run_time=0.8,
                )
                self.play(enter(total, total.figure(), *names), run_time=0.3)
                self.play(turn(plot, line), run_time=1.8)
            total.freeze()

        with self.beat("smaller-is-better"):
            self.play(turn(plot, staging.working), run_time=1.8)
            if staging.working != staging.best:
                first.area.follow(plot.rss)
                self.play(
                    turn(plot, staging.best),
                    leave(first_name, during=(0, 0.4)),
                    enter(self.name_total("best-line", _PLACES[0]), during=(0.6, 1)),
                    run_time=1.5,
                )
            x, y = _PLACES[0]
            half = max(first.side, 1.4, min(1.8, figure_width(show(self.fit.rss).marked, BODY))) / 2
            self.play(
                frame_around(Box(x - half, y - 0.92, x + half, y + first.side)).grow(), run_time=0.8
            )

    def name_total(self, name: str, place: Point) -> Text:
        return Text(self.label(name), (place[0], place[1] - 0.87), SMALL)
