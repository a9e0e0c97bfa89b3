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
    "all median mode min max minimum maximum range count n sd std stdev se variance deviation".split()
)
ALL_WORDS = TOTALS | AVERAGES | STATISTICS
FILLERS = frozenset("grand sub general général geral standard dev".split())
PUNCTUATION = str.maketrans(dict.fromkeys(":.*()-_=/,", " "))
LONGEST_LABEL = 60


@dataclass(frozen=True)
class Label:
    text: str
    kind: Summary


def may_hold_label(cells: Iterable[str]) -> bool:
    return not ALL_WORDS.isdisjoint(_words(" ".join(cells)))


def summary_label(cells: list[str]) -> Label | None:
    """Only "Total" counts after another label: "Average" may then be a rating."""
    leads = True
    for cell in cells:
        words = [word for word in _words(cell[:LONGEST_LABEL]) if word not in FILLERS]
        if len(words) == 1 and words[0] in TOTALS:
            return Label(cell, Summary.TOTAL)
        if leads and len(words) == 1 and words[0] in AVERAGES:
            return Label(cell, Summary.AVERAGE)
        if leads and words and STATISTICS.issuperset(words):
            return Label(cell, Summary.STATISTIC)
        if leads and words and {words[0], words[-1]} & (TOTALS | AVERAGES):
            return Label(cell, Summary.PHRASE)
        leads = leads and not re.search(r"[^\W\d]", cell)
    return None


def _words(text: str) -> list[str]:
    return text.casefold().translate(PUNCTUATION).split()
