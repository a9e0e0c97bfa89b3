"""What units are called aloud."""

import re

# "symbols: name", with the plural after a slash where adding "s" will not do.
_TABLE = """
mm: millimetre | cm: centimetre | m: metre | km: kilometre | µm μm: micrometre | nm: nanometre
in: inch/inches | ft: foot/feet | yd: yard | mi: mile | ha: hectare | sqft: square foot/square feet
mg: milligram | g: gram | kg Kg: kilogram | µg μg mcg: microgram | t: tonne | Gt: gigatonne
lb lbs: pound | oz: ounce | ct: carat | ml mL: millilitre | dl dL: decilitre | l L: litre
gal: gallon | cc: cubic centimetre | mol: mole | mmol: millimole
ms: millisecond | s sec secs: second | min mins: minute | h hr hrs: hour | d: day | wk: week
mo: month | yr yrs: year
mph: mile per hour/miles per hour | kph kmh: kilometre per hour/kilometres per hour
mpg: mile per gallon/miles per gallon | rpm: revolution per minute/revolutions per minute
bpm: beat per minute/beats per minute | ppm: part per million/parts per million
ppb: part per billion/parts per billion | psi: pound per square inch/pounds per square inch
° deg: degree | °C ℃ degC: degree Celsius/degrees Celsius | K: kelvin/kelvin
°F ℉ degF: degree Fahrenheit/degrees Fahrenheit
J: joule | kJ: kilojoule | cal: calorie | kcal: kilocalorie | W: watt | kW: kilowatt | MW: megawatt
kWh: kilowatt hour | hp: horsepower/horsepower | N: newton | V: volt | mV: millivolt | A: amp
mA: milliamp | Ω: ohm | Hz: hertz/hertz | kHz: kilohertz/kilohertz | dB: decibel | Pa: pascal
hPa: hectopascal | kPa: kilopascal | mmHg: millimetre of mercury/millimetres of mercury
kB KB: kilobyte | MB: megabyte | GB: gigabyte | %: percent/percent | ‰: per mille/per mille
$ USD: dollar | € EUR: euro | £ GBP: pound | ¥ JPY: yen/yen | ₹ INR: rupee | ₩: won/won
₽: rouble | CHF: Swiss franc | SD: standard deviation
"""
SCALE_NAMES = {"M": "million", "B": "billion", "T": "trillion"}
_POWERS = {"²": "square", "2": "square", "³": "cubic", "3": "cubic"}


def _read_table() -> dict[str, tuple[str, str]]:
    names: dict[str, tuple[str, str]] = {}
    for entry in re.split(r" \| |\n", _TABLE.strip()):
        symbols, spelt = entry.split(": ")
        one, _, many = spelt.partition("/")
        names |= dict.fromkeys(symbols.split(), (one, many or f"{one}s"))
    return names


UNIT_NAMES = _read_table()
_BY_NAME = {name: forms for forms in UNIT_NAMES.values() for name in forms}


def unit_name(unit: str, plural: bool) -> str:
    """Turns "km/h" into "kilometre(s) per hour". Unknown units are unchanged."""
    if forms := UNIT_NAMES.get(unit) or _BY_NAME.get(unit):
        return forms[plural]
    top, slash, bottom = (part.strip() for part in unit.rpartition("/"))
    if slash and top and bottom:
        named = unit_name(top, plural), unit_name(bottom, plural=False)
        return unit if named == (top, bottom) else " per ".join(named)
    base, power = unit[:-1], unit[-1:]
    if power in _POWERS and base in UNIT_NAMES:
        name = unit_name(base, plural)
        if name.startswith(("inch", "foot", "feet", "yard", "mile")) or "metre" in name:
            return f"{_POWERS[power]} {name}"
        return f"{name} {'squared' if _POWERS[power] == 'square' else 'cubed'}"
    return unit
