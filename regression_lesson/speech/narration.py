"""Which takes a lesson needs, and the jobs that make those not yet in the cache."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from regression_lesson.captions import split_captions
from scenes.script.lesson import Lesson


@dataclass(frozen=True)
class Passage:
    """Captions, and the file of the take that speaks them, if any."""

    captions: tuple[str, ...]
    file: Path | None = None


@dataclass(frozen=True)
class Narration:
    voice: str | None
    passages: Mapping[str, tuple[Passage, ...]]  # by beat id
    jobs: tuple[Callable[[], None], ...] = ()

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(each.file for beat in self.passages.values() for each in beat if each.file)


def plan_narration(lesson: Lesson, folder: Path, notify: Callable[[str], None]) -> Narration:
    return Narration(
        None,
        {b.id: tuple(Passage((c,)) for c in split_captions(b.words)) for b in lesson.beats},
    )
