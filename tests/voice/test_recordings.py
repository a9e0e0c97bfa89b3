import re

import numpy as np
import pytest

from regression_core.errors import InputError
from regression_lesson.export import transcript, video
from regression_lesson.speech import sound
from regression_lesson.speech.recordings import recording_name
from regression_lesson.speech.take import RATE
from scenes.script.settings import VoiceSettings
from tests.synthetic import synthetic_film, synthetic_lesson, tone
from tests.voice.listening import loudness, narrate, onsets, record, samples

WORDS = "The slope is 0.8."
NAME = recording_name("line.beat-1", WORDS)


def render(folder, words=(WORDS,), voice="none"):
    settings = VoiceSettings(voice, recordings=folder / "mine")
    return narrate(synthetic_lesson({"line": words}, voice=settings), folder)


def quiet(seconds, rate=RATE):
    return np.zeros(round(seconds * rate))


@pytest.mark.parametrize(
    "suffix, codec, rate, layout, volume",
    [
        ("WAV", "pcm_s24le", 96_000, "stereo", 0.05),
        ("mp3", "mp3", 44_100, "stereo", 4),
        ("m4a", "aac", 44_100, "mono", 1),
        ("flac", "flac", 16_000, "mono", 0.3),
        ("ogg", "libopus", 48_000, "mono", 1),
        ("webm", "libopus", 48_000, "stereo", 1),
        ("aiff", "pcm_s16be", 44_100, "mono", 1),
        ("caf", "pcm_s16le", 44_100, "mono", 1),
    ],
)
def test_any_recording_is_trimmed_and_levelled(tmp_path, suffix, codec, rate, layout, volume):
    speech = np.concatenate([quiet(0.7, rate), volume * tone(2, rate), quiet(1, rate)])
    record(tmp_path / "mine" / f"{NAME}.{suffix}", speech, rate, codec, layout)
    film, _, notices = render(tmp_path)
    video.export(film, tmp_path)
    assert notices == []
    assert film.soundtrack[0].seconds == pytest.approx(2.06, abs=0.05)
    assert loudness(tmp_path / "lesson.mp4")[0] == pytest.approx(-16, abs=0.7)


def test_a_bang_on_the_desk_is_limited(tmp_path):
    speech = tone(2) / 20
    speech[RATE : RATE + 40] = 1
    record(tmp_path / "mine" / f"{NAME}.wav", speech)
    video.export(render(tmp_path)[0], tmp_path)
    assert loudness(tmp_path / "lesson.mp4")[1] <= -1


def test_captions_follow_the_pauses_of_a_noisy_recording(tmp_path):
    words = "This part is slow. This part is fast. This is the end."
    speech = np.concatenate([quiet(1), tone(2.4), quiet(0.5), tone(1), quiet(0.4), tone(1.5)])
    hiss = np.random.default_rng(1).normal(0, 0.005, len(speech))
    record(tmp_path / "mine" / f"{recording_name('line.beat-1', words)}.wav", speech + hiss)
    film, *_ = render(tmp_path, [words])
    video.export(film, tmp_path)
    heard = onsets(samples(tmp_path / "lesson.mp4"), floor=0.08)
    assert heard == pytest.approx([cue.start / 15 for cue in film.manifest.cues], abs=1 / 15)


def test_words_that_changed_after_the_transcript_was_read(tmp_path, humming_voice):
    transcript.export(synthetic_film(tmp_path, sections={"line": [WORDS, "Good."]}), tmp_path)
    names = re.findall("Recording: `(.+)`", (tmp_path / "transcript.md").read_text("utf-8"))
    for name in names:
        record(tmp_path / "mine" / f"{name}.wav", tone(3))

    changed = "The slope is 0.9."
    _, (speak, use), notices = render(tmp_path, [changed, "Good."], VoiceSettings().name)
    assert speak.text == "The slope is zero point nine."
    assert use.recording.stem == names[1]
    assert f"{names[0]}.wav: the words have changed" in notices[0]
    assert recording_name("line.beat-1", changed) in notices[0]


@pytest.mark.parametrize(
    "file, reason",
    [("line.beat-1.wav", f"rename it {NAME}.wav"), ("take 7.wav", "no beat has this name")],
)
def test_a_recording_that_cannot_be_vouched_for_is_reported(tmp_path, file, reason):
    record(tmp_path / "mine" / file, tone(1))
    film, _, notices = render(tmp_path)
    assert not film.soundtrack
    assert reason in notices[0]
    assert "cover 0 of 1" in notices[1]


def test_older_recordings_and_other_sections_are_left_in_peace(tmp_path):
    for name in (NAME, "line.beat-1.000000", "bowl.sweep.123abc", f"._{NAME}"):
        record(tmp_path / "mine" / f"{name}.wav", tone(1))
    _, (job,), notices = render(tmp_path)
    assert (job.recording.stem, notices) == (NAME, [])


def test_recording_it_again_replaces_the_take(tmp_path):
    for seconds in (1, 2):
        record(tmp_path / "mine" / f"{NAME}.wav", tone(seconds))
        assert render(tmp_path)[0].soundtrack[0].seconds == pytest.approx(seconds, abs=0.01)


def test_bad_recordings_are_named(tmp_path, monkeypatch):
    def fails(message):
        with pytest.raises(InputError, match=message):
            render(tmp_path)

    file = tmp_path / "mine" / f"{NAME}.wav"
    fails("Cannot open the recordings folder")
    record(file, quiet(1))
    fails(f"{NAME}.wav is silent")
    record(file.with_name("other.wav"), tone(1))
    for contents in (b"", b"not a sound", b"ffconcat version 1.0\nfile other.wav\n"):
        file.write_bytes(contents)
        fails(f"Cannot read any sound in .*{NAME}")
    monkeypatch.setattr(sound, "LONGEST_RECORDING_SECONDS", 1)
    record(file, tone(2))
    fails("Record one beat to a file")
    record(file.with_suffix(".flac"), tone(1), codec="flac")
    fails("recordings of the same beat")
