from dataclasses import replace
from itertools import pairwise

import pytest

from regression_lesson.export import video
from regression_lesson.render.encoder import VideoFormat
from scenes.script.pacing import hold_frames, reading_seconds
from scenes.script.settings import VoiceSettings
from tests.synthetic import synthetic_film, synthetic_lesson
from tests.voice.listening import narrate, onsets, samples

pytestmark = pytest.mark.usefixtures("humming_voice")

SILENT = VoiceSettings("none")
WORDS = [
    "No. Why? Because the misses cancel.",
    "The total is 1,234,567.89, the best is 987,654.32, and the gap is 246,913.57.",
    "Squaring stops the signs from cancelling and makes one large miss cost more than many "
    "small ones, which is just what we want from a score.",
    "Yes.",
    "",
    "[ ]",
]


def tiny(fps):
    return VideoFormat(64, 36, fps)


@pytest.mark.parametrize("voice", [SILENT, VoiceSettings()])
@pytest.mark.parametrize("fps", [15, 30, 60])
def test_captions_keep_their_limits(tmp_path, voice, fps):
    film, *_ = narrate(synthetic_lesson({"line": WORDS}, voice=voice), tmp_path, tiny(fps))
    for beat in film.manifest.beats:
        assert " ".join(cue.text for cue in beat.cues).split() == beat.words.split()
        for cue in beat.cues:
            seconds = (cue.end - cue.start) / fps
            assert beat.start <= cue.start < cue.end <= beat.end
            assert 5 / 6 <= seconds <= 7
            assert len(cue.text) / seconds <= 17.5
            if take := film.soundtrack.get(cue.start):
                assert take.seconds < seconds
    assert all(one.end <= two.start for one, two in pairwise(film.manifest.cues))
    assert all(one.end == two.start for one, two in pairwise(film.manifest.beats))


@pytest.mark.parametrize("fps, pace, repeats", [(30, 1, 25), (60, 2, 2), (24, 0.5, 1)])
def test_each_caption_starts_with_its_speech_to_the_very_end(tmp_path, fps, pace, repeats):
    lesson = synthetic_lesson({"line": WORDS[:4] * repeats}, voice=VoiceSettings(pace=pace))
    film, *_ = narrate(lesson, tmp_path, tiny(fps))
    video.export(film, tmp_path)
    starts = [cue.start / fps for cue in film.manifest.cues]
    assert onsets(samples(tmp_path / "lesson.mp4")) == pytest.approx(starts, abs=1 / fps)
    assert starts[-1] > 20 * repeats / pace


def test_a_silent_beat_lasts_as_long_as_under_stock_manim(tmp_path):
    lesson = synthetic_lesson({"line": WORDS[1:3]}, voice=SILENT)
    film, jobs, notices = narrate(lesson, tmp_path)
    assert (film.soundtrack, film.manifest.voice, jobs, notices) == ({}, None, (), [])
    for beat, entry in zip(lesson.beats, film.manifest.beats, strict=True):
        hold = hold_frames(beat, reading_seconds(beat.words), entry.motion_frames, 15)
        assert entry.frames == entry.motion_frames + hold


def test_at_a_slow_pace_a_silent_caption_stays_until_it_is_read(tmp_path):
    lesson = synthetic_lesson({"line": WORDS[1:3]}, voice=VoiceSettings("none", pace=0.5))
    film, *_ = narrate(lesson, tmp_path)
    for cue in film.manifest.cues:
        assert (cue.end - cue.start) / 15 >= 2 * reading_seconds(cue.text)


def test_a_question_gets_its_thinking_time_in_silence(tmp_path):
    lesson = synthetic_lesson({"line": ["Which way will it tilt?"]})
    (section,) = lesson.sections
    asking = replace(section, beats=(replace(section.beats[0], pause=8),))
    plain, *_ = narrate(lesson, tmp_path)
    paused, *_ = narrate(replace(lesson, sections=(asking,)), tmp_path)
    assert paused.manifest.frames == plain.manifest.frames + 8 * 15
    assert [(cue.start, cue.end) for cue in paused.manifest.cues] == [(0, 7 * 15)]


def test_steps_group_beats_and_letters_are_plain(tmp_path):
    film = synthetic_film(tmp_path, sections={"line": ["ŷ = 𝑚x + 𝑏.", "Two.", "Three."]})
    steps = film.manifest.sections[0].steps
    assert [[beat.words for beat in step.beats] for step in steps] == [
        ["ŷ = mx + b.", "Two."],
        ["Three."],
    ]
    assert film.manifest.cues[0].text == "ŷ = mx + b."
