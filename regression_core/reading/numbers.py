"""A column of cells as numbers, all read by one convention."""

import re
from collections.abc import Iterable
from operator import itemgetter

import numpy as np

from regression_core.dataset import Floats, Rows
from regression_core.errors import InputError
from regression_core.reading.cells import LONGEST_VALUE, bare, is_missing
from regression_core.reading.column import Column, Values
from regression_core.reading.number_forms import GROUPING, NumberForm, number_form
from regression_core.reading.options import DecimalMark, setting
from regression_core.reading.source import StoredNumber
from regression_core.reading.units import CURRENCY
from regression_core.reading.wording import quote

ACCOUNTING_ZERO = re.compile(rf"{CURRENCY}\s*-|-\s*{CURRENCY}")
STORED = NumberForm(slice(None), frozenset({"point", "comma"}), False, False, "", False)
TO_PLAIN = {
    "point": str.maketrans("", "", "," + GROUPING),
    "comma": str.maketrans(",", ".", "." + GROUPING),
}
# The reading of "1,234" or "1.234" that a delimiter makes likely enough to take, with a notice.
CUSTOMARY: dict[tuple[str | None, str], DecimalMark] = {
    (",", ","): "point",
    (",", "."): "point",
    (";", ","): "comma",
    ("\t", "."): "point",
    (" ", "."): "point",
    ("|", "."): "point",
    (None, "."): "point",
}

Group = tuple[NumberForm, Rows]


def read_numbers(column: Column, given: DecimalMark | None, others: Iterable[str]) -> Values:
    """`others` are cells of the table's other columns, which may show its decimal mark."""
    values = Values(
        column, np.full(len(column.cells), np.nan), np.zeros(len(column.cells), dtype=bool)
    )
    groups: list[Group] = []
    for rows in column.by_shape():
        example = column.cells[rows[0]]
        if form := STORED if type(example) is StoredNumber else _form(example):
            groups.append((form, rows))
        elif ACCOUNTING_ZERO.fullmatch(bare(example)):
            values.numbers[rows] = 0.0
            values.notices.append(f"Read {quote(example)} in {column.title} as an accountant's 0.")
        elif not is_missing(example):
            values.unreadable[rows] = True
    mark = given or _decimal_mark(column, groups, others, values.notices)
    for form, rows in groups:
        if mark in form.marks:
            values.numbers[rows] = _convert(column, form, rows, mark)
        else:
            values.unreadable[rows] = True
    values.unit = _unit(column, groups, values.numbers)
    if marked := [rows for form, rows in groups if form.footnote]:
        example = column.cells[marked[0][0]]
        values.notices.append(f"Ignored footnote marks in {column.title}, as in {quote(example)}.")
    return values


def _form(cell: str) -> NumberForm | None:
    return number_form(bare(cell)) if len(cell.strip()) <= LONGEST_VALUE else None


def _convert(column: Column, form: NumberForm, rows: Rows, mark: DecimalMark) -> Floats:
    texts = column.take(rows)
    if form is not STORED:
        example = column.cells[rows[0]]
        if bare(example) not in example:
            texts, example = map(bare, texts), bare(example)
        margin = example.index(bare(example))
        span = slice(form.span.start + margin, form.span.stop + margin)
        if example[span] != example:
            texts = map(itemgetter(span), texts)
        if example[span] != example[span].translate(TO_PLAIN[mark]):
            texts = "\0".join(texts).translate(TO_PLAIN[mark]).split("\0")
    numbers = np.fromiter(map(float, texts), np.float64, len(rows))
    return 0.0 - numbers if form.negative else numbers


def _marks_shown(cell: str, form: NumberForm) -> frozenset[DecimalMark]:
    """No thousands begin with a zero, as in 0,125, and no decimal comma follows $ or £."""
    if form.doubtful and (digits := bare(cell)[form.span]).startswith("0"):
        return frozenset({"comma" if "," in digits else "point"})
    if form.doubtful and "," in cell and re.match(r"\W*[$£]", cell):
        return frozenset({"point"})
    return form.marks


def _decimal_mark(
    column: Column, groups: list[Group], others: Iterable[str], notices: list[str]
) -> DecimalMark:
    witnesses: dict[DecimalMark, int] = {}
    for form, rows in groups:
        row = min(rows.data, key=column.cells.__getitem__) if form.doubtful else int(rows[0])
        if len(marks := _marks_shown(column.cells[row], form)) == 1:
            witnesses.setdefault(min(marks), row)
    if len(witnesses) == 2:
        first, second = sorted(witnesses.values())
        raise InputError(
            f"{column.cite(second)}, but {column.aside(first)}: one has a decimal point and the "
            f"other a decimal comma. Correct the cell that is wrong, or say which mark is right "
            f"with {setting('decimal', 'point', 'comma')}."
        )
    doubtful = next(((form, int(rows[0])) for form, rows in groups if form.doubtful), None)
    if witnesses or not doubtful:
        return min(witnesses, default="point")

    form, row = doubtful
    digits = bare(column.cells[row])[form.span]
    written = "," if "," in digits else "."
    shown = {_marks_shown(cell, other) for cell in others if (other := _form(cell))}
    settled = {min(marks) for marks in shown if len(marks) == 1}
    mark = min(settled) if len(settled) == 1 else CUSTOMARY.get((column.source.delimiter, written))
    readings = {name: digits.translate(table) for name, table in TO_PLAIN.items()}
    if mark is None:
        raise InputError(
            f"{column.cite(row)}, which could be {readings['point']} or {readings['comma']}. "
            f"Say which with {setting('decimal', 'point', 'comma')}."
        )
    if readings[mark] != digits or len(settled) != 1:
        other_mark = "comma" if mark == "point" else "point"
        notices.append(
            f"Read {quote(digits)} in {column.title} as {readings[mark]}. "
            f"If it is {readings[other_mark]}, use {setting('decimal', other_mark)}."
        )
    return mark


def _unit(column: Column, groups: list[Group], numbers: Floats) -> str:
    """The unit written in the cells. Money may leave it off, and so may a zero."""
    first_rows: dict[str, int] = {}
    for form, rows in groups:
        if form.unit or numbers[rows].any():
            first_rows.setdefault(form.unit, int(rows[0]))
    if any(re.fullmatch(CURRENCY, unit) for unit in first_rows):
        first_rows.pop("", None)
    if len(first_rows) > 1:
        sizes = {
            unit: sum(len(r) for form, r in groups if form.unit == unit) for unit in first_rows
        }
        usual, *_, odd = sorted(first_rows, key=sizes.__getitem__, reverse=True)
        raise column.refusal(
            first_rows[odd], f"but {column.aside(first_rows[usual])}, so their units may differ"
        )
    return min(first_rows, default="")
