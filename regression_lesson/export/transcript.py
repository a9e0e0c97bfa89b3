"""`transcript.md`: what is said, what is shown, and what to call a recording of each beat."""

import re
from collections.abc import Iterator
from pathlib import Path

from regression_lesson.film import Film
from regression_lesson.manifest import Manifest
from regression_lesson.speech.recordings import recording_name

# $ is here because many Markdown viewers take two of them as the ends of a formula.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]")
_ABOUT_RECORDING = (
    "To narrate this lesson yourself, record each beat and give the file the name shown, with "
    "its usual ending (`.wav`, `.m4a`, `.mp3`). Put the files in one folder, and set `recordings` "
    "under `[voice]` in `lesson.toml`. A name changes whenever its words do."
)


def export(film: Film, folder: Path) -> None:
    text = "\n\n".join(_paragraphs(film.manifest)) + "\n"
    (folder / "transcript.md").write_text(text, encoding="utf-8", newline="\n")


def _paragraphs(manifest: Manifest) -> Iterator[str]:
    yield f"# {_text(manifest.title)}"
    for section in manifest.sections:
        yield f"## {_text(section.title)}"
        for beat in section.beats:
            yield f"**{manifest.clock(beat.start)}** {_text(beat.words)}"
            recording = f"\n- Recording: `{recording_name(beat.id, beat.words)}`"
            yield f"- On screen: {_text(beat.shows)}{recording if beat.words.strip() else ''}"
    yield "## In your own voice"
    yield _ABOUT_RECORDING


def _text(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", words)
