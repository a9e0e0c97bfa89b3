"""Any run of beats as an MP4, from pictures and sound that are already encoded."""

import heapq
import io
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
from av.container import OutputContainer
from av.stream import Disposition, Stream

from regression_lesson.film import Film
from regression_lesson.manifest import BeatEntry, Manifest
from regression_lesson.speech.take import PACKET_SAMPLES, RATE, splice

# A packet, after the second at which it plays.
Track = Iterator[tuple[float, "av.Packet[Stream]"]]

# FFmpeg's MP4 subtitle writer takes its default style in this form: white, centred at the bottom.
_CAPTION_STYLE = b"""[Script Info]
ScriptType: v4.00+
[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, BackColour, Alignment
Style: Default,Arial,16,&Hffffff,&H0,2
"""


def write_mp4(
    film: Film,
    beats: Sequence[BeatEntry],
    path: Path,
    *,
    sound: bool,
    captions: bool = False,
    chapters: bool = False,
) -> None:
    """`beats` are consecutive, and for `chapters` the whole film. A silent film gets no sound."""
    options = {"movflags": "+faststart+write_colr", "fflags": "+bitexact"}
    # An absolute path cannot be mistaken for one of FFmpeg's protocols.
    with av.open(str(path.absolute()), "w", format="mp4", options=options) as mp4:
        mp4.metadata["title"] = film.manifest.title
        tracks = [_add_pictures(mp4, film, beats)]
        if sound and film.soundtrack:
            tracks.append(_add_sound(mp4, film, beats))
        if captions:
            tracks.append(_add_captions(mp4, film, beats))
        if chapters:
            _add_chapters(mp4, film.manifest)
        for _, packet in heapq.merge(*tracks, key=lambda timed: timed[0]):
            mp4.mux_one(packet)


def _add_pictures(mp4: OutputContainer, film: Film, beats: Sequence[BeatEntry]) -> Track:
    fps = film.manifest.fps
    key_frame, _ = next(film.footage.packets(beats[0].id, beats[0].frames))
    # A key frame describes the whole stream: size, profile and colours.
    with av.open(io.BytesIO(key_frame), "r", format="h264") as sample:
        stream = mp4.add_stream_from_template(sample.streams.video[0], opaque=True)
    stream.time_base = tick = Fraction(1, fps)
    packets = chain.from_iterable(film.footage.packets(beat.id, beat.frames) for beat in beats)
    return (
        (frame / fps, _packet(stream, data, tick, frame, 1, key))
        for frame, (data, key) in enumerate(packets)
    )


def _add_sound(mp4: OutputContainer, film: Film, beats: Sequence[BeatEntry]) -> Track:
    stream = mp4.add_stream("aac", rate=RATE, layout="stereo")
    stream.metadata["language"] = "eng"
    first, end, fps = beats[0].start, beats[-1].end, film.manifest.fps
    takes = {
        (frame - first) * RATE // fps: take
        for frame, take in film.soundtrack.items()
        if first <= frame < end
    }
    samples, tick = (end - first) * RATE // fps, Fraction(1, RATE)
    return (
        (start / RATE, _packet(stream, data, tick, start, min(PACKET_SAMPLES, samples - start)))
        for start, data in splice(takes, samples)
    )


def _add_captions(mp4: OutputContainer, film: Film, beats: Sequence[BeatEntry]) -> Track:
    first, fps = beats[0].start, film.manifest.fps
    tick = Fraction(1, fps)
    stream = mp4.add_stream("mov_text", time_base=tick)
    stream.codec_context.subtitle_header = _CAPTION_STYLE
    stream.time_base = tick
    stream.disposition = Disposition.default
    stream.metadata["language"] = "eng"
    return (
        (
            (cue.start - first) / fps,
            _packet(stream, _timed_text(cue.text), tick, cue.start - first, cue.end - cue.start),
        )
        for beat in beats
        for cue in beat.cues
    )


def _add_chapters(mp4: OutputContainer, manifest: Manifest) -> None:
    mp4.set_chapters(
        [
            {
                "id": number,
                "start": section.start,
                "end": section.end,
                "time_base": Fraction(1, manifest.fps),
                "metadata": {"title": section.title},
            }
            for number, section in enumerate(manifest.sections)
        ]
    )


def _timed_text(text: str) -> bytes:
    encoded = text.encode("utf-8")
    return len(encoded).to_bytes(2, "big") + encoded


def _packet(
    stream: Stream, data: bytes, tick: Fraction, start: int, duration: int, key: bool = True
) -> "av.Packet[Stream]":
    packet: av.Packet[Stream] = av.Packet(data)
    packet.stream, packet.time_base = stream, tick
    packet.pts, packet.dts, packet.duration, packet.is_keyframe = start, start, duration, key
    return packet
