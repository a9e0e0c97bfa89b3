from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import av
import numpy as np
import pytest
from av.stream import Disposition
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from regression_lesson.export import video
from regression_lesson.export.mp4 import write_mp4
from regression_lesson.render.encoder import VideoFormat
from regression_lesson.speech.take import RATE
from tests.synthetic import SECTIONS, decode, synthetic_film, tone
from tests.voice.listening import onsets, samples


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    # The long beat's hold outlasts several rounds of the spliced packets.
    sections = SECTIONS | {"limits": ["R&D <b> {x} costs ŷ. " + "This takes a while to say. " * 3]}
    return synthetic_film(tmp_path_factory.mktemp("film"), sound=True, sections=sections)


@pytest.fixture(scope="module")
def path(film, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a teacher's 100% folder")
    video.export(film, folder)
    return folder / "lesson.mp4"


def test_every_frame_decodes_and_holds_stand_still(film, path):
    frames = decode(path)
    assert len(frames) == film.manifest.frames
    for beat in film.manifest.beats:
        hold = beat.start + beat.motion_frames
        assert all(np.array_equal(frames[hold], frame) for frame in frames[hold : beat.end])
        assert not any(np.array_equal(*pair) for pair in pairwise(frames[beat.start : hold + 1]))


def test_frames_are_evenly_spaced_and_key_frames_never_touch(film, path):
    with av.open(str(path)) as mp4:
        packets = [packet for packet in mp4.demux(video=0) if packet.size]
    times = [packet.pts * packet.time_base for packet in packets]
    assert times == [Fraction(frame, film.manifest.fps) for frame in range(film.manifest.frames)]
    assert all(packets[beat.start].is_keyframe for beat in film.manifest.beats)
    assert not any(one.is_keyframe and two.is_keyframe for one, two in pairwise(packets))


def test_streams_are_what_players_expect(path):
    with av.open(str(path)) as mp4:
        picture, sound = mp4.streams.video[0].codec_context, mp4.streams.audio[0].codec_context
        assert (picture.name, picture.profile, picture.pix_fmt) == ("h264", "High", "yuv420p")
        assert (picture.colorspace, picture.color_range) == (Colorspace.ITU709, ColorRange.MPEG)
        assert picture.color_primaries == ColorPrimaries.BT709
        assert picture.color_trc == ColorTrc.BT709
        assert (sound.name, sound.profile, sound.sample_rate) == ("aac", "LC", 48_000)
        assert sound.layout.name == "stereo"
    data = path.read_bytes()
    assert data.index(b"moov") < data.index(b"colrnclx") < data.index(b"mdat")


def test_captions_and_chapters_are_inside(film, path):
    manifest = film.manifest
    with av.open(str(path)) as mp4:
        assert mp4.streams.subtitles[0].disposition & Disposition.default
        shown = [
            (packet.pts * packet.time_base * manifest.fps, bytes(packet)[2:].decode("utf-8"))
            for packet in mp4.demux(subtitles=0)
            if packet.size > 2
        ]
        chapters = [
            (round(each["start"] * each["time_base"] * manifest.fps), each["metadata"]["title"])
            for each in mp4.chapters()
        ]
    assert shown == [(cue.start, cue.text) for cue in manifest.cues]
    assert chapters == [(section.start, section.title) for section in manifest.sections]


def test_a_clip_is_that_part_of_the_film(film, path, tmp_path):
    section, fps = film.manifest.sections[1], film.manifest.fps
    write_mp4(film, section.beats, tmp_path / "clip.mp4", sound=True)
    assert np.array_equal(decode(tmp_path / "clip.mp4"), decode(path)[section.start : section.end])
    starts = [(cue.start - section.start) / fps for beat in section.beats for cue in beat.cues]
    assert onsets(samples(tmp_path / "clip.mp4")) == pytest.approx(starts, abs=1 / 60)
    with av.open(str(tmp_path / "clip.mp4")) as mp4:
        lengths = [float(stream.duration * stream.time_base) for stream in mp4.streams]
    assert lengths == pytest.approx([(section.end - section.start) / fps] * 2, abs=0.002)


def test_splicing_leaves_the_sound_as_it_was_and_silence_between(film, path):
    expected = np.zeros(len(heard := samples(path)), "f4")
    for frame, take in film.soundtrack.items():
        start = round(frame * RATE / film.manifest.fps / 1024) * 1024
        expected[start : start + round(take.seconds * RATE)] = tone(take.seconds)
    assert np.std(heard - expected) < np.std(expected) / 50
    assert np.abs(heard - expected).max() < 0.05


@pytest.mark.parametrize("wanted, narrated", [(False, True), (True, False)])
def test_no_sound_track_unless_wanted_and_narrated(film, tmp_path, wanted, narrated):
    film = film if narrated else replace(film, soundtrack={})
    write_mp4(film, film.manifest.beats[:1], tmp_path / "clip.mp4", sound=wanted)
    with av.open(str(tmp_path / "clip.mp4")) as mp4:
        assert [stream.type for stream in mp4.streams] == ["video"]


def test_a_frame_rate_that_does_not_divide_the_sample_rate(tmp_path):
    film = synthetic_film(tmp_path, sound=True, video=VideoFormat(64, 36, 29))
    video.export(film, tmp_path)
    assert len(decode(tmp_path / "lesson.mp4")) == film.manifest.frames
    starts = [cue.start / 29 for cue in film.manifest.cues]
    assert onsets(samples(tmp_path / "lesson.mp4")) == pytest.approx(starts, abs=1 / 60)
