"""`clips/*.gif`: each step that moves, as a looping GIF made from lossless frames."""

from collections.abc import Iterator
from itertools import accumulate, count, pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from regression_lesson.export.steps import CLIPS, Step, list_steps
from regression_lesson.film import Film
from regression_lesson.render.reel import gif_stride

LARGEST_BYTES = 50_000_000
LAST_FRAME_SECONDS = 3.0
# With no words to wait for, a longer hold looks like the end.
_LONGEST_HOLD_SECONDS = 1.5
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
        frames = [
            (picture.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE), seconds)
            for picture, seconds in _timed_frames(step, 2**halvings)
        ]
        pictures, seconds = zip(*frames, strict=True)
        # A GIF counts in hundredths of a second: round the running time, so errors do not add up.
        ticks = [round(100 * time) for time in accumulate(seconds[:-1], initial=0.0)]
        milliseconds = [10 * (end - start) for start, end in pairwise(ticks)]
        pictures[0].save(
            path,
            save_all=True,
            append_images=pictures[1:],
            duration=[*milliseconds, round(1000 * LAST_FRAME_SECONDS)],
            loop=0,
        )
        if path.stat().st_size < LARGEST_BYTES or len(frames) <= 2 * len(step.beats):
            return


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
        np.asarray(picture.convert("RGB"))[::_PALETTE_PIXEL_STRIDE, ::_PALETTE_PIXEL_STRIDE]
        for picture, _ in _timed_frames(step, _PALETTE_FRAME_STRIDE)
    ]
    # One of the 256 entries stays free to mark the pixels that did not change.
    return Image.fromarray(np.concatenate(samples)).quantize(255, Image.Quantize.FASTOCTREE)
