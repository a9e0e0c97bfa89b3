"""A teacher's own recordings, matched to the words they were made for.

A recording's name ends in a fingerprint of its words. Nothing has to be remembered between
renders, so a stale recording is caught even the first time that it is seen.
"""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from regression_core.errors import InputError
from scenes.script.contents import SECTION_IDS
from scenes.script.lesson import Lesson
from scenes.script.notation import plain_letters

SOUND_SUFFIXES = frozenset(
    ".wav .mp3 .m4a .aac .flac .ogg .oga .opus .aif .aiff .caf .wma .webm .mp4 .mov .3gp".split()
)
_FINGERPRINT = re.compile(r"\.[0-9a-f]{6}$")
_MOST_LISTED = 8


def recording_name(beat_id: str, words: str) -> str:
    printed = " ".join(plain_letters(words).split())
    return f"{beat_id}.{hashlib.sha256(printed.encode('utf-8')).hexdigest()[:6]}"


def find_recordings(lesson: Lesson, folder: Path, notify: Callable[[str], None]) -> dict[str, Path]:
    """The file for each beat that has one. Reports the beats left without, and the files unused."""
    names = {
        beat.id: recording_name(beat.id, beat.words) for beat in lesson.beats if beat.words.strip()
    }
    not_rendered = set(SECTION_IDS) - {section.id for section in lesson.sections}
    found: dict[str, Path] = {}
    others: list[tuple[str, Path]] = []
    for file in _sound_files(folder):
        stem = file.stem.casefold()
        beat_id = _FINGERPRINT.sub("", stem)
        if stem != names.get(beat_id):
            others.append((beat_id, file))
        elif found.setdefault(beat_id, file) != file:
            raise InputError(
                f'"{found[beat_id].name}" and "{file.name}" in {folder} are recordings of the '
                "same beat. Keep one of them there."
            )
    passed_over = [
        f"{file.name}: {_why_not(beat_id, file, names)}"
        for beat_id, file in others
        if beat_id not in found and beat_id.partition(".")[0] not in not_rendered
    ]
    if passed_over:
        notify("\n  ".join([f"These files in {folder} were not used:", *passed_over]))
    if missing := [name for beat_id, name in names.items() if beat_id not in found]:
        more = " and others in transcript.md" if len(missing) > _MOST_LISTED else ""
        notify(
            f"Your recordings cover {len(found)} of {len(names)} beats. "
            f"Still to record: {', '.join(missing[:_MOST_LISTED])}{more}."
        )
    return found


def _sound_files(folder: Path) -> list[Path]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(
            f"Cannot open the recordings folder {folder} ({error.strerror}). "
            "Correct `recordings` under [voice] in the lesson file."
        ) from error
    return [
        file
        for file in files
        if file.suffix.casefold() in SOUND_SUFFIXES and file.is_file() and file.name[0] != "."
    ]


def _why_not(beat_id: str, file: Path, names: dict[str, str]) -> str:
    if beat_id not in names:
        return "no beat has this name. transcript.md gives the names."
    wanted = names[beat_id] + file.suffix
    if _FINGERPRINT.search(file.stem.casefold()):
        return f"the words have changed. Record the new ones as {wanted}."
    return f"if it says the words now in transcript.md, rename it {wanted}."
