"""H.264 in pieces that can be joined in any order, with holds that cost nothing."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

# One reference frame and no reordering: a frame that skips every block then has the same bytes
# whatever the picture, so one run of them can follow any key frame.
_SPLICEABLE = "bframes=0:ref=1:weightp=0:keyint=infinite:scenecut=0:stitchable=1"
_OPTIONS = {
    "preset": "ultrafast",
    "qp": "23",
    "x264-params": f"{_SPLICEABLE}:cabac=1:8x8dct=1:deblock=0,0",
}
# Frame numbers in the stream count to this and start again.
_FRAME_NUMBERS = 16
# The start of a sequence parameter set, which x264 puts before every key frame.
_STREAM_HEADER = b"\0\0\0\1\x67"


@dataclass(frozen=True)
class VideoFormat:
    width: int
    height: int
    fps: int


class Encoder:
    """Turns each yuv420p picture into one Annex B packet, with no delay."""

    def __init__(self, video: VideoFormat) -> None:
        codec = av.CodecContext.create("libx264", "w")
        codec.width, codec.height, codec.pix_fmt = video.width, video.height, "yuv420p"
        codec.time_base, codec.framerate = Fraction(1, video.fps), Fraction(video.fps)
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        codec.thread_count = 1
        codec.options = {**_OPTIONS, "tune": "zerolatency", "forced-idr": "1"}
        self._codec = codec
        self._frames = 0

    def encode(self, planes: Pixels, key: bool = False) -> bytes:
        frame = av.VideoFrame.from_numpy_buffer(planes, format="yuv420p")
        frame.pts = self._frames
        frame.pict_type = PictureType.I if key else PictureType.NONE
        self._frames += 1
        (packet,) = self._codec.encode(frame)
        return bytes(packet)


def is_key_frame(packet: bytes) -> bool:
    return packet.startswith(_STREAM_HEADER)


@cache
def hold_cycle(video: VideoFormat) -> tuple[bytes, ...]:
    """Packets that, repeated in order after any key frame, keep it on screen."""
    encoder = Encoder(video)
    grey = np.full((video.height * 3 // 2, video.width), 128, np.uint8)
    encoder.encode(grey, key=True)
    return tuple(encoder.encode(grey) for _ in range(_FRAME_NUMBERS))
