"""Split lines at a delimiter, by the rules of CSV."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from regression_core.errors import InputError
from regression_core.reading.source import NumberedRows, Row, Splitter

BATCH = 200
# A point as textbooks write it: (2, 4.5).
PAIR = re.compile(r"\s*\(([^(),;]+,[^(),;]+|[^();]+;[^();]+)\),?\s*")


def delimited_splitter(head: list[str], mark: str, name: str) -> Splitter:
    """Numbers each row by the line on which it starts."""
    is_markdown = mark == "|" and all(line.lstrip().startswith("|") for line in head if "|" in line)
    is_pairs = any(map(PAIR.fullmatch, head))

    def split(lines: Iterator[str]) -> NumberedRows:
        if is_markdown:
            lines = (line.strip().removeprefix("|").removesuffix("|") + "\n" for line in lines)
        elif is_pairs:
            lines = (f"{pair[1]}\n" if (pair := PAIR.fullmatch(line)) else line for line in lines)
        return chain.from_iterable(_batches(lines, mark, name))

    return split


def _batches(lines: Iterator[str], mark: str, name: str) -> Iterator[NumberedRows]:
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    while True:
        first = reader.line_num + 1
        rows: list[Row] = []
        try:
            rows += islice(reader, BATCH)
        except csv.Error as error:
            raise _unclosed(first + sum(map(_height, rows)), name) from error
        if not rows:
            return
        one_line_each = reader.line_num == first + len(rows) - 1
        yield enumerate(rows, first) if one_line_each else _numbered(rows, first, mark, name)


def _numbered(rows: list[Row], line: int, mark: str, name: str) -> NumberedRows:
    """A cell of several lines may really be further rows, behind a stray quotation mark."""
    number_cell = re.compile(rf"(^|{re.escape(mark)}) ?[-\d.,]{{0,30}}\d({re.escape(mark)}|$)")
    for row in rows:
        later_lines = (text for cell in row for text in cell.split("\n")[1:])
        if any(mark in text and number_cell.search(text) for text in later_lines):
            raise _unclosed(line, name)
        yield line, row
        line += _height(row)


def _height(row: Row) -> int:
    return 1 + "".join(row).count("\n")


def _unclosed(line: int, name: str) -> InputError:
    return InputError(
        f'Line {line} of {name} opens a quotation mark (") and does not close it, or has a cell '
        "of many pages. Mend that line."
    )
