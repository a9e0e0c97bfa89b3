"""Labels that mark a row as a summary of other rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto


class Summary(Enum):
    TOTAL = auto()
    AVERAGE = auto()
    PHRASE = auto()
    """Such as "Class average", but also "Total Recall"."""
    STATISTIC = auto()
    """Such as "SD", but also "Max", who may be a student."""
    AGGREGATE = auto()
    """Such as "World", in a table of countries."""


TOTALS = frozenset(
    """total totals subtotal subtotals sum sums σ overall totale totali totales totaux totaal totalt
    gesamt insgesamt summe gesamtergebnis somme suma soma razem ogółem celkem toplam yhteensä
    итого всего σύνολο 合计 总计 合計 總計 計 합계""".split()
)
AVERAGES = frozenset(
    """mean means average averages avg mittelwert durchschnitt moyenne media média promedio
    gemiddelde среднее 平均""".split()
)
STATISTICS = frozenset(
    "median mode min max minimum maximum range count n sd std stdev se variance deviation".split()
)
ALL_WORDS = TOTALS | AVERAGES | STATISTICS | {"all", "world"}
FILLERS = frozenset("grand sub general général geral standard dev".split())
PUNCTUATION = str.maketrans(dict.fromkeys(":.*()-_=/,", " "))
DIGITS = str.maketrans("", "", "0123456789.,-: ")
LONGEST_LABEL = 60


@dataclass(frozen=True)
class Label:
    text: str
    kind: Summary

    @property
    def is_suspect(self) -> bool:
        """Whether the row is worth a word even if its numbers sum up nothing: "EU average"."""
        return self.kind is Summary.AGGREGATE or not (TOTALS | AVERAGES).isdisjoint(
            _words(self.text)[-1:]
        )


def may_hold_label(cells: Iterable[str]) -> bool:
    text = " ".join(cells)
    return bool(text.translate(DIGITS)) and not ALL_WORDS.isdisjoint(_words(text))


def summary_label(cells: list[str]) -> Label | None:
    """Only "Total" counts after another label: "Average" may then be a rating."""
    worded = [
        (cell, words)
        for cell in cells
        if re.search(r"[^\W\d]", cell)
        and (words := [word for word in _words(cell[:LONGEST_LABEL]) if word not in FILLERS])
    ]
    for cell, words in worded:
        if len(words) == 1 and words[0] in TOTALS:
            return Label(cell, Summary.TOTAL)
    for cell, words in worded[:1]:
        if len(words) == 1 and words[0] in AVERAGES:
            return Label(cell, Summary.AVERAGE)
        if STATISTICS.issuperset(words):
            return Label(cell, Summary.STATISTIC)
        if words[0] == "all" or {words[0], words[-1]} & (TOTALS | AVERAGES):
            return Label(cell, Summary.PHRASE)
        if words == ["world"]:
            return Label(cell, Summary.AGGREGATE)
    return None


def _words(text: str) -> list[str]:
    return text.casefold().translate(PUNCTUATION).split()
