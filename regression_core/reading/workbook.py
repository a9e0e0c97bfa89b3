"""The sheets of an xlsx, xls or ods workbook, as rows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from regression_core.errors import InputError, unknown_choice
from regression_core.reading.source import NumberedRows, Source, StoredNumber
from regression_core.reading.wording import printable, quote
from regression_core.reading.workbook_size import check_unpacked_size


def sheet_sources(path: Path, wanted: str | None) -> Iterator[tuple[str, Source]]:
    """The sheet asked for, or else each visible one, with its name if there is a choice."""
    with path.open("rb") as file, _refusing_damage(path):
        check_unpacked_size(path)
        book = CalamineWorkbook.from_filelike(file)
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if wanted is None:
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    else:
        names = [_named(wanted, [sheet.name for sheet in sheets])]
    for name in names:
        with _refusing_damage(path):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        title = path.name if len(sheets) == 1 else f"sheet {quote(name)} of {path.name}"
        yield (
            name if len(names) > 1 else "",
            Source(title, partial(_rows, sheet, path), place="row"),
        )


def _named(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    by_position = {str(position): name for position, name in enumerate(names, 1)}
    if wanted not in by_position:
        raise unknown_choice("sheet", wanted, map(printable, names))
    return by_position[wanted]


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except PasswordError as error:
        raise InputError(f"{path.name} has a password. Save a copy without one.") from error
    except BaseException as error:  # The library's panics do not derive from Exception.
        raise InputError(
            f"{path.name} is damaged, or is not an xlsx, xls or ods workbook. Unpack it if it is "
            "an archive, or open it in a spreadsheet and save it as CSV UTF-8."
        ) from error


def _rows(sheet: CalamineSheet, path: Path) -> NumberedRows:
    if sheet.start is None:
        return
    with _refusing_damage(path):
        rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
        for line, row in enumerate(rows, 1):
            yield line, [_text(cell) for cell in row]


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if type(cell) in (float, int):
        return StoredNumber(repr(cell).removesuffix(".0"))
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(abs(cell.total_seconds()), 60)
        sign = "-" if cell < timedelta(0) else ""
        clock = f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:09.6f}"
        return clock.removesuffix(".000000")
    return str(getattr(cell, "value", cell))
