"""What every exporter is given."""

from dataclasses import dataclass
from pathlib import Path

from regression_lesson.manifest import Manifest
from regression_lesson.render.footage import Footage
from scenes.script.lesson import Lesson


@dataclass(frozen=True)
class Film:
    lesson: Lesson
    manifest: Manifest
    footage: Footage
    soundtrack: Path | None  # the whole narration, encoded once
