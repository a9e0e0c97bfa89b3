"""What a finished render tells the user."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from regression_lesson.progress import clock

if TYPE_CHECKING:
    from regression_lesson.build import Rendered

_PURPOSES = {
    "lesson.mp4": "the film",
    "lesson.srt": "captions",
    "lesson.vtt": "captions, for the web",
    "chapters.txt": "chapters, to paste into YouTube",
    "transcript.md": "what is said and shown",
    "lesson.html": "player, slides and playground; needs no network",
    "manifest.json": "timings, for other programs",
    "slides/": "for manim-slides",
}


def summary(rendered: "Rendered", seconds: float) -> str:
    film = rendered.manifest
    sound = "narrated" if film.voice else "captioned, with no voice"
    about = f"{clock(film.seconds(film.frames))}, {film.height}p at {film.fps} fps, {sound}"
    work = (
        f"Done in {clock(seconds)}. Sections drawn: {len(rendered.drawn)} of {len(film.sections)}."
    )
    rows = list(_rows(rendered))
    width = max(len(name) for name, _, _ in rows)
    return "\n".join(
        [
            f"{film.title} ({about})",
            f"In {rendered.folder}:",
            *(f"  {name:{width}} {file_size(size):>9}  {what}" for name, size, what in rows),
            work if rendered.written else "Everything was already up to date.",
        ]
    )


def file_size(size: int) -> str:
    return f"{size / 10**6:,.0f} MB" if size >= 10**7 else f"{-(-size // 1000):,} kB"


def _rows(rendered: "Rendered") -> Iterator[tuple[str, int, str]]:
    """A row for each file, or for each folder of them."""
    groups: dict[str, list[Path]] = {}
    for path in rendered.files:
        first, slash, _ = path.relative_to(rendered.folder).as_posix().partition("/")
        groups.setdefault(first + slash, []).append(path)
    for name, paths in groups.items():
        kinds = Counter(path.suffix[1:].upper() for path in paths)
        counted = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        what = _PURPOSES.get(name) or ("PowerPoint deck" if "PPTX" in kinds else counted)
        yield name, sum(path.stat().st_size for path in paths), what
