"""The whole path, with Manim."""

import os
import subprocess
import sys
from pathlib import Path

from regression_lesson import load
from tests.command.support import contents, write

NO_NETWORK = """
import os, sys

def refuse_the_network(event, details):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        os._exit(99)

sys.addaudithook(refuse_the_network)
"""
MAIN = """
import sys
import regression_lesson

print("started")
lesson = regression_lesson.load("plants.csv", sections=["squares"], voice="none")
lesson.render("là-bas", quality="draft", fps=1, make="video", cache=False, workers=1)
assert "manim" not in sys.modules
"""
MANIM_SETTINGS = (
    "[CLI]\nbackground_color = RED\nframe_height = 3\nmedia_dir = mine\nlog_to_file = True\n"
)


def test_a_plain_script_in_a_manim_users_folder_makes_the_same_lesson_offline(
    tmp_path, monkeypatch
):
    lesson = load("plants.csv", sections=["squares"], voice="none")
    clean = lesson.render(
        tmp_path / "clean", quality="draft", fps=1, make="video", workers=1
    ).folder

    write("scenes.py", "raise SystemExit('the user’s own scenes.py was run')")
    write("manim.cfg", MANIM_SETTINGS)
    write(tmp_path / "home/.config/manim/manim.cfg", MANIM_SETTINGS)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    write(tmp_path / "site/sitecustomize.py", NO_NETWORK)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    write("mine.py", MAIN)
    before = set(Path().iterdir())
    run = subprocess.run([sys.executable, "mine.py"], capture_output=True, encoding="utf-8")

    assert (run.returncode, run.stdout) == (0, "started\n"), run.stderr
    assert set(Path().iterdir()) == before | {Path("là-bas")}
    assert contents("là-bas") == contents(clean)
