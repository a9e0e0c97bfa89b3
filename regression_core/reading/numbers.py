"""A column of cells as numbers, all read by one convention."""

import re
from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter

import numpy as np

from regression_core.dataset import Floats, Rows
from regression_core.reading.cells import bare, form_of, is_missing
from regression_core.reading.column import Column, Values
from regression_core.reading.decimal_mark import Group, decimal_mark
from regression_core.reading.number_forms import TO_PLAIN, NumberForm
from regression_core.reading.options import DecimalMark
from regression_core.reading.source import StoredNumber
from regression_core.reading.units import CURRENCY, unit_key
from regression_core.reading.wording import quote

ACCOUNTING_ZERO = re.compile(rf"{CURRENCY}\s*-|-\s*{CURRENCY}")
STORED = NumberForm(slice(None), frozenset({"point", "comma"}), False, False, "", False)


def read_numbers(column: Column, given: DecimalMark | None, others: Iterable[list[str]]) -> Values:
    values = Values(
        column, np.full(len(column.cells), np.nan), np.zeros(len(column.cells), dtype=bool)
    )
    groups: list[Group] = []
    for rows in column.by_shape():
        example = column.cells[rows[0]]
        if form := STORED if type(example) is StoredNumber else form_of(example):
            groups.append((form, rows))
        elif ACCOUNTING_ZERO.fullmatch(bare(example)):
            values.numbers[rows] = 0.0
            values.notices.append(f"Read {quote(example)} in {column.title} as an accountant's 0.")
        elif not is_missing(example):
            values.unreadable[rows] = True
    mark = given or decimal_mark(column, groups, others, values.notices)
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


def _unit(column: Column, groups: list[Group], numbers: Floats) -> str:
    """The unit written in the cells. A zero may leave it off, as may money and a header's unit."""
    by_unit: dict[str, list[Group]] = defaultdict(list)
    for form, rows in groups:
        if form.unit or numbers[rows].any():
            by_unit[unit_key(form.unit)].append((form, rows))
    # Among percentages, 0.6 may be 60%.
    in_header = {unit_key(column.unit)} - {"", "%"}
    if in_header & set(by_unit) or any(re.fullmatch(CURRENCY, form.unit) for form, _ in groups):
        by_unit.pop("", None)
    ranked = sorted(by_unit.values(), key=lambda alike: -sum(len(rows) for _, rows in alike))
    if len(ranked) > 1:
        (_, usual), (_, odd) = ranked[0][0], ranked[-1][0]
        raise column.refusal(odd[0], f"but {column.aside(usual[0])}, so their units may differ")
    return max(ranked[0], key=lambda group: len(group[1]))[0].unit if ranked else ""
