"""Real processes, really interrupted."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from regression_lesson.render.cache import Cache
from tests.command.support import PROGRAM, SMALL, contents, publish, write

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="these send Unix signals"),
    pytest.mark.usefixtures("stand_in"),
]

# The bowl is the longer job, so it is drawn first.
RENDER = ("render", "--sections", "squares,bowl", "--make", "video", *SMALL)


def start(*flags, **settings):
    return subprocess.Popen(
        [PROGRAM, *RENDER, *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        **settings,
    )


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


@pytest.fixture
def gate(tmp_path, monkeypatch):
    monkeypatch.setenv("STAND_IN_GATE", str(tmp_path))
    yield tmp_path
    (tmp_path / "go").touch()


@pytest.fixture
def earlier_lesson():
    publish({"lesson.mp4": "an earlier film", "manifest.json": "its timings"}, "lesson", "video")
    return contents("lesson")


@pytest.mark.parametrize(
    ("fault", "code", "said"),
    [
        (lambda render, worker: os.killpg(render, signal.SIGINT), 130, "Stopped"),
        (lambda render, worker: os.kill(render, signal.SIGINT), 130, "Stopped"),
        (lambda render, worker: os.kill(render, signal.SIGKILL), -9, ""),
        (lambda render, worker: os.kill(worker, signal.SIGKILL), 1, "worker process stopped"),
    ],
    ids=["Ctrl-C", "interrupt to the command alone", "kill -9", "dead worker"],
)
def test_a_stopped_render_loses_nothing(
    earlier_lesson, command, gate, monkeypatch, fault, code, said
):
    monkeypatch.setenv("STAND_IN_HOLD", "squares")
    render = start("plants.csv", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    worker = int(wait_until(lambda: next(gate.glob("*.pid"), None)).stem)
    fault(render.pid, worker)
    _, errors = render.communicate(timeout=60)
    assert render.returncode == code
    assert said in errors and "Traceback" not in errors
    wait_until(lambda: not is_running(worker))
    assert contents("lesson") == earlier_lesson

    monkeypatch.delenv("STAND_IN_HOLD")
    assert "Sections drawn: 1 of 2" in command(*RENDER, "plants.csv").out
    assert not list(Cache().folder.glob("runs/*"))
    assert not Path("lesson/.regression-lesson/staging").exists()


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stop_during_the_last_renames_leaves_a_whole_lesson(earlier_lesson, stop):
    new = {f"clips/{number:04}.mp4": "new" for number in range(1500)} | {"lesson.mp4": "new"}
    code = f"from tests.command.support import publish; publish({new}, 'lesson', 'video')"
    run = subprocess.Popen(
        [sys.executable, "-c", code],
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not Path("lesson/clips/0000.mp4").exists():
        assert run.poll() is None
    os.killpg(run.pid, stop)
    assert run.wait(timeout=60) == -stop
    wait_until(lambda: {name: data.decode() for name, data in contents("lesson").items()} == new)
    publish({"lesson.mp4": "a third"}, "lesson", "video")
    assert contents("lesson") == {"lesson.mp4": b"a third"}


@pytest.mark.parametrize("already_drawn", [False, True], ids=["drawing", "exporting"])
def test_a_full_disk_loses_nothing(earlier_lesson, command, already_drawn):
    import resource

    if already_drawn:
        command(*RENDER, "plants.csv", "-o", "elsewhere")
    # A limit on file size fails writes as a full disk does, and needs no privileges.
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))  # noqa: E731
    render = start("plants.csv", preexec_fn=limit)
    _, errors = render.communicate(timeout=60)
    assert render.returncode == 1
    assert "Free some space" in errors and "Traceback" not in errors
    assert contents("lesson") == earlier_lesson


def test_two_renders_at_once_share_the_cache(gate, monkeypatch):
    monkeypatch.setenv("STAND_IN_HOLD", "bowl")
    monkeypatch.setenv("REGRESSION_LESSON_CACHE_MB", "0")
    renders = [start("-o", folder) for folder in ("one", "two")]
    wait_until(lambda: len(list(gate.glob("*.pid"))) == 2)
    (gate / "go").touch()
    for render in renders:
        _, errors = render.communicate(timeout=60)
        assert render.returncode == 0, errors
    assert contents("one") == contents("two")
    assert "lesson.mp4" in contents("one")


def test_a_second_render_into_one_folder_waits_its_turn(gate, monkeypatch):
    monkeypatch.setenv("STAND_IN_HOLD", "bowl")
    first = start()
    wait_until(lambda: list(gate.glob("*.pid")))
    second = start()
    assert "Waiting" in second.stderr.readline()
    (gate / "go").touch()
    assert "Sections drawn: 2" in first.communicate(timeout=60)[0]
    assert "up to date" in second.communicate(timeout=60)[0]


def test_a_file_in_the_way_is_reported_before_any_drawing(command):
    write("lesson/transcript.md", "my own notes")
    run = command(*RENDER)
    assert (run.code, contents("lesson")) == (2, {"transcript.md": b"my own notes"})
    assert "transcript.md" in run.err
    assert Cache().size() == 0


def test_a_read_only_folder_is_reported_before_any_drawing():
    Path("lesson").mkdir(0o555)
    # Root may write anywhere, unless it gives up that right.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if not all(map(shutil.which, as_user[:1])):
        pytest.skip("running as root, with no setpriv")
    run = subprocess.run([*as_user, PROGRAM, *RENDER], capture_output=True, encoding="utf-8")
    assert run.returncode == 2
    assert "Cannot write to the folder" in run.stderr
    assert Cache().size() == 0
