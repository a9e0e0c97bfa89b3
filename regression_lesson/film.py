"""What every exporter is given."""

from collections.abc import Mapping
from dataclasses import dataclass

from regression_lesson.manifest import Manifest
from regression_lesson.render.footage import Footage
from regression_lesson.speech.take import Take
from scenes.script.lesson import Lesson


@dataclass(frozen=True)
class Film:
    lesson: Lesson
    manifest: Manifest
    footage: Footage
    soundtrack: Mapping[int, Take]  # the narration, by the frame on which each take starts
