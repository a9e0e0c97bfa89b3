"""Every command, Python example and lesson file in the manual is run, at small size."""

import os
import re
import shlex
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from regression_lesson import api
from regression_lesson.speech.narration import Narration, Passage, plan_narration
from regression_lesson.speech.take import write_take
from regression_lesson.speech.voices import VOICES
from scenes.script.lesson_file import read_lesson_file
from tests.command.support import PROGRAM, ROOT, write
from tests.synthetic import tone

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def tones(lesson, folder, notify):
    """Made up only if the real plan would need the synthetic voice."""
    if lesson.settings.voice.name == "none":
        return plan_narration(lesson, folder, notify)
    assert lesson.settings.voice.name in VOICES
    write_take(folder / "tone.take", tone(0.2), [])
    passages = {beat.id: (Passage((beat.words,), folder / "tone.take"),) for beat in lesson.beats}
    return Narration("tones", passages)


def blocks(page):
    """A block whose first line is a comment with a file's name stands for that file."""
    fenced = re.findall(
        r"^ *```(\w+)\n(.*?)^ *```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    for language, text in fenced:
        named = re.match(r"# ([\w/-]+\.\w+)\n", text)
        yield language, text, named and named[1]


@pytest.fixture
def small(stand_in, monkeypatch):
    """Boxes in place of Manim's pictures and tones in place of speech: other tests cover those."""
    monkeypatch.setattr("regression_lesson.build.plan_narration", tones)
    render = api.RegressionLesson.render

    def render_one_section(lesson, *folder, **options):
        short = api.RegressionLesson(lesson.settings, lesson.data)
        short.script = replace(lesson.script, sections=lesson.script.sections[:1])
        return render(short, *folder, **options | {"fps": 2, "workers": 1})

    monkeypatch.setattr(api.RegressionLesson, "render", render_one_section)


def run_line(line, command, monkeypatch):
    words = shlex.split(line, comments=True)
    while words and re.match(r"[A-Z_]+=", words[0]):
        monkeypatch.setenv(*words.pop(0).split("=", 1))
    program, *flags = words or ["no command"]
    match Path(program).name:
        case "regression-lesson":
            run = command(*flags)
            assert run.code == 0, f"{line}\n{run.err}"
        case "make":
            subprocess.run(["make", "--dry-run", *flags], cwd=ROOT, check=True, capture_output=True)
        case "manim":
            # The last frame only, with no player window and no check for updates.
            flags = [re.sub("^-p(?=q)", "-", flag) for flag in flags]
            manim = [PROGRAM.with_name("manim"), "--save_last_frame", "--silent", *flags]
            subprocess.run(manim, check=True, env={**os.environ, "PYTHONPATH": ""})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, small, command, monkeypatch):
    for folder in ("examples", "scenes"):
        shutil.copytree(ROOT / folder, folder)
    names = {}
    for language, text, file in blocks(page):
        if file:
            write(file, text)
        # A section's script is checked by the commands that draw it.
        if language == "toml" and "[[beats]]" not in text:
            read_lesson_file(write("block.toml", text))
        elif language == "python" and not file:
            exec(compile(text, page.name, "exec"), names)
        elif language in ("sh", "bash"):
            for line in text.replace("\\\n", "").splitlines():
                run_line(line, command, monkeypatch)
