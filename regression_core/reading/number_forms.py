"""The ways a number is written. Any digit may stand for any other here."""

import re
from dataclasses import dataclass

from regression_core.reading.options import DecimalMark
from regression_core.reading.units import CURRENCY, MAGNITUDES, is_unit

MINUS = "-−–—‐‑－"
GROUPING = " \xa0\u202f\u2009'’_"
NUMBER = re.compile(
    rf"""(?P<before> [{MINUS}+(]? \s? (?:(?P<prefix> {CURRENCY} | %) \s*)? [{MINUS}+(]? )
    (?P<digits> [.,]?\d (?:[\d.,{GROUPING}]*\d)? \.? ) (?P<exponent> [eE][-+]?\d+ )?
    (?P<no_cents> (?: , | (?<=\.) ) [{MINUS}]+ )?
    (?P<after> .* )""",
    re.VERBOSE,
)
# Footnote marks, the letters that flag provisional figures, and conversions: 828 m (2,717 ft).
FOOTNOTE = re.compile(
    r"(\s*(\*+|[†‡#]|(\[\w{1,2}\])+|\([a-zA-Z]\))"
    r"|\s+([bcdefpruz]{1,3}|[EPR]|\([\d.,]+\s[^()]+\)))$"
)


def _pattern(decimal: str, grouping: str) -> re.Pattern[str]:
    marks = f"[{grouping}{GROUPING}]"
    grouped = rf"\d{{1,3}}({marks})(\d{{3}}\2)*\d{{3}}|\d{{1,2}}(,\d\d)+{grouping}\d{{3}}"
    return re.compile(rf"({grouped}|\d*)([{decimal}]\d*)?")


PATTERNS: dict[DecimalMark, re.Pattern[str]] = {
    "point": _pattern(".", ","),
    "comma": _pattern(",", r"\."),
}
TO_PLAIN = {
    "point": str.maketrans("", "", "," + GROUPING),
    "comma": str.maketrans(",", ".", "." + GROUPING),
}


@dataclass(frozen=True)
class NumberForm:
    span: slice
    """Where the digits and the exponent are in the text."""
    marks: frozenset[DecimalMark]
    """The decimal marks under which this is a number."""
    doubtful: bool
    """Whether the two marks give different numbers, as for 1,234."""
    negative: bool
    unit: str
    footnote: bool


def number_form(text: str) -> NumberForm | None:
    found = NUMBER.fullmatch(text)
    if not found:
        return None
    before, digits, after = found["before"], found["digits"], found["after"].strip()
    marks = frozenset(mark for mark, pattern in PATTERNS.items() if pattern.fullmatch(digits))
    if found["exponent"] and len(marks) == 2 and not digits.isdecimal():
        marks = frozenset({"comma" if "," in digits else "point"})
    if found["no_cents"]:  # 12,- or 12.– is a whole price, and shows the decimal mark.
        marks &= {"comma" if "," in found["no_cents"] else "point"}
    footnote = FOOTNOTE.search(found["after"])
    if footnote:
        after = found["after"][: footnote.start()].strip()
    if "(" in before:
        if after.count(")") != 1:
            return None
        after = after.replace(")", "").strip()
    signs = sum(letter in MINUS + "(+" for letter in before) + (after == "-")
    suffix = "" if after == "-" else after
    if not marks or signs > 1 or (suffix and not is_unit(suffix) and suffix not in MAGNITUDES):
        return None
    return NumberForm(
        span=slice(found.start("digits"), max(found.end("digits"), found.end("exponent"))),
        marks=marks,
        doubtful=len(marks) == 2 and ("," in digits or "." in digits),
        negative=signs == 1 and "+" not in before,
        unit=" ".join(filter(None, (found["prefix"], suffix))),
        footnote=footnote is not None,
    )
