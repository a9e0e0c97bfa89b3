"""The sets of points that the playground can start from."""

from typing import Any

import numpy as np

from regression_core.dataset import Dataset, Floats
from regression_core.display import decimals_for
from regression_core.sampling import spread_out
from regression_core.simulate import no_pattern
from regression_core.spans import Span
from regression_core.staging import Staging

# Among many more rows than this, one outlier barely moves the line.
_ROWS_WITH_AN_OUTLIER = 12


def presets(staging: Staging, y_axis: Span, x_notch: float, y_notch: float) -> list[dict[str, Any]]:
    """Made-up points sit on the notches that a dragged point moves by."""
    data, cloud = staging.data, staging.cloud

    random = no_pattern()
    random_x = _on_notches(_stretched(random.x, staging.x_span), cloud.x[0], x_notch)
    random_y = _on_notches(_stretched(random.y, staging.y_span), cloud.y[0], y_notch)

    few = spread_out(_ROWS_WITH_AN_OUTLIER, cloud.marked)
    moved = cloud.y[few]
    far_side = y_axis.at(0.07 if moved[-1] >= y_axis.middle else 0.93)
    moved[-1:] = _on_notches(np.array([far_side]), moved[-1], y_notch)

    column = _on_notches(np.full(len(cloud.x), staging.fit.x_mean), cloud.x[0], x_notch)
    shown = len(cloud.x)
    tag = "" if shown == data.n else f"a sample of {shown}"
    outlier = f"{_count(len(few), data)}, with the last point moved far away"
    return [
        _preset("The lesson’s data", cloud.x, cloud.y, _about_the_data(shown, data), tag),
        _simulated("No pattern", random_x, random_y, "points scattered at random"),
        _simulated("An outlier", cloud.x[few], moved, outlier),
        _simulated("All x equal", column, cloud.y, f"{_count(shown, data)}, moved into one column"),
    ]


def _preset(name: str, x: Floats, y: Floats, note: str, tag: str) -> dict[str, Any]:
    return {"name": name, "x": x.tolist(), "y": y.tolist(), "note": note, "tag": tag}


def _simulated(name: str, x: Floats, y: Floats, how: str) -> dict[str, Any]:
    return _preset(name, x, y, f"Simulated: {how}.", "simulated")


def _count(shown: int, data: Dataset) -> str:
    everyone = f"the {data.n:,} {data.rows}"
    return everyone if shown == data.n else f"{shown} of {everyone}"


def _about_the_data(shown: int, data: Dataset) -> str:
    if shown == data.n:
        return f"These are {_count(shown, data)} in the film."
    return (
        f"A sample: {_count(shown, data)}, the extremes among them. The numbers here and the "
        f"saved CSV come from these {shown} alone, so they differ from the film’s."
    )


def _stretched(values: Floats, span: Span) -> Floats:
    target = span.or_around()
    return np.asarray(np.interp(values, (values.min(), values.max()), (target.low, target.high)))


def _on_notches(values: Floats, origin: float, notch: float) -> Floats:
    notched = origin + np.round((values - origin) / notch) * notch
    return np.array([round(float(value), decimals_for(notch, 9)) for value in notched])
