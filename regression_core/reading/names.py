"""Headers as users type them, and as names that read well in a sentence, with their units."""

import re
import unicodedata

from regression_core.reading.options import ReadOptions
from regression_core.reading.units import CURRENCY, is_unit, reads_as_unit

SET_APART = re.compile(r"(.+?)\s*(?:\(([^()]+)\)|\[([^\[\]]+)\])|(.+?)(?:,| /| in) (.+)")
# Last words that can hardly be anything but a unit, and how each is written.
SUFFIXES = {
    **{unit: unit for unit in "mm cm km kg mg lb lbs oz ml mph kph mpg ppm ppb bpm kcal".split()},
    **{"kwh": "kWh", "mmhg": "mmHg", "hpa": "hPa", "kmh": "km/h", "sqft": "sq ft", "g": "g"},
    **{"usd": "$", "dollars": "$", "eur": "€", "euros": "€", "gbp": "£", "$": "$", "€": "€"},
    **{"pct": "%", "percent": "%", "percentage": "%", "%": "%", "inches": "inches"},
    **{"celsius": "°C", "degc": "°C", "°c": "°C", "fahrenheit": "°F", "degf": "°F", "°f": "°F"},
}
# Last words that are a unit only after a matching quantity: "height_m", but not "count_m".
SUFFIXES_BY_QUANTITY = {
    r"height|length|width|depth|dist(ance)?|elevation|altitude|diameter|radius": {
        unit: unit for unit in ("m", "ft", "in", "mi", "miles", "feet", "metres", "meters")
    },
    r"temp(erature)?": {"c": "°C", "f": "°F", "k": "K"},
    r"area|size": {"m2": "m²", "km2": "km²", "cm2": "cm²", "ha": "ha", "acres": "acres"},
    r"age|time|duration|experience|tenure|period": {
        **{unit: unit for unit in "s ms h seconds minutes hours days weeks months years".split()},
        **{"sec": "s", "mins": "min", "hrs": "h", "yrs": "years"},
    },
}
# In "price_kg" and "mg_per_kg" the last word is only what the unit is divided by.
RATIO = re.compile(r"\b(per|price|cost|rate|density|mg|g|ug|km|mmol)\b", re.IGNORECASE)
SHORT_WORDS = frozenset(
    """age area cost date day time year week hour mass rate size rain temp pay wage tax rent
    mean high low open sale dose load girl boy men of per the and in to at by""".split()
)
WORDS_IN_CAPITALS = re.compile(r"[A-Z]*[AEIOUY][A-Z]*[AEIOUY][A-Z]*|[A-Z]{0,2}[AEIOUY][A-Z]{2,4}")


def folded(name: str) -> str:
    """A name without the case, accents, spacing and punctuation that users type differently."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if letter.isalnum() or letter in "%$€£#")


def names_asked_for(options: ReadOptions) -> set[str]:
    return {folded(name) for name in (options.x, options.y) if name} - {""}


def name_and_unit(header: str) -> tuple[str, str]:
    text = _spaced(header)
    if found := SET_APART.fullmatch(text):
        name, unit = (group.strip() for group in found.groups() if group)
        if name and _is_unit_of(unit, name, divided=" / " in text[: len(name) + 3]):
            return _lowered(name), written_unit(unit)
    name, _, last = text.rpartition(" ")
    if name and (unit := _suffix_unit(name, last)):
        return _lowered(name.removesuffix(" in")), unit
    return _lowered(text), ""


def written_unit(unit: str) -> str:
    """A unit as it is written after a number: "in Inches" is "inches", and "degC" is "°C"."""
    unit = unit.removeprefix("in ")
    if unit.lower() in ("degc", "degf", "usd", "eur", "gbp", "percent", "c", "f"):
        return SUFFIXES.get(unit.lower(), f"°{unit}")
    return unit.lower() if unit.istitle() and unit.isalpha() and len(unit) > 3 else unit


def variable_names(headers: tuple[str, str]) -> list[str]:
    """Names for x and y that differ, neither of them blank or a number."""
    named = [name_and_unit(header) for header in headers]
    if named[0][0].casefold() == named[1][0].casefold():
        units_differ = named[0][1] != named[1][1]
        named = [
            (f"{name} in {unit}" if unit else name, unit) if units_differ else (header, unit)
            for (name, unit), header in zip(named, headers, strict=True)
        ]
    names = [_usable(name, role) for (name, _), role in zip(named, "xy", strict=True)]
    if names[0].casefold() != names[1].casefold():
        return names
    return ["x", "y"] if names[0] in ("x", "y") else [f"first {names[0]}", f"second {names[1]}"]


def _usable(name: str, role: str) -> str:
    if not name or re.fullmatch(r"unnamed: \d+", name):
        return role
    if re.fullmatch(r"(1[6-9]|20)\d\d([-/ ]?[QM]?\d\d?){0,2}", name):
        return f"value in {name}"
    if found := re.fullmatch(r"(\d{4}) \[YR\1\]", name):
        return f"value in {found[1]}"
    return name if any(map(str.isalpha, name)) else f"column {name}"


def _spaced(header: str) -> str:
    """The words of body_mass, Sepal.Length or bodyMass."""
    text = re.sub(r"^# ?of\b", "number of", header).translate(str.maketrans("_（）", " ()"))
    if re.fullmatch(r"[\w.]+", header):
        text = re.sub(r"(?<=\w\w)\.+(?=[^\W\d]|$)", " ", text)
        text = re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z]|[A-Z]{2})", " ", text)
    return " ".join(text.split())


def _is_unit_of(unit: str, name: str, *, divided: bool) -> bool:
    """Not so in "Height (F)", "Temperature (min)" or "Cost / kg"."""
    is_temperature = "temp" in name.lower()
    if unit in ("A", "C", "F", "K", "M"):
        return "current" in name.lower() if unit == "A" else is_temperature
    if unit.lower() == "min" and (is_temperature or RATIO.search(name)):
        return False
    is_ratio = (
        divided and not re.fullmatch(CURRENCY, unit) and (RATIO.search(name) or is_unit(name))
    )
    return reads_as_unit(unit) and not is_ratio


def _suffix_unit(name: str, last: str) -> str:
    unit = SUFFIXES.get(last.lower(), "")
    if unit in ("$", "€", "£", "%"):
        return unit
    if RATIO.search(name) or last in ("G", "Mg"):
        return ""
    for quantity, units in SUFFIXES_BY_QUANTITY.items():
        if re.search(rf"\b({quantity})$", name, re.IGNORECASE):
            unit = unit or units.get(last.lower(), "")
    return unit


def _lowered(name: str) -> str:
    """Lower the capitals of a heading, but not of acronyms or of names inside a sentence."""
    words = name.split(" ")
    in_sentence_case = any(word.islower() and word not in SHORT_WORDS for word in words[1:])

    def lowered(position: int, word: str) -> str:
        if word.isupper():
            is_word = word.lower() in SHORT_WORDS or (
                len(word) > 4 and WORDS_IN_CAPITALS.fullmatch(word)
            )
            return word.lower() if is_word and name.isupper() else word
        is_capitalised = word.istitle() and word[0].isalpha() and not any(map(str.isdigit, word))
        return word.lower() if is_capitalised and not (position and in_sentence_case) else word

    return " ".join(lowered(position, word) for position, word in enumerate(words))
