"""The base of every section's scene: the home plot, the title, and beats."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from manim import FadeOut, config

from regression_core.display import show
from regression_core.working import Working
from scenes.kit.callout import Callout
from scenes.kit.frame import BODY, LARGE, NOTE_BASELINE, PANEL, PLOT, SMALL, TITLE_AT, Point
from scenes.kit.lettering import figure_width
from scenes.kit.manim_internals import MarkScene
from scenes.kit.mark import Mark, dim, enter, leave
from scenes.kit.plot import Plot, turn
from scenes.kit.readouts import Readout
from scenes.kit.table import Column, Table
from scenes.kit.text import Text, fitting_size
from scenes.kit.theme import THEMES, Role
from scenes.kit.values import Tween
from scenes.script.contents import script_file
from scenes.script.lesson import Beat, Lesson, Opening
from scenes.script.notation import plain_letters
from scenes.script.pacing import hold_frames, reading_seconds
from scenes.script.source import load_source
from scenes.script.writer import write_sections


class LessonScene(MarkScene):
    """Under the `manim` program, the data or lesson file comes from `REGRESSION_LESSON`."""

    section_id: ClassVar[str]
    title_waits: ClassVar[bool] = False  # for the scene to bring in, not with the first play
    draws_misses: ClassVar[bool] = True  # and so must say if only some rows get one
    script: ClassVar[Path | None] = None  # for a section that is not one of the lesson's

    def __init__(
        self,
        lesson: Lesson | None = None,
        on_beat: Callable[[Beat], None] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if lesson is None:
            source = os.environ.get("REGRESSION_LESSON")
            settings, dataset = load_source(Path(source) if source else None)
            lesson = write_sections(
                settings, dataset, [self.script or script_file(self.section_id)]
            )
        self.section = lesson.section(self.section_id)
        self.staging, self.fit = lesson.staging, lesson.staging.fit
        self.rounding, self.framing = lesson.staging.rounding, lesson.staging.framing
        self.working = Working(lesson.staging)
        self.theme = THEMES[lesson.settings.theme]
        self._on_beat = on_beat or self._hold
        self._beats_left = list(self.section.beats)

    def setup(self) -> None:
        self.paint_background()
        self.plot = self.new_plot()
        self.title = Text(self.label("title"), TITLE_AT, LARGE, align="left")
        self.sample_notes: list[Text] = []
        if self.staging.sampled:
            self.sample_notes = [self.note("some-dots")]
        elif self.staging.crowded and self.draws_misses:
            self.sample_notes = [self.note("some-misses")]
        opening = self.section.opens_on
        self.add(*self._handed_on(opening))
        arriving = [mark for mark in self.home_marks(opening) if mark not in self.marks()]
        if not self.title_waits:
            arriving.append(self.title)
        self._entrances = enter(*arriving, during=(0, 0.5))

    def tear_down(self) -> None:
        if self._beats_left:
            raise RuntimeError(f"The script's beat {self._beats_left[0].id} was never played")

    def new_plot(self) -> Plot:
        """The lesson's data and best line, in the place they have in every section."""
        staging = self.staging
        names = self.label("x-axis"), self.label("y-axis")
        calendar = staging.data.x_variable.calendar
        tall = self.framing.home.y.padded(1)
        left_out = self.framing.holding(staging.best, *staging.lines_without.values())
        also = [tall, self.framing.far.y, staging.close_up.y, left_out.y]
        return Plot(staging.cloud, self.framing.home, names, staging.best, PLOT, calendar, also)

    def home_marks(self, opening: Opening) -> list[Mark]:
        if opening == "nothing":
            return []
        line = [self.plot.trace] if opening == "line" else []
        return [*self.plot.backdrop, self.plot.dots, *self.sample_notes, *line]

    def _handed_on(self, opening: Opening) -> list[Mark]:
        """The home marks that stay on screen from one section to the next."""
        own = [] if self.staging.sampled else self.sample_notes
        return [mark for mark in self.home_marks(opening) if mark not in own]

    def back_to_all_dots(self) -> list[Tween[float]]:
        """Undim the dots. A crowd stays faint behind those of its dots that get a stalk."""
        return dim(self.plot.dots, to=0.35 if self.staging.crowded else 1.0)

    def step_back_dots(self) -> Tween[float]:
        """Dim the dots as a play begins, if so many would hide a small drawing among them."""
        return self.plot.dots.opacity.to(1.0 if self.staging.few else 0.4).during(0, 0.3)

    def has(self, beat: str) -> bool:
        """Whether the script has this beat for the data in hand."""
        return any(each.name == beat for each in self.section.beats)

    @contextmanager
    def beat(self, name: str) -> Iterator[None]:
        """The plays inside are the beat's motion; its hold follows."""
        if not self._beats_left or self._beats_left[0].name != name:
            raise RuntimeError(f"{self.section_id}.{name} is not the script's next beat")
        self._beat_began = self.time
        yield
        self.update_mobjects(0)
        self.remove(*(mark for mark in self.marks() if not mark.opacity()))
        self._on_beat(self._beats_left.pop(0))

    def play(self, *animations: Any, **kwargs: Any) -> None:
        entrances, self._entrances = self._entrances, []
        super().play(*animations, *entrances, **kwargs)

    def hand_over(self) -> None:
        """Leave on screen exactly what the next section opens on."""
        plot, staging = self.plot, self.staging
        home, present = self._handed_on(self.section.leads_to), self.marks()
        others = [FadeOut(mobject) for mobject in self.mobjects if not isinstance(mobject, Mark)]
        self.play(leave(*(mark for mark in present if mark not in home)), others, run_time=0.4)
        moves: list[Tween[Any]] = [
            mark.opacity.to(1.0) if mark in present else mark.enter()
            for mark in home
            if mark not in present or mark.opacity() < 1
        ]
        views = [plot.x.view_of(self.framing.home.x), plot.y.view_of(self.framing.home.y)]
        if home and [plot.x.view(), plot.y.view()] != views:
            moves += plot.show(self.framing.home)
        if plot.trace in home and plot.line() != staging.best:
            moves.append(turn(plot, staging.best))
        if home and plot.dots.sizes().min() < 1:
            moves.append(plot.dots.sizes.to(np.ones_like(plot.dots.sizes())))
        if plot.trace in home and plot.trace.span():
            moves.append(plot.trace.span.to(self.framing.home.x))
        if home and (cloud := plot.cloud()) is not staging.cloud:
            moves.append(plot.cloud.along(lambda t: cloud.towards(staging.cloud, t)))
        if moves:
            self.play(moves, run_time=0.7)

    def label(self, name: str) -> str:
        return self.section.labels[name]

    def text(self, name: str, baseline: float, size: float = BODY, role: Role = "text") -> Text:
        """A label centred in the panel, in smaller type if it is too long."""
        markup, at = self.label(name), (PANEL.centre[0], baseline)
        return Text(markup, at, fitting_size(markup, PANEL.width, size), role, width=PANEL.width)

    def table(self, columns: Sequence[Column], top: float) -> Table:
        """A table of the staging's listed rows."""
        partial = len(self.staging.listed) < self.fit.n
        return Table(columns, top, self.section.labels, partial)

    def clear_stage(self, keep: Sequence[Mark] = ()) -> None:
        """Fade out everything but the title and `keep`."""
        gone = [mark for mark in self.marks() if mark not in (self.title, *keep)]
        self.play(leave(*gone), run_time=0.5)

    def note(self, name: str) -> Text:
        """A quiet remark above the plot about what is drawn."""
        return Text(self.label(name), (TITLE_AT[0], NOTE_BASELINE), SMALL, "quiet", "left")

    def callout(
        self,
        name: str,
        anchor: Point,
        role: Role = "text",
        size: float = SMALL,
        coming: Sequence[Mark] = (),
    ) -> Callout:
        """A label in the clearest place near `anchor`, given what is on screen or `coming`."""
        marks = [*self.marks(), *coming]
        for mark in coming:
            mark.refresh()
        self.update_mobjects(0)
        return Callout(self.label(name), anchor, size, role, self.plot.box, marks)

    def score(self) -> Readout:
        """The live RSS, at the top right."""
        widest = max(figure_width(f"≈ {show(10 * self.fit.tss / 3)}", LARGE), 1.6)
        at = (PANEL.right - widest, TITLE_AT[1])
        return Readout(self.label("rss"), lambda: show(self.plot.rss()), at, LARGE, "miss")

    def _hold(self, beat: Beat) -> None:
        fps = round(config.frame_rate)
        motion = round((self.time - self._beat_began) * fps)
        hold = hold_frames(beat, reading_seconds(beat.words), motion, fps)
        self.add_subcaption(plain_letters(beat.words), (motion + hold) / fps, -motion / fps)
        # Manim rounds a wait down to whole frames.
        self.wait((hold + 0.5) / fps, frozen_frame=True)
