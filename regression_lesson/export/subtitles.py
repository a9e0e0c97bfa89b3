"""`lesson.srt` and `lesson.vtt`."""

import html
import re
from pathlib import Path

from regression_lesson.film import Film
from regression_lesson.manifest import Cue, Manifest

# SRT has no escaping, and players act on <tags>, &entities;, \N and arrows. An invisible word
# joiner after the first character leaves them as text. Nothing saves what is between braces.
_SRT_MARKUP = re.compile(r"<(?=[/a-zA-Z]|[^<]*>)|&(?=#?\w+;)|\\|-(?=->)")
_WIDE_BRACES = str.maketrans("{}", "｛｝")


def export(film: Film, folder: Path) -> None:
    (folder / "lesson.srt").write_text(_srt(film.manifest), encoding="utf-8", newline="\n")
    (folder / "lesson.vtt").write_text(_webvtt(film.manifest), encoding="utf-8", newline="\n")


def _srt(manifest: Manifest) -> str:
    return "".join(
        f"{number}\n{_times(manifest, cue, ',')}\n{_defuse(cue.text)}\n\n"
        for number, cue in enumerate(manifest.cues, 1)
    )


def _webvtt(manifest: Manifest) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{_times(manifest, cue, '.')}\n{html.escape(cue.text, quote=False)}\n\n"
        for cue in manifest.cues
    )


def _defuse(text: str) -> str:
    return _SRT_MARKUP.sub("\\g<0>\u2060", text).translate(_WIDE_BRACES)


def _times(manifest: Manifest, cue: Cue, point: str) -> str:
    def stamp(frame: int) -> str:
        seconds, milliseconds = divmod(round(1000 * manifest.seconds(frame)), 1000)
        minutes, seconds = divmod(seconds, 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}{point}{milliseconds:03}"

    return f"{stamp(cue.start)} --> {stamp(cue.end)}"
