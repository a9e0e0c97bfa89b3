"""PowerPoint decks: a step per slide. Reads the files that `clips.export` wrote."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from regression_lesson.export.deck.slides import Slide, write_deck
from regression_lesson.export.mp4 import write_mp4
from regression_lesson.export.steps import list_steps
from regression_lesson.export.stills import first_still
from regression_lesson.film import Film
from scenes.kit.theme import THEMES

_STEMS = {"silent": "lesson", "narrated": "lesson-narrated", "stills": "lesson-stills"}
# PowerPoint for Windows is reported to fail from a deck's 30th video at 1080p, but not at 720p.
MOST_VIDEOS = 25
SAFE_HEIGHT = 720


def export(film: Film, folder: Path, kind: str = "silent") -> None:
    title, theme = film.manifest.title, THEMES[film.lesson.settings.theme]
    with TemporaryDirectory(dir=folder) as scratch:
        slides = list(_slides(film, folder, kind, Path(scratch)))
        write_deck(folder / f"{_STEMS[kind]}.pptx", title, "", slides, theme)
        parts = _parts(slides)
        if len(parts) > 1 and film.manifest.height > SAFE_HEIGHT:
            for number, part in enumerate(parts, 1):
                path = folder / f"{_STEMS[kind]}-part-{number}.pptx"
                write_deck(path, title, f"Part {number} of {len(parts)}", part, theme)


def _slides(film: Film, folder: Path, kind: str, scratch: Path) -> Iterator[Slide]:
    # Every later clip opens on the last frame of the step before it.
    opening = scratch / "opening.png"
    opening.write_bytes(first_still(film.footage, film.manifest.beats[0].id))
    for step in list_steps(film):
        video, frames = None, 0
        if kind == "narrated":
            video = scratch / f"{Path(step.stem).name}.mp4"
            write_mp4(film, step.beats, video, sound=True)
            frames = sum(beat.frames for beat in step.beats)
        elif kind == "silent" and step.moves:
            video, frames = folder / step.clip, sum(beat.frames for beat in step.silent_beats)
        yield Slide(
            section=step.section.title,
            title=step.title,
            alt_text=step.shows,
            notes=step.notes,
            picture=opening if video else folder / step.still,
            video=video,
            seconds=film.manifest.seconds(frames),
        )
        opening = folder / step.still


def _parts(slides: Sequence[Slide]) -> list[list[Slide]]:
    """Runs of whole sections, none with too many videos."""
    parts: list[list[Slide]] = []
    for _, group in groupby(slides, key=lambda slide: slide.section):
        section = list(group)
        if not parts or sum(bool(slide.video) for slide in parts[-1] + section) > MOST_VIDEOS:
            parts.append([])
        parts[-1] += section
    return parts
