"""Open a file and settle which table in it is meant."""

import stat
from dataclasses import replace
from pathlib import Path

from regression_core.errors import InputError
from regression_core.reading import limits
from regression_core.reading.choosing import Choice, choose_columns
from regression_core.reading.layout import Layout, find_layout
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.sideways import turned
from regression_core.reading.splits import best_split
from regression_core.reading.text import open_text
from regression_core.reading.wording import quote

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def open_table(path: Path, options: ReadOptions) -> Choice:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError(f"{path} is not a file. Give the path of a data file.")
    limits.check_size(f"{path.name} is", status.st_size)
    with path.open("rb") as file:
        is_workbook = file.read(4) in WORKBOOK_SIGNATURES
    return _from_workbook(path, options) if is_workbook else _from_text(path, options)


def _from_text(path: Path, options: ReadOptions) -> Choice:
    if options.sheet is not None:
        raise InputError(f"{path.name} is text and has no sheets. Leave out {setting('sheet')}.")
    text, notices = open_text(path, options)
    try:
        choice = _choose(best_split(text, options), path.name, options)
    except InputError as error:  # The wrong encoding may be the cause.
        raise InputError(" ".join([str(error), *notices])) from error
    return replace(choice, notices=[*notices, *choice.notices])


def _from_workbook(path: Path, options: ReadOptions) -> Choice:
    """The first sheet that has the columns wanted."""
    from regression_core.reading.workbook import sheet_sources  # Slow to load.

    of_tables: list[InputError] = []
    of_other_sheets: list[InputError] = []
    for name, source in sheet_sources(path, options.sheet):
        cure = f"another sheet, use {setting('sheet')}."
        layout = None
        try:
            layout = find_layout(source.bounded(options), options)
            choice = _choose(layout, source.name, options)
        except InputError as error:
            refusal = InputError(f"{error} For {cure}" if name else str(error))
            # This sheet may well be the one meant, and only lack a choice of columns.
            if layout and len(layout.grid.numeric) > 2 and not (options.x and options.y):
                raise refusal from error
            (of_tables if layout else of_other_sheets).append(refusal)
        else:
            notices = [f"Read the sheet {quote(name)}. For {cure}"] if name else []
            return replace(choice, notices=[*notices, *choice.notices])
    if refusals := of_tables or of_other_sheets:
        raise refusals[0]
    raise InputError(f"{path.name} has no visible sheet. Name one with {setting('sheet')}.")


def _choose(layout: Layout | None, name: str, options: ReadOptions) -> Choice:
    if layout is None:
        raise InputError(
            f"Found no rows of numbers in {name}. A line needs at least two rows with a number in "
            f"each of two columns. If the table starts far down, use {setting('header_line')}."
        )
    if (source := turned(layout, options)) and (across := find_layout(source, options)):
        choice = choose_columns(across, options)
        return replace(choice, notices=["Read the table sideways: each row is a variable."])
    return choose_columns(layout, options)
