"""From what the user named (a data file, a lesson file or nothing) to settings and data."""

import re
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from regression_core.dataset import Dataset, Variable, five_people
from regression_core.errors import InputError, unknown_choice
from regression_core.reading import read_dataset
from regression_core.reading.options import ReadOptions
from scenes.script.settings import Settings, VoiceSettings, one_line

READ_OPTIONS = tuple(option.name for option in fields(ReadOptions))
LABELS = ("x_name", "x_unit", "y_name", "y_unit", "row", "rows")
_SETTINGS = ("title", "sections", "notation", "sums", "theme", "words")
_VOICE = {"voice": "name", "pace": "pace", "recordings": "recordings"}
CHOICES = (*READ_OPTIONS, *LABELS, *_SETTINGS, *_VOICE)


def load_source(source: Path | None, **overrides: Any) -> tuple[Settings, Dataset]:
    """`overrides`, named as in `CHOICES`, win over a lesson file. None is no override."""
    choices = read_choices(source, **overrides)
    return _settings(choices), _labelled(_dataset(choices), choices)


def is_lesson_file(source: Path | None) -> bool:
    return source is not None and source.suffix.lower() == ".toml"


def read_choices(source: Path | None, **overrides: Any) -> dict[str, Any]:
    """Everything that was chosen, with the data file, if there is one, as "file"."""
    for name in overrides:
        if name not in CHOICES:
            raise unknown_choice("setting", name, CHOICES)
    given = {name: value for name, value in overrides.items() if value is not None}
    if source is None:
        return given
    if not is_lesson_file(source):
        return {"file": source, **given}
    saved = _saved_choices(source)
    # A label describes what the file chose, and would be false of anything else.
    described = {"x": ("x_name", "x_unit"), "y": ("y_name", "y_unit"), "row": ("rows",)}
    for name, labels in described.items():
        if name in given and str(given[name]) != saved.get(name):
            saved = {key: value for key, value in saved.items() if key not in labels}
    return saved | given


def _saved_choices(path: Path) -> dict[str, Any]:
    from scenes.script.lesson_file import read_lesson_file  # Pydantic is slow to import

    try:
        choices = read_lesson_file(path)
        _settings(choices)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return choices


def _settings(choices: dict[str, Any]) -> Settings:
    voice = {field: choices[name] for name, field in _VOICE.items() if name in choices}
    if "recordings" in voice:
        voice["recordings"] = Path(voice["recordings"]).absolute()
    settings = {name: choices[name] for name in _SETTINGS if name in choices}
    if isinstance(settings.get("sections"), str):
        settings["sections"] = re.findall(r"[^,\s]+", settings["sections"])
    return Settings(voice=VoiceSettings(**voice), **settings)


def _dataset(choices: dict[str, Any]) -> Dataset:
    options = {name: choices[name] for name in READ_OPTIONS if name in choices}
    if "file" in choices:
        # From Python, a position or a code for "missing" is naturally given as a number.
        options |= {name: str(options[name]) for name in ("x", "y", "sheet") if name in options}
        missing = options.get("missing", ())
        several = isinstance(missing, list | tuple | set)
        options["missing"] = tuple(map(str, missing if several else [missing]))
        return read_dataset(choices["file"], ReadOptions(**options))
    if options:
        raise InputError(
            f'"{next(iter(options))}" says how to read a data file, but no file is named. Name one '
            'after the command, or as "file" under [data] in the lesson file.'
        )
    return five_people()


def _labelled(data: Dataset, choices: dict[str, Any]) -> Dataset:
    labels = {name: one_line(choices[name]) for name in LABELS if name in choices}
    row = labels.get("row")
    return replace(
        data,
        x_variable=_variable(data.x_variable, labels.get("x_name"), labels.get("x_unit")),
        y_variable=_variable(data.y_variable, labels.get("y_name"), labels.get("y_unit")),
        row=row or data.row,
        rows=labels.get("rows") or (_plural(row) if row and row != data.row else data.rows),
    )


def _variable(read: Variable, name: str | None, unit: str | None) -> Variable:
    if read.calendar and unit not in (None, read.unit):
        raise InputError(
            f'"{read.name}" holds dates, counted with the unit "{read.unit}", so calling its unit '
            f'"{unit}" would make the slope untrue. Leave its unit out.'
        )
    return replace(read, name=name or read.name, unit=read.unit if unit is None else unit)


def _plural(noun: str) -> str:
    irregular = {"person": "people", "child": "children", "man": "men", "woman": "women"}
    *before, last = noun.split(" ")
    if last in irregular or last == "species":
        return " ".join([*before, irregular.get(last, last)])
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "z", "ch", "sh")) else f"{noun}s"
