"""What a user can say about how to read a file."""

from dataclasses import dataclass
from typing import Literal, get_args

from regression_core.errors import InputError, unknown_choice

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


def check(options: ReadOptions) -> None:
    """Refuse values that no file could make right."""
    for key, choices in ("decimal", DecimalMark), ("date_order", DateOrder), ("totals", Totals):
        given = getattr(options, key)
        if given is not None and given not in get_args(choices):
            raise unknown_choice(f"{key} setting", str(given), get_args(choices))
    header_line = options.header_line or 0
    if header_line < 0:
        raise InputError(f"{setting('header_line')} must be a line number, or 0 for no header.")
    if options.last_line is not None and options.last_line <= header_line:
        raise InputError(f"{setting('last_line')} must be a line number below the header.")


def setting(key: str, *values: object) -> str:
    """How a message names an option: as a flag with each value on offer, and as a key."""
    flag = f"--{key.replace('_', '-')}"
    offers = " or ".join(flag + _argument(str(value)) for value in values)
    return f"{offers or flag} ({key} in lesson.toml)"


def _argument(text: str) -> str:
    if text.startswith("-"):
        return f"={text}"
    return f" {text}" if text.replace("-", "").isalnum() else f' "{text}"'
