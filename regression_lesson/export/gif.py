"""`clips/*.gif`: each step that moves, as a looping GIF made from lossless frames."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, cast

import av
import numpy as np
from PIL import Image

from regression_lesson.export.steps import CLIPS, Step, list_steps
from regression_lesson.film import Film
from regression_lesson.render.gif_frames import gif_stride

LARGEST_BYTES = 50_000_000
LAST_FRAME_SECONDS = 3.0
# With no words to wait for, a longer hold looks like the end.
_LONGEST_HOLD_SECONDS = 1.5
_TICKS = 100  # a GIF counts in hundredths of a second
_PALETTE_FRAME_STRIDE = 8
_PALETTE_PIXEL_STRIDE = 3


def export(film: Film, folder: Path) -> None:
    (folder / CLIPS).mkdir(exist_ok=True)
    for step in list_steps(film):
        if step.moves:
            _write_gif(step, folder / f"{step.stem}.gif")


def _write_gif(step: Step, path: Path) -> None:
    """Drops frames, never time, until the file is small enough to post."""
    palette = _palette(step)
    for halvings in count():
        frames = _encode(_timed_frames(step, 2**halvings), palette, path)
        if path.stat().st_size < LARGEST_BYTES or frames <= 2 * len(step.beats):
            return


def _encode(frames: Iterator[tuple[Image.Image, float]], palette: Image.Image, path: Path) -> int:
    """Returns the number of frames."""
    colours = np.reshape(palette.getpalette() or [], (-1, 3))
    # ARGB. The entries left over are clear, which marks the pixels that did not change.
    table = np.zeros((256, 4), np.uint8)
    table[: len(colours)] = np.insert(colours, 0, 255, axis=1)
    rest = {"final_delay": str(round(_TICKS * LAST_FRAME_SECONDS))}
    with path.open("wb") as file, av.open(file, "w", format="gif", options=rest) as container:
        stream = container.add_stream("gif", rate=_TICKS)
        time, written = 0.0, 0
        for picture, seconds in frames:
            if not written:
                stream.width, stream.height, stream.pix_fmt = *picture.size, "pal8"
            indices = np.asarray(picture.quantize(palette=palette, dither=Image.Dither.NONE))
            frame = av.VideoFrame.from_ndarray(cast(Any, (indices, table)), format="pal8")
            frame.pts = round(_TICKS * time)  # from the running time, so errors do not add up
            container.mux(stream.encode(frame))
            time, written = time + seconds, written + 1
    return written


def _timed_frames(step: Step, stride: int) -> Iterator[tuple[Image.Image, float]]:
    """One moving frame in `stride`, and each beat's end state, with the seconds it stays."""
    fps = step.film.manifest.fps
    frame_seconds = gif_stride(fps) / fps
    for beat in step.silent_beats:
        frames = step.film.footage.gif_frames(beat.id)
        picture = next(frames)
        for index, following in enumerate(frames):
            if index % stride == 0:
                yield picture, stride * frame_seconds
            picture = following
        yield picture, min((beat.frames - beat.motion_frames) / fps, _LONGEST_HOLD_SECONDS)


def _palette(step: Step) -> Image.Image:
    """One palette for the whole step, so that what stands still does not shimmer."""
    samples = [
        np.asarray(picture)[::_PALETTE_PIXEL_STRIDE, ::_PALETTE_PIXEL_STRIDE]
        for picture, _ in _timed_frames(step, _PALETTE_FRAME_STRIDE)
    ]
    return Image.fromarray(np.concatenate(samples)).quantize(255, Image.Quantize.FASTOCTREE)
