"""The shape of `lesson.toml`, and messages for what is wrong with one."""

import tomllib
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, Literal, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from regression_core.errors import InputError, unknown_choice
from regression_core.reading.options import ReadOptions

LARGEST_FILE_BYTES = 1_000_000


class Table(BaseModel):
    """A key that is left out stays None, and the lesson's own default applies."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


_READ_OPTIONS: dict[str, Any] = {
    option.name: (get_type_hints(ReadOptions)[option.name] | None, None)
    for option in fields(ReadOptions)
}
DataTable = create_model(
    "DataTable",
    __base__=Table,
    file=(str | None, None),
    **_READ_OPTIONS,
    row=(str | None, None),
    rows=(str | None, None),
)


class VariableTable(Table):
    name: str | None = None
    unit: str | None = None


class VoiceTable(Table):
    name: str | None = None
    pace: float | None = None
    recordings: str | None = None


class LessonFile(Table):
    format: Literal[1] = 1
    title: str | None = None
    sections: list[str] | None = None
    notation: str | None = None
    sums: str | None = None
    theme: str | None = None
    data: DataTable = DataTable()  # type: ignore[valid-type]
    x: VariableTable = VariableTable()
    y: VariableTable = VariableTable()
    voice: VoiceTable = VoiceTable()
    words: dict[str, Any] = {}


def read_lesson_file(path: Path) -> dict[str, Any]:
    """The file's choices under the names of the command's flags, and its data file as "file"."""
    try:
        lesson = LessonFile.model_validate(_parse(path)).model_dump()
    except ValidationError as invalid:
        raise _explain(invalid.errors()[0]) from None
    voice = lesson["voice"]
    choices = {
        **{key: lesson[key] for key in ("title", "sections", "notation", "sums", "theme")},
        **lesson["data"],
        **{f"{axis}_{key}": value for axis in "xy" for key, value in lesson[axis].items()},
        "voice": voice["name"],
        "pace": voice["pace"],
        "recordings": voice["recordings"],
        "words": _by_beat(lesson["words"]),
    }
    for key in ("file", "recordings"):
        if choices[key] is not None:
            # A file written on Windows must open on the lecture room's Mac.
            choices[key] = path.parent / choices[key].replace("\\", "/")
    return {key: value for key, value in choices.items() if value is not None}


def _parse(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise InputError("A lesson file can be at most 1 MB. Is this the right file?")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"It cannot be opened ({error.strerror}). Check its name.") from None
    except UnicodeDecodeError:
        raise InputError("It is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(
            f'It is not valid TOML: {error}. Text goes in "straight quotes", a key can be set '
            "only once, and a path is written with / and not \\."
        ) from None


def _by_beat(table: Mapping[str, Any]) -> dict[str, str]:
    """TOML reads the key a.b as a table in a table, and the key "a.b" as one name."""
    words: dict[str, str] = {}
    for key, value in table.items():
        nested = isinstance(value, dict)
        entries = (
            {f"{key}.{name}": text for name, text in value.items()} if nested else {key: value}
        )
        for beat, text in entries.items():
            if not isinstance(text, str):
                raise InputError(f'The words for "{beat}" must be text in quotes.')
            if beat in words:
                raise InputError(f'The beat "{beat}" is reworded twice. Keep one of them.')
            words[beat] = text
    return words


def _explain(problem: Mapping[str, Any]) -> InputError:
    *tables, key = (part for part in problem["loc"] if isinstance(part, str))
    if problem["type"] == "extra_forbidden":
        return _unknown_key(tables, key)
    if key == "format":
        return InputError(
            f"Its format is {problem['input']!r}, and this version of regression-lesson reads "
            "format = 1. Upgrade regression-lesson."
        )
    if problem["type"] == "model_type":
        return InputError(f'"{key}" is a table: write [{key}] on a line, with its keys below it.')
    wanted = problem["msg"].removeprefix("Input ").split(", unable")[0]
    return InputError(f'"{".".join([*tables, key])}" {wanted}, not {problem["input"]!r}.')


def _unknown_key(tables: list[str], key: str) -> InputError:
    if not tables:
        return unknown_choice("key", key, LessonFile.model_fields)
    valid = type(LessonFile.model_fields[tables[0]].default).model_fields
    error = unknown_choice(f"[{tables[0]}] key", key, valid)
    if key in LessonFile.model_fields:
        return InputError(f'{error} The lesson\'s own "{key}" goes above the first [table].')
    return error
