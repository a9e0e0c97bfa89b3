"""`manifest.json`, for other programs that want to use the lesson."""

from pathlib import Path

from regression_lesson.film import Film


def export(film: Film, folder: Path) -> None:
    text = film.manifest.model_dump_json(indent=1)
    (folder / "manifest.json").write_text(text, encoding="utf-8", newline="\n")
