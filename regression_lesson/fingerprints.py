"""Keys that change whenever anything that a result was made from changes."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np

from regression_core.dataset import Dataset
from regression_lesson.render.encoder import VideoFormat
from regression_lesson.speech.narration import Narration
from scenes.kit.typeset import fonts_fingerprint
from scenes.script.contents import SECTION_IDS, scene_file
from scenes.script.lesson import Lesson

_ROOT = Path(__file__).parents[1]
_PACKAGES = ("regression_core", "scenes", "regression_lesson")
_DRAWING_CODE = (
    "regression_core/*",
    "scenes/*",
    "scenes/kit/**/*",
    "scenes/script/*.py",
    "regression_lesson/render/**/*",
)
_DRAWING_LIBRARIES = ("av", "manim", "numpy", "pillow", "pycairo", "svgelements", "typst")
_EXPORT_LIBRARIES = ("jinja2", "python-pptx")


def picture_keys(lesson: Lesson, video: VideoFormat) -> dict[str, str]:
    """By section. Spoken words are left out, so rewording draws nothing."""
    settings = lesson.settings
    common = digest(
        _code(_files(_DRAWING_CODE) - {scene_file(section) for section in SECTION_IDS}),
        [_version(library) for library in _DRAWING_LIBRARIES],
        _data(lesson.dataset),
        (settings.theme, settings.notation, settings.sums),
        video,
    )
    return {
        section.id: digest(
            common,
            _code(_with_imported_scenes(scene_file(section.id), set())),
            (section.id, section.title, section.opens_on, section.leads_to),
            [beat.name for beat in section.beats],
            sorted(section.labels.items()),
            fonts_fingerprint(section.labels.values()),
        )
        for section in lesson.sections
    }


def film_key(lesson: Lesson, pictures: Iterable[str], narration: Narration) -> str:
    """Of everything that is exported."""
    data = lesson.dataset
    return digest(
        _code(_files(f"{package}/**/*" for package in _PACKAGES)),
        [_version(library) for library in _EXPORT_LIBRARIES],
        list(pictures),
        (lesson.title, lesson.beats, lesson.settings.voice.pace, sorted(lesson.left_out.items())),
        (data.row, data.rows, data.skipped),
        (narration.voice, [file.name for file in narration.files]),
    )


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()[:32]


def _data(data: Dataset) -> tuple[object, ...]:
    columns = [hashlib.sha256(np.ascontiguousarray(c).data).hexdigest() for c in (data.x, data.y)]
    return *columns, data.x_variable, data.y_variable


def _files(patterns: Iterable[str]) -> set[Path]:
    found = (path for pattern in patterns for path in _ROOT.glob(pattern))
    return {path for path in found if "__pycache__" not in path.parts and path.is_file()}


def _with_imported_scenes(scene: Path, found: set[Path]) -> set[Path]:
    if scene not in found and scene.is_file():
        found.add(scene)
        for module in re.findall(r"\bscenes(?:\.| import )(\w+)", scene.read_text("utf-8")):
            _with_imported_scenes(scene.with_name(f"{module}.py"), found)
    return found


def _code(files: Iterable[Path]) -> list[tuple[str, str]]:
    return [(path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in sorted(files)]


_version = cache(version)
