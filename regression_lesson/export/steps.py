"""The film as a lecturer clicks through it: what each step plays, and the files it is kept in."""

import math
import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from regression_lesson.film import Film
from regression_lesson.manifest import BeatEntry, SectionEntry

CLIPS = "clips"
SHORT_HOLD_SECONDS = 0.5
_LONGEST_SLUG = 40


@dataclass(frozen=True)
class Step:
    """File names are relative to the output folder, in ASCII, with forward slashes."""

    film: Film
    section: SectionEntry
    title: str
    beats: tuple[BeatEntry, ...]
    stem: str

    @property
    def moves(self) -> bool:
        return any(beat.motion_frames for beat in self.beats)

    @property
    def notes(self) -> str:
        return "\n".join(beat.words for beat in self.beats)

    @property
    def shows(self) -> str:
        return " ".join(beat.shows for beat in self.beats)

    @property
    def still(self) -> str:
        return f"{self.stem}.png"

    @cached_property
    def clip(self) -> str:
        """Named by its content too: manim-slides keeps an old file that has the same name."""
        checksum = 0
        for beat in self.silent_beats:
            for packet, _ in self.film.footage.packets(beat.id, beat.frames):
                checksum = zlib.crc32(packet, checksum)
        return f"{self.stem}-{checksum:08x}.mp4"

    @cached_property
    def silent_beats(self) -> tuple[BeatEntry, ...]:
        """A hold between two motions leaves time to say its words. All others are short."""
        short = max(2, math.ceil(SHORT_HOLD_SECONDS * self.film.manifest.fps))
        moving = [beat for beat in self.beats if beat.motion_frames]
        lengths = [
            beat.frames if beat in moving[:-1] else beat.motion_frames + short
            for beat in self.beats
        ]
        starts = accumulate(lengths, initial=self.beats[0].start)
        return tuple(
            beat.model_copy(update={"start": start, "frames": frames, "cues": ()})
            for beat, start, frames in zip(self.beats, starts, lengths, strict=False)
        )


def list_steps(film: Film) -> list[Step]:
    return [
        Step(
            film,
            section,
            step.title,
            step.beats,
            stem=f"{section_stem(film, section)}-{number:02}-{_slug(step.title)}".rstrip("-"),
        )
        for section in film.manifest.sections
        for number, step in enumerate(section.steps, 1)
    ]


def section_stem(film: Film, section: SectionEntry) -> str:
    number = [each.id for each in film.manifest.sections].index(section.id) + 1
    return f"{CLIPS}/{number:02}-{_slug(section.id)}"


def _slug(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode("ascii")
    return "-".join(re.findall("[a-z0-9]+", letters.lower()))[:_LONGEST_SLUG]
