"""Ranges of values, and round numbers."""

import math
from dataclasses import dataclass

from regression_core.dataset import Floats


@dataclass(frozen=True)
class Span:
    low: float
    high: float

    @classmethod
    def of(cls, values: Floats) -> "Span":
        return cls(float(values.min()), float(values.max()))

    @classmethod
    def around(cls, middle: float, reach: float) -> "Span":
        return cls(middle - reach, middle + reach)

    @property
    def width(self) -> float:
        return self.high - self.low

    @property
    def middle(self) -> float:
        return self.at(0.5)

    def at(self, fraction: float) -> float:
        return self.low + fraction * self.width

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def padded(self, fraction: float) -> "Span":
        return Span(self.at(-fraction), self.at(1 + fraction))

    def including(self, *values: float, margin: float = 0.0) -> "Span":
        """Widened, if need be, to hold the values with a margin (a fraction of the new width)."""
        room = margin * (max(self.high, *values) - min(self.low, *values))
        return Span(min(self.low, min(values) - room), max(self.high, max(values) + room))

    def or_around(self) -> "Span":
        """A single value gets a range to be drawn in."""
        return self if self.width else Span.around(self.low, abs(self.low) / 16 or 1.0)


@dataclass(frozen=True)
class Window:
    x: Span
    y: Span

    def holds(self, x: Floats, y: Floats) -> bool:
        return all(
            end in span
            for span, each in ((self.x, x), (self.y, y))
            for end in (each.min(), each.max())
        )


def round_down(size: float, leads: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 8)) -> float:
    """The largest round number, a lead digit and zeros, that is no larger than `size`."""
    power = math.floor(math.log10(size) + 1e-9)
    return max(step for lead in leads if (step := float(f"{lead}e{power}")) <= size * (1 + 1e-8))


def round_near(value: float, tolerance: float) -> float:
    """A number with few digits, within `tolerance` of the value."""
    return round(value, -math.floor(math.log10(2 * tolerance)))
