"""What a user can say about how to read a file."""

from dataclasses import dataclass
from typing import Literal

DecimalMark = Literal["point", "comma"]
DateOrder = Literal["dmy", "mdy", "ymd"]
Totals = Literal["drop", "keep"]


@dataclass(frozen=True)
class ReadOptions:
    """Each field is a command flag and a `[data]` key. What is left unset is read off the file."""

    x: str | None = None
    """The input column, by header or by position (1 is the first)."""
    y: str | None = None
    """The outcome column, by header or by position."""
    sheet: str | None = None
    """The worksheet, by name or by position."""
    header_line: int | None = None
    """The line that names the columns; 0 if there is none."""
    last_line: int | None = None
    """The last line of the table."""
    delimiter: str | None = None
    """What separates the cells: one character, "tab" or "space"."""
    decimal: DecimalMark | None = None
    """The decimal mark."""
    date_order: DateOrder | None = None
    """The order of day, month and year in dates such as 03/04/2020."""
    encoding: str | None = None
    """The text encoding, such as utf-8 or windows-1252."""
    missing: tuple[str, ...] = ()
    """Further cell values that mean "no value", such as -99."""
    totals: Totals | None = None
    """Whether rows labelled Total, Mean and the like are dropped or kept."""


def setting(key: str, value: object) -> str:
    """How a message names an option: as a flag and as a key of the lesson file."""
    text = str(value)
    flag = f"--{key.replace('_', '-')}"
    argument = text if text.replace("-", "").replace(".", "").isalnum() else f'"{text}"'
    joiner = "=" if text.startswith("-") else " "
    return f"{flag}{joiner}{argument} (`{key}` in lesson.toml)"
