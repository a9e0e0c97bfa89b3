"""Digits as English words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = dict(enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2))
_SCALES = {
    10**15: "quadrillion",
    10**12: "trillion",
    10**9: "billion",
    10**6: "million",
    1000: "thousand",
    100: "hundred",
}
_MOST_DIGITS = 18
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}


def whole(number: int) -> str:
    if number < len(_SMALL):
        return _SMALL[number]
    for size, name in _SCALES.items():
        if number >= size:
            count, rest = divmod(number, size)
            joint = " and " if rest < 100 else " "
            return f"{whole(count)} {name}{joint + whole(rest) if rest else ''}"
    tens, ones = divmod(number, 10)
    return f"{_TENS[tens]}-{_SMALL[ones]}" if ones else _TENS[tens]


def decimal(written: str) -> str:
    """Reads "1,234.50". Decimals, and codes such as 007, are read digit by digit."""
    before, _, after = written.replace(",", "").partition(".")
    is_code = len(before) > _MOST_DIGITS or before.startswith("0")
    said = _digits(before) if is_code else whole(int(before or 0))
    return said + _point(after)


def ordinal(number: int) -> str:
    def last_word(match: re.Match[str]) -> str:
        return _ORDINALS.get(match[0], re.sub("y$", "ie", match[0]) + "th")

    return re.sub("[a-z]+$", last_word, whole(number))


def year(written: str) -> str:
    """Reads "1947" or "1954.5"."""
    before, _, after = written.partition(".")
    century, rest = divmod(int(before), 100)
    if int(before) % 1000 < 10:
        return decimal(written)
    return f"{whole(century)} {_pair(rest) if rest else 'hundred'}{_point(after)}"


def time_of_day(hour: int, minute: int) -> str:
    if minute:
        return f"{whole(hour)} {_pair(minute)}"
    if hour > 12:
        return f"{whole(hour)} hundred hours"
    return f"{whole(hour)} o'clock" if hour else "midnight"


def _pair(number: int) -> str:
    """The last two digits of a year or a time of day: 05 is "oh five"."""
    return whole(number) if number >= 10 else f"oh {whole(number)}"


def _point(decimals: str) -> str:
    return f" point {_digits(decimals)}" if decimals else ""


def _digits(digits: str) -> str:
    return " ".join(_SMALL[int(digit)] for digit in digits)
