"""How a lesson is to be rendered, as against what it says."""

import re
from collections.abc import Iterable

from regression_core.errors import InputError, unknown_choice

# Width, height and frames a second.
QUALITIES = {
    "draft": (854, 480, 15),
    "720p": (1280, 720, 30),
    "1080p": (1920, 1080, 30),
    "4k": (3840, 2160, 30),
}
FORMATS = ("video", "clips", "gif", "pptx", "html")
DECKS = ("silent", "narrated", "stills")
HIGHEST_FPS = 120

DEFAULT_FOLDER = "lesson"
DEFAULT_QUALITY = "1080p"
PREVIEW_QUALITY = "720p"
DEFAULT_FORMATS = "video,clips,pptx,html"
DEFAULT_DECK = "silent"


def picture_size(quality: str, fps: int | None = None) -> tuple[int, int, int]:
    if quality.lower() not in QUALITIES:
        raise unknown_choice("quality", quality, QUALITIES)
    width, height, usual_fps = QUALITIES[quality.lower()]
    if fps is not None and not (isinstance(fps, int) and 1 <= fps <= HIGHEST_FPS):
        raise InputError(f"--fps must be a whole number from 1 to {HIGHEST_FPS}, not {fps}.")
    return width, height, fps or usual_fps


def chosen(kind: str, given: str | Iterable[str], choices: tuple[str, ...]) -> set[str]:
    """One or more of `choices`, given as a list or with commas between them."""
    names = re.findall(r"[^,\s]+", given if isinstance(given, str) else ",".join(given))
    for name in names or [""]:
        if name.lower() not in choices:
            raise unknown_choice(kind, name, choices)
    return {name.lower() for name in names}
