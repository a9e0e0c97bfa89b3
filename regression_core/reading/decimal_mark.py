"""Whether a column's decimal mark is the point or the comma, which "1,234" leaves open."""

import re
from collections.abc import Iterable

from regression_core.dataset import Rows
from regression_core.errors import InputError
from regression_core.reading.cells import bare, form_of
from regression_core.reading.column import Column
from regression_core.reading.number_forms import TO_PLAIN, NumberForm
from regression_core.reading.options import DecimalMark, setting
from regression_core.reading.source import SAMPLE_ROWS
from regression_core.reading.units import CURRENCY
from regression_core.reading.wording import quote

Group = tuple[NumberForm, Rows]

# Spreadsheets put semicolons between cells where the comma is the decimal mark.
MARK_BY_DELIMITER: dict[str | None, DecimalMark] = {",": "point", ";": "comma"}


def decimal_mark(
    column: Column, groups: list[Group], others: Iterable[list[str]], notices: list[str]
) -> DecimalMark:
    """The column's own cells decide, or else the other columns, or else the delimiter."""
    shown = _shown_by_column(column, groups)
    doubtful = next(((form, int(rows[0])) for form, rows in groups if form.doubtful), None)
    if shown or not doubtful:
        return shown or "point"

    other_columns = list(others)
    marks = {_shown(cell) for cells in other_columns for cell in cells} - {None}
    if len(marks) != 1:
        own = [*column.cells[:SAMPLE_ROWS], *(column.cells[rows[0]] for _, rows in groups)]
        delimiter = column.source.delimiter
        marks = {_implied(own, delimiter)}
        if marks == {None} and not _look_like_thousands(own):
            grouped = filter(_look_like_thousands, other_columns)
            marks = {_implied(cells, delimiter) for cells in grouped}

    form, row = doubtful
    digits = bare(column.cells[row])[form.span]
    readings = {name: digits.translate(table) for name, table in TO_PLAIN.items()}
    mark = marks.pop() if len(marks) == 1 else None
    if mark is None:
        raise InputError(
            f"{column.cite(row)}, which could be {readings['point']} or {readings['comma']}. "
            f"Say which with {setting('decimal', 'point', 'comma')}."
        )
    if readings[mark] != digits:
        other_mark: DecimalMark = "comma" if mark == "point" else "point"
        notices.append(
            f"Read {quote(digits)} in {column.title} as {readings[mark]}. "
            f"If it is {readings[other_mark]}, use {setting('decimal', other_mark)}."
        )
    return mark


def _shown(cell: str) -> DecimalMark | None:
    """The mark that one cell proves."""
    form = form_of(cell)
    if form is None:
        return None
    if len(form.marks) == 1:
        return min(form.marks)
    if form.doubtful and (digits := bare(cell)[form.span]).startswith("0"):
        return "comma" if "," in digits else "point"  # No thousands begin with a zero.
    if form.doubtful and "," in cell and re.match(r"\W*[$£]", cell):
        return "point"
    return None


def _shown_by_column(column: Column, groups: list[Group]) -> DecimalMark | None:
    witnesses: dict[DecimalMark, int] = {}
    for form, rows in groups:
        # Of one shape, the cell that sorts first is the one that may begin with a zero.
        row = min(rows.data, key=column.cells.__getitem__) if form.doubtful else int(rows[0])
        if mark := _shown(column.cells[row]):
            witnesses.setdefault(mark, row)
    if len(witnesses) == 2:
        first, second = sorted(witnesses.values())
        raise InputError(
            f"{column.cite(second)}, but {column.aside(first)}: one has a decimal point and the "
            f"other a decimal comma. Correct the cell that is wrong, or say which mark is right "
            f"with {setting('decimal', 'point', 'comma')}."
        )
    return min(witnesses, default=None)


def _implied(cells: list[str], delimiter: str | None) -> DecimalMark | None:
    """The mark that goes with the delimiter, if the numbers look right when read by it."""
    mark = MARK_BY_DELIMITER.get(delimiter)
    doubtful = _doubtful_digits(cells)
    # Programs often pad decimals to 2.500, but 2,500 is as likely to be a round number.
    is_round = all("," in digits and digits.endswith("0") for digits in doubtful)
    if any(("comma" if "," in digits else "point") != mark for digits in doubtful):
        return mark if is_round or _look_like_thousands(cells) else None
    return None if (is_round and mark == "comma") or _look_like_thousands(cells) else mark


def _look_like_thousands(cells: list[str]) -> bool:
    """Among decimals of three places, 980 would be written 980.000; and money has two places."""
    doubtful = _doubtful_digits(cells)
    forms = [(form, bare(cell)[form.span]) for cell in cells if (form := form_of(cell))]
    has_hundreds = any(re.fullmatch(r"\d{3}", digits) for _, digits in forms)
    is_money = any(re.fullmatch(CURRENCY, form.unit) for form, _ in forms)
    is_round = all(digits.endswith("0") for digits in doubtful)
    return bool(doubtful) and (has_hundreds or (is_money and is_round))


def _doubtful_digits(cells: list[str]) -> list[str]:
    return [bare(cell)[form.span] for cell in cells if (form := form_of(cell)) and form.doubtful]
