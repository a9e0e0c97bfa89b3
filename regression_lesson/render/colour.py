"""RGB to the video's colours: BT.709, limited range, 4:2:0."""

from collections.abc import Iterable

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter

from regression_lesson.render.encoder import Pixels
from regression_lesson.render.regions import Region


class Planes:
    """A yuv420p picture, kept in step with an RGBA one a region at a time."""

    def __init__(self, width: int, height: int) -> None:
        self.data: Pixels = np.zeros((height * 3 // 2, width), np.uint8)
        blue, red = self.data[height:].reshape(2, height // 2, width // 2)
        self._planes = ((self.data[:height], 1), (blue, 2), (red, 2))
        self._reformatter = VideoReformatter()

    def update(self, pixels: Pixels, regions: Iterable[Region]) -> None:
        for left, top, right, bottom in regions:
            converted = self._reformatter.reformat(
                av.VideoFrame.from_numpy_buffer(pixels[top:bottom, left:right], format="rgba"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                # Plain averaging reads nothing outside the region, so regions leave no seams.
                interpolation=Interpolation.AREA,
                threads=1,
            )
            for (plane, step), part in zip(self._planes, converted.planes, strict=True):
                rows = np.frombuffer(memoryview(part), np.uint8).reshape(part.height, -1)
                target = plane[top // step : bottom // step, left // step : right // step]
                target[:] = rows[:, : part.width]
