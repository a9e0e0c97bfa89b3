"""`lesson.mp4`: the whole film, with its sound, captions and chapters inside."""

from pathlib import Path

from regression_lesson.export.mp4 import write_mp4
from regression_lesson.film import Film


def export(film: Film, folder: Path) -> None:
    path = folder / "lesson.mp4"
    write_mp4(film, film.manifest.beats, path, sound=True, captions=True, chapters=True)
