"""A small film made without Manim or a voice: a box slides, and tones stand in for speech."""

import av
import numpy as np

from regression_core.dataset import five_people
from regression_core.staging import Staging
from regression_lesson.captions import split_captions
from regression_lesson.render.encoder import Encoder, VideoFormat
from regression_lesson.render.footage import Footage
from regression_lesson.render.gif_frames import GifFrames, gif_stride
from regression_lesson.render.reel import EXIT, Reel, write_reel
from regression_lesson.render.regions import Region
from regression_lesson.speech.narration import Narration, Passage
from regression_lesson.speech.take import RATE, write_take
from regression_lesson.timeline import make_film
from scenes.script.lesson import Beat, Lesson, Section
from scenes.script.settings import Settings

VIDEO = VideoFormat(320, 180, 15)
SECTIONS = {
    "residuals": ["Each dot misses the line.", "This one is −2\u00a0kg. Why?", "The signs cancel."],
    "squares": ["Square each miss.", "The total is RSS = 16."],
    "bowl": ["Every line has a score.", "The best is at the bottom."],
}


def synthetic_film(
    folder, sound=False, gif_frames=False, sections=None, video=VIDEO, dataset=None, **settings
):
    lesson = synthetic_lesson(sections, dataset, **settings)
    footage = synthetic_footage(lesson, folder, video, gif_frames)
    passages = {
        beat.id: tuple(
            Passage((caption,), _tone_take(folder, len(caption)) if sound else None)
            for caption in split_captions(beat.words)
        )
        for beat in lesson.beats
    }
    return make_film(lesson, footage, Narration("tones" if sound else None, passages))


def synthetic_lesson(sections=None, dataset=None, **settings):
    """Beats are named beat-1, beat-2 and so on, and a step starts on every other one."""
    dataset, chosen = dataset or five_people(), Settings(**settings)
    made = tuple(
        Section(
            section,
            section.capitalize(),
            tuple(
                Beat(
                    section,
                    f"beat-{number}",
                    words,
                    shows=f"A box, at stop {number} of {section}.",
                    step=f"Step {number // 2 + 1} of {section}" if number % 2 else "",
                )
                for number, words in enumerate(beats, 1)
            ),
            labels={},
            opens_on="nothing",
            leads_to="nothing",
        )
        for section, beats in (sections or SECTIONS).items()
    )
    return Lesson(chosen, dataset, Staging(dataset), chosen.title or "A small lesson", made, {})


def synthetic_footage(lesson, folder, video=VIDEO, gif_frames=False):
    """Every beat starts where the last one ended. A section's third beat does not move."""
    folder.mkdir(parents=True, exist_ok=True)
    encoder, reels, position = Encoder(video), {}, 0
    for section in lesson.sections:
        path = folder / f"{len(reels)}.reel"
        with write_reel(path) as reel:
            for index, name in enumerate([*(beat.name for beat in section.beats), EXIT]):
                frames = 3 if name == EXIT else 0 if index == 2 else video.fps // 2
                *motion, still = [_picture(video, position + step) for step in range(frames + 1)]
                position += frames
                reel.add_motion(
                    name, [encoder.encode(each, key=at == 0) for at, each in enumerate(motion)]
                )
                reel.add_still(name, encoder.encode(still, key=True))
                if gif_frames:
                    kept = motion[:: gif_stride(video.fps)] + ([] if name == EXIT else [still])
                    reel.add_gif_frames(name, _grey_clip(video, kept))
        reels[section.id] = Reel(path)
    return Footage(lesson, video, reels)


def _grey_clip(video, pictures):
    clip = GifFrames(video)
    for planes in pictures:
        clip.changed([Region(0, 0, video.width, video.height)])
        clip.keep(planes[: video.height, :, None].repeat(4, axis=2))
    return clip.take()


def tone(seconds, rate=RATE, pitch=440):
    return (0.2 * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)).astype("f4")


def decode(path):
    """Every frame as a yuv420p array. Any flaw in the stream is an error."""
    with av.open(str(path)) as container:
        stream = container.streams.video[0]
        stream.codec_context.options = {"err_detect": "+crccheck+bitstream+buffer+explode"}
        frames = list(container.decode(stream))
    assert not any(frame.is_corrupt for frame in frames)
    return [frame.to_ndarray() for frame in frames]


def _picture(video, position):
    planes = np.full((video.height * 3 // 2, video.width), 128, np.uint8)
    planes[: video.height] = 32
    side = video.height // 4
    left = 4 * position % (video.width - side)
    planes[side : 2 * side, left : left + side] = 220
    return planes


def _tone_take(folder, characters):
    path = folder / f"tone-{characters}.take"
    if not path.exists():
        write_take(path, tone(characters / 16), [])
    return path
