"""Refuse a zipped workbook that would fill the memory, before it is loaded.

A sheet is loaded as one rectangle around all its cells, so a tiny file can be huge.
"""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from regression_core.reading import limits

# An xlsx cell with content: those that are only formatted end in "/>".
XLSX_CELL = re.compile(rb"""\sr=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*+(?<!/)>""")
ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")


def check_unpacked_size(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        limits.check_size(f"{path.name} unpacks to", sum(member.file_size for member in members))
        for member in members:
            extents = _ods_extents if member.filename == "content.xml" else _xlsx_extents
            for rows, columns in extents(_pieces(archive, member)):
                if rows * columns > limits.MAX_SHEET_CELLS or rows > limits.MAX_ROWS:
                    raise limits.too_big(
                        f"A sheet of {path.name} has cells as far as row {rows:,} and column "
                        f"{columns:,}",
                        f"{limits.MAX_SHEET_CELLS:,} cells, empty ones included",
                    )


def _pieces(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """The member's bytes, in pieces that do not cut a tag."""
    with archive.open(member) as file:
        rest = b""
        while chunk := file.read(limits.MEGABYTE):
            whole, end, rest = (rest[-limits.MEGABYTE :] + chunk).rpartition(b">")
            yield whole + end


def _xlsx_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    rows = columns = 0
    for piece in pieces:
        if cells := XLSX_CELL.findall(piece):
            letters, numbers = zip(*cells, strict=True)
            rows = max(rows, *map(int, set(numbers)))
            columns = max(columns, *map(_column_number, set(letters)))
            yield rows, columns


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _ods_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    row = column = widest = 0
    for piece in pieces:
        for tag, attributes in ODS_TAG.findall(piece):
            repeat = int(found[1]) if (found := ODS_REPEAT.search(attributes)) else 1
            if tag == b"table":
                row = widest = 0
            elif tag == b"table-row":
                row, column = row + repeat, 0
            else:
                column += repeat
                if b"value" in attributes:
                    widest = max(widest, column)
                    yield row, widest
