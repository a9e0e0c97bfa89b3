"""The parts of a rendered lesson, and the exporters that write each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from regression_lesson.render.worker import advance
from regression_lesson.written import Staged, describe

if TYPE_CHECKING:
    from regression_lesson.film import Film


@dataclass(frozen=True)
class Part:
    name: str
    exporters: tuple[str, ...]  # modules of regression_lesson.export, loaded only when used
    files: tuple[str, ...]  # the names that are known before it is made
    cost: float  # a guess at its CPU seconds for each beat
    arguments: tuple[str, ...] = ()
    cut_from_clips: bool = False


def _deck(kind: str, file: str) -> Part:
    return Part(f"{kind} deck", ("deck",), (file,), 0.02, (kind,), cut_from_clips=True)


MANIFEST = Part("manifest", ("manifest",), ("manifest.json",), 0)
VIDEO = Part(
    "video",
    ("video", "subtitles", "chapters", "transcript"),
    ("lesson.mp4", "lesson.srt", "lesson.vtt", "chapters.txt", "transcript.md"),
    0.01,
)
CLIPS = Part("clips", ("clips",), ("slides/lesson.json",), 0.04)
GIF = Part("gif", ("gif",), (), 0.3)
PAGE = Part("page", ("page",), ("lesson.html",), 0.01)
DECKS = {
    "silent": _deck("silent", "lesson.pptx"),
    "narrated": _deck("narrated", "lesson-narrated.pptx"),
    "stills": _deck("stills", "lesson-stills.pptx"),
}
PARTS = (MANIFEST, VIDEO, CLIPS, GIF, *DECKS.values(), PAGE)


def parts_for(formats: set[str], decks: Iterable[str]) -> list[Part]:
    needs = {
        "video": [VIDEO],
        "clips": [CLIPS],
        "gif": [GIF],
        "pptx": [DECKS[kind] for kind in decks],
        "html": [PAGE, VIDEO, CLIPS],  # the page plays the other two
    }
    wanted = {MANIFEST, *(part for name in formats for part in needs[name])}
    return [part for part in PARTS if part in wanted]


def batches(parts: Sequence[Part]) -> list[list[Part]]:
    """Batches can be exported side by side. Decks follow the clips, in the same folder."""
    decks = [part for part in parts if part.cut_from_clips]
    if not decks:
        return [[part] for part in parts]
    return [[CLIPS, *decks], *([part] for part in parts if part not in (CLIPS, *decks))]


def export_batch(film: "Film", batch: Sequence[Part], folder: Path, key: str) -> Staged:
    staged: Staged = {}
    for part in batch:
        for name in part.exporters:
            import_module(f"regression_lesson.export.{name}").export(film, folder, *part.arguments)
        staged |= describe(folder, part.name, key, known=staged)
        advance()
    return staged
