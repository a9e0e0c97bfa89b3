"""Paints and encodes a scene's frames into a reel."""

from collections.abc import Sequence

from regression_lesson.render.canvas import Canvas
from regression_lesson.render.colour import Planes
from regression_lesson.render.encoder import Encoder, VideoFormat
from regression_lesson.render.gif_frames import GifFrames, gif_stride
from regression_lesson.render.reel import ReelWriter
from scenes.kit.manim_internals import Item
from scenes.kit.theme import Theme

# What has faded out leaves a faint ghost in the encoded picture, until the next key frame. So one
# follows when this many shapes go at once, though not sooner than this after the last.
_GONE_AT_ONCE, _SECONDS_BETWEEN_KEYS = 4, 0.3


class Recorder:
    def __init__(self, video: VideoFormat, theme: Theme, reel: ReelWriter, gif: bool) -> None:
        self._canvas = Canvas(video.width, video.height, theme)
        self._planes = Planes(video.width, video.height)
        self._encoder = Encoder(video)
        self._reel = reel
        self._key_gap = max(2, _SECONDS_BETWEEN_KEYS * video.fps)
        self._gif = GifFrames(video) if gif else None
        self._gif_stride = gif_stride(video.fps)
        self._motion: list[bytes] = []
        self._shapes_shown = self._last_key = 0

    def motion_frame(self, items: Sequence[Item]) -> None:
        count, gone = len(self._motion), self._shapes_shown - len(items)
        key = not count or (gone >= _GONE_AT_ONCE and count - self._last_key >= self._key_gap)
        if key:
            self._last_key = count
        self._motion.append(self._encode(items, key, for_gif=count % self._gif_stride == 0))

    def end_motion(self, name: str) -> None:
        if len(self._motion) == self._last_key + 1:
            # A last key frame would touch the next one.
            self._motion.append(self._encoder.encode(self._planes.data))
        self._reel.add_motion(name, self._motion)
        self._motion = []
        if self._gif:
            self._reel.add_gif_frames(name, self._gif.take())

    def still(self, name: str, items: Sequence[Item]) -> None:
        self._reel.add_still(name, self._encode(items, key=True, for_gif=True))
        self.end_motion(name)

    def _encode(self, items: Sequence[Item], key: bool, for_gif: bool) -> bytes:
        regions = self._canvas.paint(items)
        self._shapes_shown = len(items)
        self._planes.update(self._canvas.pixels, regions)
        if self._gif:
            self._gif.changed(regions)
            if for_gif:
                self._gif.keep(self._canvas.pixels)
        return self._encoder.encode(self._planes.data, key)
