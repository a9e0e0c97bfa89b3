"""`manifest.json`: what a rendered lesson holds and when. All times are whole frames."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True)


class Cue(Entry):
    """One caption: plain text, with a newline between its lines."""

    start: int
    end: int
    text: str


class BeatEntry(Entry):
    id: str
    words: str
    shows: str
    start: int
    motion_frames: int
    frames: int
    cues: tuple[Cue, ...]

    @property
    def end(self) -> int:
        return self.start + self.frames


class StepEntry(Entry):
    """What one click of a slide deck plays."""

    title: str
    beats: tuple[BeatEntry, ...]


class SectionEntry(Entry):
    id: str
    title: str
    steps: tuple[StepEntry, ...]

    @property
    def beats(self) -> tuple[BeatEntry, ...]:
        return tuple(beat for step in self.steps for beat in step.beats)

    @property
    def start(self) -> int:
        return self.beats[0].start

    @property
    def end(self) -> int:
        return self.beats[-1].end


class Manifest(Entry):
    format: Literal[1] = 1
    title: str
    width: int
    height: int
    fps: int
    voice: str | None
    sections: tuple[SectionEntry, ...]

    @property
    def beats(self) -> tuple[BeatEntry, ...]:
        return tuple(beat for section in self.sections for beat in section.beats)

    @property
    def frames(self) -> int:
        return sum(beat.frames for beat in self.beats)

    @property
    def cues(self) -> tuple[Cue, ...]:
        return tuple(cue for beat in self.beats for cue in beat.cues)

    def seconds(self, frame: int) -> float:
        return frame / self.fps

    def clock(self, frame: int) -> str:
        """Its time as a player shows it: 1:05, or 1:02:05."""
        minutes, second = divmod(frame // self.fps, 60)
        hours, minute = divmod(minutes, 60)
        return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
