"""Rounding for display. A figure knows whether it is exact, so that the screen can say = or ≈."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal

SUPERSCRIPTS = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISE = str.maketrans("-0123456789", SUPERSCRIPTS)
_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)
_MOST_DIGITS = 15
_WHOLE_BELOW = 100_000
# Powers of ten that a letter stands for, largest first.
LETTERS = {12: "T", 9: "B", 6: "M"}


@dataclass(frozen=True)
class Figure:
    text: str
    value: float  # as displayed
    exact: bool

    def __str__(self) -> str:
        return self.text

    @property
    def relation(self) -> str:
        return "=" if self.exact else "≈"

    @property
    def marked(self) -> str:
        """With ≈ in front if it is rounded."""
        return self.text if self.exact else f"≈\u00a0{self.text}"

    @property
    def is_product(self) -> bool:
        """Whether it is written as digits times a power of ten."""
        return "×" in self.text or self.text[-1] in LETTERS.values()

    @property
    def signed(self) -> "Figure":
        return Figure(f"+{self.text}", self.value, self.exact) if self.value > 0 else self

    @property
    def size(self) -> "Figure":
        return Figure(self.text.removeprefix("−"), abs(self.value), self.exact)


def decimals_for(size: float, digits: int) -> int:
    """The decimal places that show a number of this size to so many significant digits."""
    return digits - 1 - math.floor(math.log10(abs(size)) + 1e-12) if size else 0


def to_decimals(value: float, decimals: int, letters: bool = True) -> Figure:
    """Round half up, as by hand. Only a rounded figure keeps its trailing zeros.

    With `letters`, 390,000,000 is written 390M."""
    if abs(value) < _WHOLE_BELOW:
        decimals = max(decimals, 0)
    stored = Decimal(f"{value:.{_MOST_DIGITS}g}")
    rounded = stored.quantize(Decimal(1).scaleb(-decimals), context=_WIDE)
    exact = abs(float(rounded) - value) <= max(1e-9 * 10.0**-decimals, 1e-15 * abs(value))
    if exact or (not rounded and decimals > 4):
        rounded = rounded.normalize(_WIDE)
    return Figure(_text(rounded, letters), float(rounded) + 0.0, exact)


def show(value: float, digits: int = 3) -> Figure:
    """So many significant digits, or one more if that is exact. Whole numbers below 100,000
    keep all of theirs."""
    decimals = decimals_for(value, digits)
    longer = to_decimals(value, decimals + 1)
    return longer if longer.exact else in_more_detail(value, decimals)


def in_more_detail(value: float, decimals: int) -> Figure:
    """With a further place if it would otherwise seem to round to another figure than `show`'s."""
    figure = to_decimals(value, decimals)
    usual = decimals_for(value, 3)
    misleads = (
        decimals > usual
        and to_decimals(figure.value, usual).value != to_decimals(value, usual).value
    )
    return in_more_detail(value, decimals + 1) if misleads else figure


def share(value: float, digits: int = 3, whole: float = 1.0) -> Figure:
    """A part of `whole`, with the digits it takes not to look like none or all."""
    decimals = decimals_for(whole / 2, digits)
    for extra in range(5):
        figure = to_decimals(value * whole, decimals + extra)
        if abs(figure.value) not in (0, whole) or abs(value) in (0, 1):
            return figure
    return Figure(f"{figure.value:g}".replace("-", "−"), figure.value, exact=False)


def percent(value: float) -> Figure:
    figure = share(value, digits=2, whole=100)
    return Figure(f"{figure.text}%", figure.value, figure.exact)


@dataclass(frozen=True)
class Worked:
    """A calculation whose displayed terms give its displayed result."""

    terms: tuple[Figure, ...]
    result: Figure

    @property
    def relation(self) -> str:
        return "=" if all(term.exact for term in self.terms) else "≈"


def worked(
    operation: Callable[..., float],
    terms: Sequence[float],
    rounding: Callable[[float], Figure] = show,
    digits: int = 3,
    result: float | None = None,
) -> Worked:
    """Give the terms more digits until a student who redoes the sum gets the same answer."""
    answer = rounding(operation(*terms) if result is None else result)
    for places in range(digits, _MOST_DIGITS + 1):
        shown = tuple(show(term, places) for term in terms)
        redone = rounding(operation(*(figure.value for figure in shown)))
        if redone.value == answer.value:
            break
    return Worked(shown, Figure(answer.text, answer.value, answer.exact and redone.exact))


def difference(first: float, second: float, decimals: int) -> Worked:
    """A subtraction in which all three figures have the same last place."""
    terms = to_decimals(first, decimals), to_decimals(second, decimals)
    places = max(decimals, 0) if min(abs(first), abs(second)) < _WHOLE_BELOW else decimals
    result = to_decimals(round(terms[0].value - terms[1].value, places), places)
    if not all(term.exact for term in terms):
        padded = Decimal(repr(result.value)).quantize(Decimal(1).scaleb(-places), context=_WIDE)
        result = Figure(_text(padded), result.value, exact=False)
    return Worked(terms, result)


def _text(number: Decimal, letters: bool = True) -> str:
    size = number.copy_abs()
    digits, power = size.as_tuple().digits, size.adjusted()
    if letters and size and (thousands := power - power % 3) in LETTERS and len(digits) < power - 1:
        text = f"{size.scaleb(-thousands, _WIDE):f}{LETTERS[thousands]}"
    elif size and not -4 <= power < 9 and (len(digits) <= 7 or power >= 13 or power < 0):
        mantissa = size.scaleb(-power, _WIDE)
        text = f"{mantissa:f}\u00a0×\u00a010{str(power).translate(_RAISE)}"
    else:
        text = f"{size:,f}" if size >= 10_000 else f"{size:f}"
    return f"−{text}" if number < 0 else text
