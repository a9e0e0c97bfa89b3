"""`lesson.html`: the film, a presenting mode and a playground, in a page that needs no network.

It links to `lesson.mp4` and `clips/` beside it. Everything else is inside the page.
"""

import html
from dataclasses import asdict
from pathlib import Path

from regression_lesson.export.page.playground import describe_playground
from regression_lesson.export.steps import list_steps, section_stem
from regression_lesson.export.templates import fill
from regression_lesson.film import Film
from scenes.kit.theme import THEMES


def export(film: Film, folder: Path) -> None:
    manifest, steps = film.manifest, list_steps(film)
    page = fill(
        Path(__file__).parent / "assets" / "lesson.html",
        manifest=manifest,
        thumbnails=[f"{section_stem(film, section)}.png" for section in manifest.sections],
        theme=film.lesson.settings.theme,
        themes={name: asdict(theme) for name, theme in THEMES.items()},
        # A browser will not load a caption file from disk, and it reads a cue's text as markup.
        cues=[
            (manifest.seconds(cue.start), manifest.seconds(cue.end), html.escape(cue.text, False))
            for cue in manifest.cues
        ],
        steps=[
            {
                "title": step.title,
                "notes": step.notes,
                "shows": step.shows,
                "clip": step.clip if step.moves else None,
                "still": step.still,
            }
            for step in steps
        ],
        playground=describe_playground(film.lesson),
    )
    (folder / "lesson.html").write_text(page, encoding="utf-8", newline="\n")
