"""`slides/lesson.json`: the step clips as a presentation for manim-slides."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from regression_lesson.export.steps import Step
from regression_lesson.film import Film
from scenes.kit.theme import THEMES

_WORD_JOINER = "\u2060"


def write_slide_file(film: Film, steps: Sequence[Step], folder: Path) -> None:
    presentation = {
        "slides": [
            {"file": step.clip, "rev_file": step.clip, "notes": _as_markdown(step.notes)}
            for step in steps
        ],
        "resolution": [film.manifest.width, film.manifest.height],
        "background_color": THEMES[film.lesson.settings.theme].background,
    }
    (folder / "slides").mkdir(exist_ok=True)
    # manim-slides reads this file in the system's own encoding.
    text = json.dumps(presentation, indent=2, ensure_ascii=True)
    (folder / "slides" / "lesson.json").write_text(text, encoding="ascii")


def _as_markdown(notes: str) -> str:
    """Notes are read as Markdown, and one converter also pastes them into HTML unescaped.

    No escape works in both, but an invisible character breaks up any tag, entity or list.
    """
    escaped = re.sub(r"[\\`*_\[\]#]", r"\\\g<0>", notes)
    joined = re.sub(r"(?m)[<&~]|^(?=[-+>]|\d+[.)] )", rf"\g<0>{_WORD_JOINER}", escaped)
    return joined.replace("\n", "\n\n")
