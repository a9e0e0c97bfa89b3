"""The small lossless frames that GIFs are made from. A reel keeps them only when asked to."""

import io
from collections.abc import Iterable, Iterator

import av
import numpy as np
from PIL import Image

from regression_lesson.render.encoder import Pixels, VideoFormat
from regression_lesson.render.regions import Region, merged

GIF_WIDTH = 960
GIF_MAX_FPS = 15


def gif_stride(fps: int) -> int:
    """One frame in this many is kept for GIFs."""
    return -(-fps // GIF_MAX_FPS)


class GifFrames:
    """Shrinks only what has changed, and stores only that: QuickTime RLE skips the rest."""

    def __init__(self, video: VideoFormat) -> None:
        self._scale = min(1.0, GIF_WIDTH / video.width)
        width, height = (round(self._scale * side) for side in (video.width, video.height))
        self._small = np.zeros((height, width, 3), np.uint8)
        self._stale = [Region(0, 0, video.width, video.height)]
        self._start_clip()

    def changed(self, regions: Iterable[Region]) -> None:
        self._stale += regions

    def keep(self, rgba: Pixels) -> None:
        for region in merged(self._stale):
            left, top, right, bottom = (round(self._scale * edge) for edge in region)
            part = np.ascontiguousarray(
                rgba[region.top : region.bottom, region.left : region.right]
            )
            # As RGBX, so that Pillow neither copies it nor weighs it by its opacity.
            picture = Image.frombuffer(
                "RGBX", (region.width, region.height), part, "raw", "RGBX", 0, 1
            )
            small = picture.resize(
                (right - left, bottom - top), Image.Resampling.BOX, reducing_gap=1
            )
            self._small[top:bottom, left:right] = np.asarray(small)[..., :3]
        self._stale = []
        frame = av.VideoFrame.from_ndarray(self._small, format="rgb24")
        self._clip.mux(self._stream.encode(frame))

    def take(self) -> bytes:
        """The frames kept since the last call, as one clip. Empty if there are none."""
        self._clip.close()
        clip = self._file.getvalue()
        self._start_clip()
        return clip

    def _start_clip(self) -> None:
        self._file = io.BytesIO()
        self._clip = av.open(self._file, "w", format="mov")
        self._stream = self._clip.add_stream("qtrle", options={"g": "100000"})
        self._stream.height, self._stream.width, _ = self._small.shape
        self._stream.pix_fmt = "rgb24"


def pictures_in(clip: bytes) -> Iterator[Image.Image]:
    if clip:
        with av.open(io.BytesIO(clip), "r") as container:
            yield from (Image.fromarray(frame.to_ndarray()) for frame in container.decode(video=0))
