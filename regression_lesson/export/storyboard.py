"""`storyboard.html`: a page for checking a lesson before rendering it."""

from collections.abc import Sequence
from pathlib import Path

from regression_lesson.export.templates import fill
from regression_lesson.render.layout import Fault
from scenes.kit.theme import THEMES
from scenes.script.lesson import Beat, Lesson
from scenes.script.notation import plain_letters

PAGE = "storyboard.html"
FRAMES = "storyboard"


def frame_file(beat: Beat) -> str:
    return f"{FRAMES}/{beat.id}.png"


def export(lesson: Lesson, faults: Sequence[Fault], folder: Path) -> None:
    template, theme = Path(__file__).with_name(PAGE), THEMES[lesson.settings.theme]
    page = fill(template, lesson=lesson, faults=faults, theme=theme, frame_file=frame_file)
    (folder / PAGE).write_text(plain_letters(page), encoding="utf-8")
