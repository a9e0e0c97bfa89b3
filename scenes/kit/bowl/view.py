"""The camera on the bowl, and which parts of the surface it sees."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regression_core.dataset import Floats
from regression_core.surface import Surface
from scenes.kit.frame import Box
from scenes.kit.shapes import points
from scenes.kit.values import phase

# The bowl's height, where the floor runs from −1 to 1.
TALL = 1.7
# Room for ticks and names.
_LEFT, _RIGHT, _BELOW, _ABOVE = 0.85, 0.4, 0.45, 0.1


@dataclass(frozen=True)
class Angles:
    """In degrees. At an azimuth of 0 the slope axis runs across; at 90, the level axis does."""

    azimuth: float
    elevation: float
    headroom: float = 1.0  # 0 frames the floor alone; 1 leaves room for the bowl


USUAL = Angles(42, 24)


@dataclass(frozen=True)
class View:
    """A parallel projection, which keeps heights comparable wherever they stand."""

    surface: Surface
    angles: Angles
    box: Box

    def project(self, u: ArrayLike, v: ArrayLike, height: ArrayLike) -> Floats:
        right, up, origin = self._axes
        x = right[0] * np.asarray(u) + right[1] * np.asarray(v) + origin[0]
        y = up[0] * np.asarray(u) + up[1] * np.asarray(v) + up[2] * np.asarray(height) + origin[1]
        return points(x, y)

    def on_surface(self, places: Floats) -> Floats:
        u, v = places[..., 0], places[..., 1]
        return self.project(u, v, self.surface.height(u, v))

    def facing(self, places: Floats) -> Floats:
        """Positive where the inside faces the camera, negative where the outside does."""
        along_u, along_v = self.surface.gradient(places[..., 0], places[..., 1])
        eye = self._eye
        return eye[2] - along_u * eye[0] - along_v * eye[1]

    def hidden(self, places: Floats) -> NDArray[np.bool_]:
        """Whether the bowl's near wall stands between each place and the camera."""
        eye, u, v = self._eye, places[..., 0], places[..., 1]
        bend = self.surface.height(eye[0], eye[1]) - self.surface.height(0.0, 0.0)
        bend -= self.surface.gradient(0.0, 0.0)[0] * eye[0]
        distance = self.facing(places) / max(bend, 1e-9)
        below_rim = self.surface.height(u, v) + distance * eye[2] <= 1
        return np.asarray((distance > 0) & below_rim & (np.abs(u + distance * eye[0]) <= 1))

    @cached_property
    def _eye(self) -> tuple[float, float, float]:
        """The way to the camera, in (u, v, height)."""
        turn, tilt = math.radians(self.angles.azimuth), math.radians(self.angles.elevation)
        return (
            math.sin(turn) * math.cos(tilt),
            -math.cos(turn) * math.cos(tilt),
            math.sin(tilt) / TALL,
        )

    @cached_property
    def _axes(self) -> tuple[Floats, Floats, tuple[float, float]]:
        turn, tilt = math.radians(self.angles.azimuth), math.radians(self.angles.elevation)
        sin, cos, box = math.sin(turn), math.cos(turn), self.box
        # Sized for the floor's diagonal, so that turning does not zoom, except when seen side on.
        side_on = 1 - phase(self.angles.elevation, 0, 10)
        across = math.sqrt(2) + side_on * (abs(sin) + abs(cos) - math.sqrt(2))
        below, margin = math.sqrt(2) * math.sin(tilt), _BELOW + 0.38 * (1 - phase(tilt, 0, 0.4))
        above = below + self.angles.headroom * (TALL * math.cos(tilt) - 0.35 * math.sin(tilt))
        scale = min(
            (box.width - _LEFT - _RIGHT) / (2 * across),
            (box.height - margin - _ABOVE - 0.6 * side_on) / (below + above),
        )
        up = np.array([-sin * math.sin(tilt), cos * math.sin(tilt), TALL * math.cos(tilt)])
        origin = (box.centre[0] + (_LEFT - _RIGHT) / 2, box.bottom + margin + scale * below)
        return scale * np.array([cos, sin]), scale * up, origin
