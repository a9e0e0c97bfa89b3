"""The `lesson.toml` that `init` writes. What was not chosen is shown as a comment."""

import json
import os
import textwrap
from pathlib import Path
from typing import Any

from regression_core.errors import InputError
from regression_lesson.api import RegressionLesson, load
from regression_lesson.speech.voices import NO_VOICE, VOICES
from scenes.script.notation import NOTATIONS, SUMS
from scenes.script.settings import FASTEST_PACE, SLOWEST_PACE
from scenes.script.source import READ_OPTIONS, is_lesson_file


def write_starter(path: Path, source: str | None, flags: dict[str, Any]) -> None:
    if source and is_lesson_file(Path(source)):
        raise InputError(f"init starts from a data file, and {source} is a lesson file already.")
    if not is_lesson_file(path):
        raise InputError(f"A lesson file's name must end in .toml, and {path} does not.")
    lesson = load(source, **flags)
    paths = {"file": source, "recordings": flags.get("recordings")}
    chosen = flags | {key: _relative(named, path) for key, named in paths.items() if named}
    try:
        text = _starter(lesson, chosen).encode("utf-8")
        with path.open("xb") as file:
            file.write(text)
    except UnicodeEncodeError:
        raise InputError(
            "A file name or label is not in UTF-8, so a lesson file cannot hold it. Rename or "
            "retype it."
        ) from None
    except FileExistsError:
        raise InputError(
            f"{path} already exists, and init never overwrites it. Edit it, or name another file "
            "with -o."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot write {path} ({error.strerror}). Name another with -o.") from None


def _starter(lesson: RegressionLesson, chosen: dict[str, Any]) -> str:
    def key(name: str, value: object, comment: str = "", flag: str = "") -> str:
        line = f"{name} = {_toml(value)}" + (f"  # {comment}" if comment else "")
        return line if (flag or name) in chosen else textwrap.indent(line, "# ")

    settings, data = lesson.settings, lesson.data
    x, y, voice = data.x_variable, data.y_variable, settings.voice
    beat = lesson.script.beats[0]
    reading = [name for name in READ_OPTIONS if name in chosen and name not in ("x", "y")]
    lines = [
        "# A lesson for regression-lesson. To change a setting, remove the # before it.",
        "format = 1",
        key("title", lesson.script.title),
        key("theme", settings.theme, "dark or light"),
        key("notation", settings.notation, ", ".join(NOTATIONS)),
        key("sums", settings.sums, " or ".join(SUMS)),
        key("sections", settings.sections),
        "\n[data]",
        key("file", chosen.get("file", "my-data.csv"), "relative to this file"),
        key("x", chosen.get("x", "a column's header"), "the input"),
        key("y", chosen.get("y", "a column's header"), "the outcome"),
        *(key(name, chosen[name]) for name in reading),
        key("row", data.row, 'what one row is, such as "car"'),
        key("rows", data.rows, "its plural, if that is irregular"),
        "\n[x]",
        key("name", x.name, "as it reads in a sentence", "x_name"),
        key("unit", x.unit, flag="x_unit"),
        "\n[y]",
        key("name", y.name, flag="y_name"),
        key("unit", y.unit, flag="y_unit"),
        "\n[voice]",
        key("name", voice.name, f"{', '.join(VOICES)} or {NO_VOICE}", "voice"),
        key("pace", voice.pace, f"from {SLOWEST_PACE:g} (slow) to {FASTEST_PACE:g} (fast)"),
        key("recordings", chosen.get("recordings", "recordings"), "a folder of your own voice"),
        "\n[words]",
        "# `regression-lesson beats` lists the beats, and `regression-lesson values` the values.",
        key(beat.id, "Today: can {{ x_name }} tell us {{ y_name }}?"),
    ]
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    """JSON is TOML too, once the delete character is escaped. A list gets a line for each item."""
    return json.dumps(value, ensure_ascii=False, indent=4).replace("\x7f", "\\u007f")


def _relative(named: str | Path, lesson_file: Path) -> str:
    target = Path(named).expanduser()
    target = target.parent.resolve() / target.name
    try:
        return Path(os.path.relpath(target, lesson_file.parent.resolve())).as_posix()
    except ValueError:  # on another drive
        return target.as_posix()
