import os
import pickle
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from regression_core.errors import InputError
from regression_lesson.export import video
from regression_lesson.speech import voices
from regression_lesson.speech.jobs import Speak
from regression_lesson.speech.narration import plan_narration
from regression_lesson.speech.take import RATE, read_take
from scenes.script.settings import VoiceSettings
from tests.synthetic import synthetic_lesson
from tests.voice.listening import loudness, narrate, samples

WORDS = ["Why? The intercept is −68\u00a0kg.", "So R² is about 0.9."]


def lesson(words=WORDS, **voice):
    return synthetic_lesson({"line": words}, voice=VoiceSettings(**voice))


def spoken(jobs):
    return [job.text for job in jobs]


def test_only_what_changed_is_spoken_again(tmp_path, humming_voice):
    _, first, _ = narrate(lesson(), tmp_path)
    assert pickle.loads(pickle.dumps(first)) == first
    assert len(first) == 3
    assert narrate(lesson(), tmp_path)[1] == ()
    _, reworded, _ = narrate(lesson(["Why? It is 𝑎.", WORDS[1]]), tmp_path)
    assert spoken(reworded) == ["It is eigh."]
    for change in ({"pace": 1.1}, {"name": "en_US-john-medium"}):
        assert spoken(narrate(lesson(**change), tmp_path)[1]) == spoken(first)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:99] + b"oops" + data[103:]],
)
def test_a_damaged_take_is_made_again(tmp_path, humming_voice, damage):
    _, (job, *_), _ = narrate(lesson(), tmp_path)
    job.file.write_bytes(damage(job.file.read_bytes()))
    assert narrate(lesson(), tmp_path)[1] == (job,)
    assert read_take(job.file)


def test_an_unknown_voice_is_an_error(tmp_path):
    with pytest.raises(InputError, match='Did you mean "en_US-john-medium"'):
        plan_narration(lesson(name="en_US-jon-medium"), tmp_path, print)


def test_without_piper_there_is_one_notice_and_a_captioned_lesson(tmp_path, monkeypatch):
    monkeypatch.setattr(voices, "find_spec", lambda name: None)
    film, jobs, (notice,) = narrate(lesson(), tmp_path)
    assert "not installed" in notice and "pip install" in notice
    assert (film.soundtrack, jobs) == ({}, ())
    assert film.manifest == narrate(lesson(name="none"), tmp_path)[0].manifest


@pytest.fixture
def plan_offline(tmp_path):
    """Plans in a new process whose hub hangs up. Gives its output and the requests made."""
    pytest.importorskip("huggingface_hub")
    requests = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append(self.path)

        do_GET = do_HEAD

    def plan(**environment):
        program = (
            "import pathlib, pickle, sys\n"
            "from regression_lesson.speech.narration import plan_narration\n"
            "planned = plan_narration(pickle.load(sys.stdin.buffer), pathlib.Path(), print)\n"
            "print(len(planned.jobs), {'piper', 'onnxruntime', 'manim'} & set(sys.modules))"
        )
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "NO_PROXY": "127.0.0.1"}
        done = subprocess.run(
            [sys.executable, "-c", program],
            input=pickle.dumps(lesson()),
            env=os.environ | hub | environment,
            cwd=tmp_path,
            capture_output=True,
            check=True,
        )
        return (done.stdout + done.stderr).decode("utf-8").splitlines(), requests

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield plan
        server.shutdown()


def test_a_failed_download_gives_one_notice(plan_offline, tmp_path):
    (notice, outcome), requests = plan_offline(HF_HUB_CACHE=str(tmp_path / "hub"))
    assert "could not be downloaded" in notice and "Connect to the internet" in notice
    assert outcome == "0 set()"
    assert [voices.REPOSITORY in path for path in requests] == [True]


@pytest.fixture(scope="module")
def real_voice():
    try:
        return voices.fetch_voice(VoiceSettings().name)
    except voices.VoiceUnavailable as problem:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(problem))


def test_a_downloaded_voice_needs_no_network(real_voice, plan_offline):
    assert plan_offline() == (["3 set()"], [])


def test_the_real_voice(real_voice, tmp_path):
    def render(folder, **voice):
        film, jobs, notices = narrate(lesson(**voice), tmp_path / folder)
        video.export(film, tmp_path)
        assert not notices
        return film, len(jobs), samples(tmp_path / "lesson.mp4")

    film, jobs, cold = render("first")
    level, peak = loudness(tmp_path / "lesson.mp4")
    assert level == pytest.approx(-16, abs=1)
    assert peak <= -1
    frame = RATE // 60
    for cue in film.manifest.cues:
        start = cue.start * RATE // film.manifest.fps
        assert np.abs(cold[start : start + frame]).max() > 0.002
        assert (
            np.abs(cold[max(start - 6 * frame, 0) : max(start - frame, 0)]).max(initial=0) < 0.002
        )

    _, cached_jobs, cached = render("first")
    _, again_jobs, cold_again = render("second")
    assert (jobs, cached_jobs, again_jobs) == (3, 0, 3)
    assert np.array_equal(cold, cached) and np.array_equal(cold, cold_again)

    faster, *_ = render("first", pace=1.5)
    usual, quick = (sum(t.seconds for t in each.soundtrack.values()) for each in (film, faster))
    assert usual / quick == pytest.approx(1.5, rel=0.12)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_a_damaged_voice_names_the_folder_to_delete(real_voice, tmp_path):
    model = tmp_path / "voices/snapshots/0/en/en_US/john/medium/voice.onnx"
    model.parent.mkdir(parents=True)
    model.write_bytes(b"half a download")
    with pytest.raises(InputError) as caught:
        Speak(tmp_path / "a.take", "Hello.", model, real_voice[1], 1)()
    assert f"Delete {tmp_path / 'voices'} " in str(caught.value)
