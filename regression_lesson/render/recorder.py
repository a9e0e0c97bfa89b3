"""Paints and encodes a scene's frames into a reel."""

from collections.abc import Sequence

from PIL import Image

from regression_lesson.render.canvas import Canvas
from regression_lesson.render.colour import Planes
from regression_lesson.render.encoder import Encoder, VideoFormat
from regression_lesson.render.reel import ReelWriter, gif_frame, gif_stride
from scenes.kit.manim_internals import Item
from scenes.kit.theme import Theme


class Recorder:
    def __init__(self, video: VideoFormat, theme: Theme, reel: ReelWriter, gif: bool) -> None:
        self._canvas = Canvas(video.width, video.height, theme)
        self._planes = Planes(video.width, video.height)
        self._encoder = Encoder(video)
        self._reel = reel
        self._gif_stride = gif_stride(video.fps) if gif else 0
        self._motion: list[bytes] = []
        self._gif_frames: list[bytes] = []

    def motion_frame(self, items: Sequence[Item]) -> None:
        packet = self._encode(items, key=not self._motion)
        if self._gif_stride and len(self._motion) % self._gif_stride == 0:
            self._keep_for_gif()
        self._motion.append(packet)

    def end_motion(self, name: str) -> None:
        if len(self._motion) == 1:
            # A lone key frame would touch the next one.
            self._motion.append(self._encoder.encode(self._planes.data))
        self._reel.add_motion(name, self._motion)
        self._reel.add_gif_frames(name, self._gif_frames)
        self._motion, self._gif_frames = [], []

    def still(self, name: str, items: Sequence[Item]) -> None:
        self._reel.add_still(name, self._encode(items, key=True))
        if self._gif_stride:
            self._keep_for_gif()
        self.end_motion(name)

    def _encode(self, items: Sequence[Item], key: bool) -> bytes:
        self._planes.update(self._canvas.pixels, self._canvas.paint(items))
        return self._encoder.encode(self._planes.data, key)

    def _keep_for_gif(self) -> None:
        picture = Image.fromarray(self._canvas.pixels).convert("RGB")
        self._gif_frames.append(gif_frame(picture))
