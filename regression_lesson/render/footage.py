"""A whole lesson's pictures, by beat, ready to be cut to any length without encoding."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice

from PIL import Image

from regression_lesson.render.encoder import VideoFormat, hold_cycle, is_key_frame
from regression_lesson.render.reel import EXIT, Reel
from scenes.script.lesson import Lesson


class Footage:
    """A section's first beat opens with the exit of the section before, so no join shows."""

    def __init__(self, lesson: Lesson, video: VideoFormat, reels: Mapping[str, Reel]) -> None:
        self.video = video
        self._pieces: dict[str, list[tuple[Reel, str]]] = {}
        lead_in: list[tuple[Reel, str]] = []
        for section in lesson.sections:
            for beat in section.beats:
                self._pieces[beat.id] = [*lead_in, (reels[section.id], beat.name)]
                lead_in = []
            lead_in = [(reels[section.id], EXIT)]

    def motion_frames(self, beat_id: str) -> int:
        return sum(reel.motion_frames(name) for reel, name in self._pieces[beat_id])

    def packets(self, beat_id: str, frames: int) -> Iterator[tuple[bytes, bool]]:
        """`frames` Annex B packets, motion then hold, each with whether it is a key frame."""
        held = frames - self.motion_frames(beat_id)
        if held < 2:
            raise ValueError(f"{beat_id} needs a hold of two frames, or key frames would touch")
        for reel, name in self._pieces[beat_id]:
            for packet in reel.motion(name):
                yield packet, is_key_frame(packet)
        yield self._still(beat_id), True
        for packet in islice(cycle(hold_cycle(self.video)), held - 1):
            yield packet, False

    def gif_frames(self, beat_id: str) -> Iterator[Image.Image]:
        """Lossless frames, one in `gif_stride(fps)`, ending on the beat's exact end state."""
        for reel, name in self._pieces[beat_id]:
            yield from reel.gif_frames(name)

    def _still(self, beat_id: str) -> bytes:
        reel, name = self._pieces[beat_id][-1]
        return reel.still(name)
