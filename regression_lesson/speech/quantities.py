"""Numbers with their signs and units, and dates, as a teacher says them."""

import re
import unicodedata

from regression_lesson.speech import numerals
from regression_lesson.speech.topic import YEARS, Topic
from scenes.script.units import SCALE_NAMES, UNIT_NAMES, unit_name

_MONTHS = (
    "January February March April May June July August September October November December"
).split()
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in _MONTHS)
_COINS = {"$": ("cent", "cents"), "€": ("cent", "cents"), "£": ("penny", "pence")}
# These are also words or variables, so they need some other sign of being units.
_AMBIGUOUS = {symbol for symbol in UNIT_NAMES if len(symbol) == 1 and symbol.isalpha()} | set(
    "in min sec ha mo mi cal gal deg ct cc ms psi Pa".split()
)

POWER = "⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
_SYMBOL = "|".join(map(re.escape, sorted(UNIT_NAMES, key=len, reverse=True)))
_UNIT = rf"(?:{_SYMBOL})[²³]?(?:/(?:{_SYMBOL}|[a-z]{{3,}})[²³]?)*(?![\w'’\u0300-\u036f])"
_QUANTITY = re.compile(
    rf"""(?P<article>\b[Aa]n?\ )?
    (?P<sign>(?<![\w)])[-−+])?
    (?P<currency>[$€£¥₹₩₽])?
    (?P<digits>\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+)
    (?:(?P<power>{POWER})|\s?×\s?10(?P<tens>{POWER})|[eE](?P<exponent>[-−+]?\d{{1,3}})(?!\d))?
    (?P<scale>\s(?:thousand|[mb]illion|trillion)\b|[MBT]\b)?
    (?:(?P<gap>\s?)(?P<unit>{_UNIT}))?""",
    re.VERBOSE,
)
_BARE_UNIT = re.compile(rf"(?<![\w'’])(?P<unit>{_UNIT})")
_BEFORE_YEAR = re.compile(rf"\b([Ii]n|[Ss]ince|[Uu]ntil|[Yy]ear|{_MONTH})\s$")
_BEFORE_SINGULAR = re.compile(r"\b(per|each|every|an?|one)( (more|extra|less|fewer))?\s$", re.I)


def say_quantities(text: str, topic: Topic) -> str:
    """Leaves no digit."""
    text = _say_dates(text)
    text = re.sub(r"\b(\d{1,9})(?:st|nd|rd|th)\b", lambda m: numerals.ordinal(int(m[1])), text)
    text = re.sub(r"(?<=[\d%])\s?–\s?(?=[−$€£]*\d)|(?<=\d)-(?=\d)", " to ", text)
    text = _QUANTITY.sub(lambda match: _say_quantity(match, topic), text)
    return _BARE_UNIT.sub(lambda match: _say_bare_unit(match, topic), text)


def say_power(written: str) -> str:
    """Reads an exponent, raised or not."""
    exponent = unicodedata.normalize("NFKC", written).replace("−", "-").lstrip("+")
    if exponent in ("2", "3"):
        return "squared" if exponent == "2" else "cubed"
    size = numerals.decimal(exponent.lstrip("-0") or "0")
    return f"to the power of {'minus ' * exponent.startswith('-')}{size}"


def _say_dates(text: str) -> str:
    def in_full(month: str) -> str:
        return next(name for name in _MONTHS if name.startswith(month))

    text = re.sub(
        r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b",
        lambda m: f"{m[3]} {_MONTHS[int(m[2]) - 1]} {m[1]}",
        text,
    )
    text = re.sub(rf"\b({_MONTH})\s([0-3]?\d),(?=\s\d{{4}}\b)", r"\2 \1", text)
    text = re.sub(rf"\b({_MONTH})(?=\s\d{{4}}\b)", lambda m: in_full(m[1]), text)
    text = re.sub(
        rf"(?:the )?(?<![\w.,])([0-3]?\d)\s({_MONTH})\b",
        lambda m: f"the {numerals.ordinal(int(m[1]))} of {in_full(m[2])}",
        text,
    )
    text = re.sub(
        r"\b([01]?\d|2[0-3]):([0-5]\d)\b",
        lambda m: numerals.time_of_day(int(m[1]), int(m[2])),
        text,
    )
    return re.sub(r"\b(1\d\d0|20[1-9]0)s\b", lambda m: _decade(m[1]), text)


def _decade(year: str) -> str:
    return re.sub("y$", "ie", numerals.year(year)) + "s"


def _say_quantity(match: re.Match[str], topic: Topic) -> str:
    digits, unit, rest = match["digits"], match["unit"] or "", ""
    if unit in _AMBIGUOUS and unit not in topic.units and match["gap"] != "\u00a0":
        unit, rest = "", unit
    sign = {None: "", "+": "plus"}.get(match["sign"], "minus")
    if match["power"]:
        size = say_power(match["power"])
    elif tens := match["tens"] or match["exponent"]:
        size = f"times ten {say_power(tens)}"
    else:
        size = ""
    if scale := match["scale"]:
        size += f" {SCALE_NAMES.get(scale, scale.strip())}"
    currency = match["currency"] or ""
    # "A 2 kg miss" is a two kilogram miss.
    plural = bool(size or digits != "1") and not match["article"]
    if currency in _COINS and not size and re.search(r"\.\d\d$", digits):
        amount = _say_money(digits, currency)
    elif not (sign or currency or size or unit) and _is_year(match, topic):
        amount = numerals.year(digits)
    else:
        amount = f"{numerals.decimal(digits)} {size} {unit_name(currency, plural)}"
    return f"{match['article'] or ''} {sign} {amount} {unit_name(unit, plural)} {rest}"


def _is_year(match: re.Match[str], topic: Topic) -> bool:
    digits = match["digits"].partition(".")[0]
    introduced = _BEFORE_YEAR.search(match.string, 0, match.start("digits"))
    return bool(re.fullmatch(r"\d{4}", digits)) and int(digits) in (
        YEARS if introduced else topic.years
    )


def _say_money(digits: str, currency: str) -> str:
    main, coins = digits[:-3] or "0", int(digits[-2:])
    notes = f"{numerals.decimal(main)} {unit_name(currency, plural=main != '1')}"
    change = f"{numerals.whole(coins)} {_COINS[currency][coins != 1]}"
    return notes if not coins else change if main == "0" else f"{notes} and {change}"


def _say_bare_unit(match: re.Match[str], topic: Topic) -> str:
    unit, before = match["unit"], match.string[: match.start()]
    is_named_unit = unit in topic.units and re.search(r"\b(in|per|of|each)\s$|\($", before)
    if unit.rstrip("²³") in _AMBIGUOUS and not is_named_unit:
        return unit
    return f" {unit_name(unit, plural=not _BEFORE_SINGULAR.search(before))} "
