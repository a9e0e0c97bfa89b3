"""Lays words and motion side by side, in whole frames."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from regression_core.errors import InputError
from regression_lesson.captions import LONGEST_SECONDS, SHORTEST_SECONDS
from regression_lesson.film import Film
from regression_lesson.manifest import BeatEntry, Cue, Manifest, SectionEntry, StepEntry
from regression_lesson.render.footage import Footage
from regression_lesson.speech.narration import Narration, Passage
from regression_lesson.speech.take import Take, read_take
from scenes.script.lesson import Beat, Lesson, Section
from scenes.script.notation import plain_letters
from scenes.script.pacing import hold_frames, reading_seconds

SENTENCE_PAUSE_SECONDS = 0.4
CLAUSE_PAUSE_SECONDS = 0.18
# How far from its estimated time a caption may move, to start with a phrase of a recording.
_SNAP_SECONDS = 1.5


class _Timing(NamedTuple):
    caption_frames: list[int]  # from the passage's start
    word_seconds: float
    pause_seconds: float


def make_film(lesson: Lesson, footage: Footage, narration: Narration) -> Film:
    """Call this once the narration's jobs have run."""
    timeline = _Timeline(footage, narration, lesson.settings.voice.pace)
    manifest = Manifest(
        title=plain_letters(lesson.title),
        width=footage.video.width,
        height=footage.video.height,
        fps=footage.video.fps,
        voice=narration.voice,
        sections=tuple(timeline.add_section(section) for section in lesson.sections),
    )
    return Film(lesson, manifest, footage, timeline.takes)


@dataclass
class _Timeline:
    footage: Footage
    narration: Narration
    pace: float
    frame: int = 0
    takes: dict[int, Take] = field(default_factory=dict)

    def add_section(self, section: Section) -> SectionEntry:
        steps: list[tuple[str, list[BeatEntry]]] = []
        for beat in section.beats:
            if beat.step or not steps:
                steps.append((plain_letters(beat.step or section.title), []))
            steps[-1][1].append(self._add_beat(beat))
        return SectionEntry(
            id=section.id,
            title=plain_letters(section.title),
            steps=tuple(StepEntry(title=title, beats=tuple(beats)) for title, beats in steps),
        )

    def _add_beat(self, beat: Beat) -> BeatEntry:
        fps, start = self.footage.video.fps, self.frame
        passages = self.narration.passages[beat.id]
        starts: list[int] = []
        cursor, word_seconds = start, 0.0
        for passage in passages:
            if passage.file is None:
                offsets, seconds, pause = self._read(passage)
            else:
                self.takes[cursor] = take = _load(passage.file)
                offsets, seconds, pause = self._listen(passage, take)
            starts += [cursor + offset for offset in offsets]
            word_seconds = (cursor - start) / fps + seconds
            cursor = max(cursor + math.ceil((seconds + pause) * fps), starts[-1] + self._shortest)
        motion = self.footage.motion_frames(beat.id)
        self.frame += motion + hold_frames(beat, word_seconds, motion, fps)
        if starts:
            self.frame = max(self.frame, starts[-1] + self._shortest)
        captions = [caption for passage in passages for caption in passage.captions]
        return BeatEntry(
            id=beat.id,
            words=plain_letters(beat.words),
            shows=plain_letters(beat.shows),
            start=start,
            motion_frames=motion,
            frames=self.frame - start,
            cues=tuple(
                Cue(start=on, end=min(off, on + LONGEST_SECONDS * fps), text=plain_letters(text))
                for text, on, off in zip(captions, starts, [*starts[1:], self.frame], strict=False)
            ),
        )

    def _read(self, passage: Passage) -> _Timing:
        fps, shortest = self.footage.video.fps, self._shortest / self.footage.video.fps
        *earlier, last = passage.captions
        seconds = [max(self._reading_seconds(f"{each} "), shortest) for each in earlier]
        starts = [0, *accumulate(seconds)]
        offsets = self._spaced(round(start * fps) for start in starts)
        return _Timing(offsets, starts[-1] + self._reading_seconds(last), 0)

    def _listen(self, passage: Passage, take: Take) -> _Timing:
        """A recording spans captions: each starts with the phrase nearest its share of words."""
        fps, last = self.footage.video.fps, passage.captions[-1]
        starts = [0.0]
        for share in passage.shares:
            estimate = take.seconds * share
            near = [time for time in take.phrases if abs(time - estimate) <= _SNAP_SECONDS]
            near = [time for time in near if time > starts[-1]]
            starts.append(min(near, key=lambda time: abs(time - estimate), default=estimate))
        offsets = self._spaced(round(start * fps) for start in starts)
        full_stop = last.rstrip("\"'”’)").endswith((".", "?", "!", ":", ";"))
        pause = (SENTENCE_PAUSE_SECONDS if full_stop else CLAUSE_PAUSE_SECONDS) / self.pace
        # A caption that is said faster than it can be read gets a longer pause.
        read_by = offsets[-1] / fps + self._reading_seconds(last)
        return _Timing(offsets, max(take.seconds, read_by - pause), pause)

    def _spaced(self, frames: Iterable[int]) -> list[int]:
        return list(accumulate(frames, lambda last, next_: max(next_, last + self._shortest)))

    def _reading_seconds(self, caption: str) -> float:
        return reading_seconds(caption) / self.pace

    @property
    def _shortest(self) -> int:
        return math.ceil(SHORTEST_SECONDS * self.footage.video.fps)


def _load(file: Path) -> Take:
    if take := read_take(file):
        return take
    raise InputError(f"{file} was removed or damaged while rendering. Render again to remake it.")
