"""`storyboard.html`: a page for checking a lesson before rendering it."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from regression_lesson.render.layout import Fault
from scenes.kit.theme import THEMES
from scenes.script.lesson import Beat, Lesson
from scenes.script.notation import plain_letters

PAGE = "storyboard.html"
FRAMES = "storyboard"


def frame_file(beat: Beat) -> str:
    return f"{FRAMES}/{beat.id}.png"


def export(lesson: Lesson, faults: Sequence[Fault], folder: Path) -> None:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    page = templates.get_template(PAGE).render(
        lesson=lesson, faults=faults, theme=THEMES[lesson.settings.theme], frame_file=frame_file
    )
    (folder / PAGE).write_text(plain_letters(page), encoding="utf-8")
