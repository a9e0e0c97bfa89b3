"""`chapters.txt`, to paste into a YouTube description."""

from collections.abc import Iterable
from pathlib import Path

from regression_lesson.film import Film
from regression_lesson.manifest import Manifest

FEWEST_CHAPTERS = 3
SHORTEST_SECONDS = 10
# YouTube refuses a description with angle brackets.
_BRACKETS = str.maketrans("<>", "‹›")


def export(film: Film, folder: Path) -> None:
    lines = [
        f"{film.manifest.clock(frame)} {title.translate(_BRACKETS)}\n"
        for frame, title in _chapters(film.manifest)
    ]
    (folder / "chapters.txt").write_text("".join(lines), encoding="utf-8", newline="\n")


def _chapters(manifest: Manifest) -> list[tuple[int, str]]:
    """A chapter per section, or per step when there are too few sections for YouTube."""
    sections = _long_enough(manifest, ((each.start, each.title) for each in manifest.sections))
    if len(sections) >= FEWEST_CHAPTERS:
        return sections
    steps = (step for section in manifest.sections for step in section.steps)
    by_step = _long_enough(manifest, ((step.beats[0].start, step.title) for step in steps))
    return by_step if len(by_step) >= FEWEST_CHAPTERS else sections


def _long_enough(manifest: Manifest, starts: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Drops any start that would leave a short chapter before or after it."""
    shortest = SHORTEST_SECONDS * manifest.fps
    kept: list[tuple[int, str]] = []
    for frame, title in starts:
        start = frame - frame % manifest.fps  # YouTube counts whole seconds
        if not kept or kept[-1][0] + shortest <= start <= manifest.frames - shortest:
            kept.append((start, title))
    return kept
