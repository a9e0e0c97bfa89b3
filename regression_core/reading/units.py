"""What counts as a unit."""

import re

CURRENCY = (
    r"(?:[A-Z]{1,2}\$|[$€£¥￥₹₩₽₺₪₱₦฿]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|SEK|NOK|DKK"
    r"|Rs\.?|kr\.?|Fr\.)"
)
MAGNITUDES = frozenset(
    "k K M B bn mn thousand thousands million millions billion billions trillion trillions".split()
)
UNITS = frozenset(
    """% ‰ ° °c °f ºc ºf ℃ ℉ degc degf deg degree degrees celsius fahrenheit kelvin rad
    nm µm μm um mm cm dm m km in inch inches ft foot feet yd yards mi mile miles au pc mpc
    metre metres meter meters centimetres centimeters millimetres millimeters kilometres kilometers
    ha hectares acre acres sq sqft sqm square cubic cc ml cl dl l litres liters gal gallon gallons
    µg μg ug mg g kg t kt mt gt gram grams kilograms tonnes tons
    lb lbs pound pounds oz ounces carats
    ms s sec secs second seconds min mins minute minutes h hr hrs hour hours
    d day days week weeks month months y yr yrs year years
    mph kph kmh knots mpg rpm bpm hz khz mhz ghz db lux ppm ppb mol mmol µmol μmol
    n kn pa hpa kpa mpa bar mbar atm psi mmhg j kj mj cal kcal w kw mw gw wh kwh mwh gwh twh hp
    v mv kv ma amps volts ω ohm ohms kb mb gb tb percent pct pts points marks
    dollars euros usd eur gbp zł kč руб 円 元 см мм м км кг г лет""".split()
)
CAPITAL_UNITS = frozenset("A C F K".split())
# Words that may stand beside a unit, as in "current US$" or "miles per gallon".
QUALIFIERS = frozenset("per of current constant us nominal real co2 co₂".split())
SHORT_UNITS = {
    **dict.fromkeys(("hr", "hrs", "hour"), "h"),
    **{"mins": "min", "minute": "min", "sec": "s", "second": "s", "yr": "year", "yrs": "year"},
    **{"lbs": "lb", "inch": "in", "inches": "in"},
}


def unit_key(unit: str) -> str:
    """The same for the ways in which people type one unit: "hours", "1 hour", "6 hrs", "6H"."""
    key = unit.lower() if unit not in MAGNITUDES else unit
    singular = key.removesuffix("s") if len(key) > 3 else key
    return SHORT_UNITS.get(key) or SHORT_UNITS.get(singular, singular)


def is_unit(text: str) -> bool:
    """Whether every part of the text belongs to a unit, as in "kg/m²" or "miles per gallon"."""
    parts = [part.rstrip("²³23⁻¹") or part for part in re.split(r"[\s/·*^.]+", text) if part]
    named = [part for part in parts if _is_named_unit(part)]
    return bool(named) and all(
        part in named or part.lower() in QUALIFIERS or part in MAGNITUDES for part in parts
    )


def _is_named_unit(word: str) -> bool:
    return word.lower() in UNITS or word in CAPITAL_UNITS or bool(re.fullmatch(CURRENCY, word))


def reads_as_unit(text: str) -> bool:
    """Whether text set apart in a header is a unit ("% of GDP") and not a remark ("final")."""
    words = [word for word in re.split(r"[\s/]+", text) if word]
    if not words or len(text) > 40:
        return False
    if any(re.search(rf"[%‰°]|^{CURRENCY}|{CURRENCY}$", word) for word in words):
        return True
    measure = re.split(r"\s+per\s+|/", text)[0]
    measure = re.sub(r"^(in\s+|['’]?[10][0,]+s?\b\s*)", "", measure)
    is_scale = measure.lower() in MAGNITUDES or (not measure and bool(words[0].strip("01")))
    return (
        is_unit(measure)
        or is_scale
        or words[0].lower() in MAGNITUDES
        or bool(re.match(r"per\s\d", text))
    )
