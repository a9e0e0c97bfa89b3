"""Rectangles of pixels that need repainting."""

from collections.abc import Iterable
from typing import NamedTuple

# Even, as colour is stored for 2 × 2 pixels; coarse, so that near neighbours join up.
_GRID = 16


class Region(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def covering(
        cls, left: float, top: float, right: float, bottom: float, within: "Region"
    ) -> "Region":
        return cls(
            max(within.left, int(left // _GRID) * _GRID),
            max(within.top, int(top // _GRID) * _GRID),
            min(within.right, int(right // _GRID + 1) * _GRID),
            min(within.bottom, int(bottom // _GRID + 1) * _GRID),
        )

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def overlaps(self, other: "Region") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, other: "Region") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def joined(self, other: "Region") -> "Region":
        return Region(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


def merged(regions: Iterable[Region]) -> list[Region]:
    """Regions that cover the given ones and do not overlap."""
    apart: list[Region] = []
    # The largest come first, as they usually hold most of the others.
    for region in sorted(set(regions), key=lambda region: -region.width * region.height):
        if (
            region.width > 0
            and region.height > 0
            and not any(other.holds(region) for other in apart)
        ):
            while touched := next((other for other in apart if other.overlaps(region)), None):
                apart.remove(touched)
                region = region.joined(touched)
            apart.append(region)
    return apart
