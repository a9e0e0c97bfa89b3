"""What one cell looks like, before its column is known."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from regression_core.reading.date_forms import date_form
from regression_core.reading.number_forms import NumberForm, number_form
from regression_core.reading.source import StoredNumber

LONGEST_VALUE = 80
MISSING = re.compile(
    r"""[-–—−.…*?:_/\\=+|·]* | : \s [a-z]{1,3} | \[[a-z]\]
    | [<(]? (n[./]?[ad]\.? | nan | nat | null | none | missing | unknown | no\ data
             | not\ available | not\ applicable | k\.\ ?a\. | s/[do]) [>)]?
    | \#[\w/ ¡¿]+[!?] | \#[^\W\d]/[^\W\d] | \#na | \#nv | \#yok | \\n | [$€£]\s*- | -\s*[$€£]""",
    re.VERBOSE | re.IGNORECASE,
)
REMARK = re.compile(r"(?i)(notes?|sources?|quelle|fuente|fonte) ?:|table \d+[:.] ")
FULL_WIDTH = re.compile("[０-９]")
TIME = re.compile(r"(\d{1,6}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?(?:\s?([ap])\.?m\.?)?", re.I)
# A quiz's result, as Google Forms writes it: 7 / 10.
SCORE = re.compile(r"(\d+(?:\.\d+)?) / (\d+)")
# Wikipedia's, which follow headers and dates too. A letter after a word is a unit: length[m].
CITATIONS = re.compile(r"(?<=.)(\[(\d{1,3}|note \w+|citation needed)\]|(?<=\d\d)\[[a-z]\])+$")


class Kind(Enum):
    EMPTY = auto()
    VALUE = auto()
    TYPO = auto()
    WORD = auto()


def bare(cell: str) -> str:
    """The cell without the spaces, quoting and citations around it."""
    text = cell.strip().strip("\u200b\u200e\u200f\ufeff\x1a")
    if not text.isascii() and FULL_WIDTH.search(text):
        text = unicodedata.normalize("NFKC", text)
    if text.endswith("]"):
        text = CITATIONS.sub("", text).rstrip()
    if text.startswith('="'):
        text = text[1:]
    return text.strip("\"'").strip() if text.startswith(('"', "'")) else text


def form_of(cell: str) -> NumberForm | None:
    """How a number is written as text. A workbook's stored number is not written at all."""
    is_written = type(cell) is not StoredNumber and len(cell.strip()) <= LONGEST_VALUE
    return number_form(bare(cell)) if is_written else None


def is_missing(cell: str) -> bool:
    return MISSING.fullmatch(bare(cell)) is not None


@lru_cache(maxsize=1 << 14)
def kind_of(cell: str) -> Kind:
    text = bare(cell)
    if len(text) > LONGEST_VALUE:
        return Kind.WORD
    if text.isdecimal():
        return Kind.VALUE
    if MISSING.fullmatch(text):
        return Kind.EMPTY
    digits = sum(map(str.isdecimal, text))
    if not digits:
        return Kind.WORD
    if number_form(text) or TIME.fullmatch(text) or SCORE.fullmatch(text) or date_form(text):
        return Kind.VALUE
    letters = sum(map(str.isalpha, text))
    return (
        Kind.TYPO if letters <= digits and not re.match(r"[(\[]|[^\W\dOolI]", text) else Kind.WORD
    )


def is_remark(row: list[str]) -> bool:
    """Whether a row says of itself that it is a caption or a note."""
    return REMARK.match(" ".join(row[:3]).lstrip()) is not None


def is_blank(row: list[str]) -> bool:
    """Whether a row is empty, or only a rule drawn across the table."""
    text = "".join(row)
    return not text.strip(" \t\n\xa0\x1a") or (
        not text.strip(" -=_+:|") and any(rule in cell for cell in row for rule in ("---", "==="))
    )
