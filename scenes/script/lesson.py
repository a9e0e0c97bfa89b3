"""A lesson as the script hands it on: sections of beats, already worded for one data set."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from regression_core.dataset import Dataset
from regression_core.staging import Staging
from scenes.script.settings import Settings

Opening = Literal["nothing", "dots", "line"]


@dataclass(frozen=True)
class Beat:
    """A sentence or two, a motion, then a hold."""

    section: str
    name: str
    words: str
    shows: str
    step: str = ""  # the title of the slide step that starts here, if one does
    pause: float = 0.0  # seconds of thinking time after a question
    rest: float = 0.0  # the least seconds for which its last frame stays, however short the words

    @property
    def id(self) -> str:
        return f"{self.section}.{self.name}"


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    beats: tuple[Beat, ...]
    labels: Mapping[str, str]  # on-screen words, as Typst markup
    opens_on: Opening  # what is on screen in its first frame
    leads_to: Opening  # what it leaves on screen for the next section


@dataclass(frozen=True)
class Lesson:
    settings: Settings
    dataset: Dataset
    staging: Staging
    title: str
    sections: tuple[Section, ...]
    left_out: Mapping[str, str]  # sections that these data cannot support, and why

    @property
    def beats(self) -> tuple[Beat, ...]:
        return tuple(beat for section in self.sections for beat in section.beats)

    def section(self, section_id: str) -> Section:
        return next(section for section in self.sections if section.id == section_id)
