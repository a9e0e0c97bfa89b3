"""Where things go in Manim's 14.2 × 8 frame, and the four sizes of type."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from regression_core.dataset import Floats

Point = tuple[float, float]

SMALL, BODY, LARGE, HEADLINE = 0.29, 0.38, 0.5, 0.8


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Floats) -> "Box":
        x, y = points[..., 0], points[..., 1]
        return cls(float(x.min()), float(y.min()), float(x.max()), float(y.max()))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, up: float) -> Point:
        return self.left + across * self.width, self.bottom + up * self.height

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def moved(self, across: float, up: float) -> "Box":
        return Box(self.left + across, self.bottom + up, self.right + across, self.top + up)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
        )

    def clamp(self, points: Floats) -> Floats:
        return np.clip(points, (self.left, self.bottom), (self.right, self.top))

    def chord(self, through: Point, way: Floats) -> Floats:
        """Where a line through a point inside the box enters it and leaves it."""
        moving = way != 0
        walls = np.array([(self.left, self.bottom), (self.right, self.top)]) - through
        steps = np.sort(walls[:, moving] / way[moving], axis=0)
        return np.asarray(np.add(through, np.outer([steps[0].max(), steps[1].min()], way)))

    def holds(self, points: Floats) -> NDArray[np.bool_]:
        return np.asarray(np.all(np.abs(self.clamp(points) - points) < 1e-9, axis=-1))


FRAME = Box(-64 / 9, -4, 64 / 9, 4)
# Everything stays inside this; the bottom eighth is the captions'.
SAFE = Box(-6.95, -3.0, 6.95, 3.9)
# A plot's axes with their ticks and names fill the left; the panel beside it explains.
PLOT = Box(-6.8, -2.95, -0.1, 2.62)
PANEL = Box(0.55, -2.85, 6.8, 2.7)
TITLE_AT = (-6.75, 3.33)
NOTE_BASELINE = 2.84
