"""Signed stalks laid tip to tail, so that their sum can be seen."""

from collections.abc import Iterable

import numpy as np

from regression_core.bundles import Bundles
from scenes.kit.frame import Box
from scenes.kit.lettering import figure_shape
from scenes.kit.mark import Mark
from scenes.kit.misses import Stalks
from scenes.kit.shapes import (
    Ink,
    Shape,
    arrows,
    circles,
    faded,
    filled,
    lerp,
    points,
    segments,
    stroked,
)
from scenes.kit.values import Tween, Value, phase, stagger, steady


class Walk(Mark):
    """At the plot's own scale, or smaller if that would not fit `box`."""

    def __init__(self, stalks: Stalks, bundles: Bundles, box: Box) -> None:
        super().__init__()
        self._stalks, self._bundles, self._box = stalks, bundles, box
        self.walked = Value(0.0)

    def walk(self) -> Tween[float]:
        return self.walked.to(1.0).paced(steady).adding(self)

    def draw(self) -> Iterable[Shape]:
        box, walked, plot = self._box, self.walked(), self._stalks.plot
        steps = self._bundles.residual_sums(plot.line())
        totals = np.concatenate([[0], np.cumsum(steps)])
        scale = min(plot.y.unit, box.height / 2 / max(np.abs(totals).max(), 1e-300))
        zero, count = box.centre[1], len(steps)
        x = np.linspace(box.left, box.right, count + 2)
        heights = zero + scale * totals
        tails, tips = points(x[1:-1], heights[:-1]), points(x[1:-1], heights[1:])

        ground = [
            stroked(segments((box.left, zero), (box.right, zero)), Ink("quiet"), 2),
            figure_shape("0", (box.left - 0.15, zero - 0.1), align="right"),
        ]
        yield from faded(ground, phase(walked, 0, 0.15))
        progress = stagger(phase(walked, 0, 0.92), count, 0.3)
        feet, dots = self._stalks.feet_and_tips()
        if len(feet) != count:
            feet = dots = feet[np.linspace(0, len(feet) - 1, count).astype(int)]
        here = (progress > 0) & (np.abs(steps * scale) > 1e-3)
        starts, ends = (
            lerp(a, b, progress[:, None])[here] for a, b in ((feet, tails), (dots, tips))
        )
        landed = progress >= 1
        links = segments(tips[landed], points(x[2:], heights[1:])[landed])
        yield stroked(links, Ink("text", 0.55), 1.5)
        weight = self._stalks.weight if count > 20 else max(self._stalks.weight, 0.7)
        yield stroked(arrows(starts, ends, min(0.13, 0.6 * (x[1] - x[0]))), Ink("miss"), 5 * weight)
        if finish := phase(walked, 0.92, 1):
            yield filled(circles((x[-1], heights[-1]), 0.09 * finish), Ink("text"))
