import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command.support import SMALL, contents, write


def test_fit_json_has_every_figure(command):
    assert json.loads(command("fit", "--json").out) == pytest.approx(
        {"n": 5, "skipped": 0, "slope": 0.8, "intercept": -68, "rss": 16, "tss": 176}
        | {"r_squared": 10 / 11, "r": (10 / 11) ** 0.5}
    )


def test_fit_reads_as_a_teacher_would_write_it(command):
    printed = command("fit").out
    for part in (
        "predicted weight = 0.8 × height − 68",
        "height (cm) rises by 1",
        "≈ 0.909",
        "about 91%",
    ):
        assert part in printed


def test_constant_x_is_an_answer_and_not_an_error(command):
    file = write("same.csv", "x,y\n0.1,1\n0.1,2\n0.1,6\n")
    plain, figures = command("fit", file), json.loads(command("fit", file, "--json").out)
    assert plain.code == 0
    assert "undefined" in plain.out
    assert [figures[name] for name in ("slope", "intercept", "r", "tss")] == [None, None, None, 14]


def test_notices_stay_out_of_the_json(command):
    run = command("fit", write("gaps.csv", "x,y\n1,2\n2,NA\n3,5\n4,4\n"), "--json")
    assert json.loads(run.out)["skipped"] == 1
    assert "line 3" in run.err


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("render absent.csv", "absent.csv"),
        ("render absent.toml", "absent.toml"),
        ("render plants.csv -x lihgt -y 2", "light (h)"),
        ("render one.csv", "two"),
        ("render -x height", "no file is named"),
        ("render --sections bowel", '"bowl"'),
        ("render -q 8k", '"4k"'),
        ("render --fps 0", "1 to 120"),
        ("render --make video,pdf", '"pptx"'),
        ("render --deck loud", '"narrated"'),
        ("render -j 0", "1 or more"),
        ("render --voice bob", '"none"'),
        ("render --voice none --deck narrated", "needs a voice"),
        ("render --voice none --recordings absent", "absent"),
        ("render --colour", "--colour"),
        ("render -o plants.csv/out", "Cannot write"),
        ("preview -o plants.csv", "Cannot write"),
        ("draw", "render"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing(command, words, named):
    write("one.csv", "x,y\n1,2\n")
    run = command(*words.split())
    assert (run.code, run.out, run.err.count("Error:")) == (2, "", 1)
    assert named in run.err
    assert {path.name for path in Path().iterdir()} == {"one.csv", "plants.csv"}


@pytest.mark.parametrize("name", ["render", "preview", "fit", "init", "beats", "values", "cache"])
def test_every_command_has_help(command, name):
    run = command(name, "--help")
    assert run.code == 0
    assert f"regression-lesson {name}" in run.out
    assert name in command().out


def test_a_fit_loads_nothing_heavy():
    script = (
        "import sys; from regression_lesson.cli import main; main(['fit', 'plants.csv']); "
        "heavy = {'av', 'jinja2', 'manim', 'pydantic', 'rich', 'typst'}; "
        "print(heavy & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert run.stdout.splitlines()[-1] == b"set()"


def test_every_listed_value_can_be_used_in_a_rewording(command):
    values = [line[: line.index("}}") + 2] for line in command("values").out.splitlines()]
    first_beat = command("beats").out.splitlines()[2]
    run = command("beats", write("a.toml", f'[words]\n"{first_beat}" = "{" ".join(values)}"'))
    assert (run.code, "{{" in run.out) == (0, False)
    assert "−68" in run.out.splitlines()[3]


def test_render_writes_and_lists_every_format(command, stand_in):
    run = command("render", "plants.csv", "--sections", "squares", *SMALL)
    promised = {"lesson.mp4", "lesson.srt", "lesson.vtt", "chapters.txt", "transcript.md", "clips"}
    promised |= {"slides", "lesson.pptx", "lesson.html", "manifest.json"}
    assert run.code == 0
    assert {name.split("/")[0] for name in contents("lesson")} == promised
    assert all(name in run.out for name in promised)
    assert "up to date" in command("render", "plants.csv", "--sections", "squares", *SMALL).out


def test_sections_that_the_data_cannot_support_are_named(command):
    run = command("beats", write("same.csv", "x,y\n3,1\n3,2\n3,6\n"))
    assert run.code == 0
    assert "Left out" in run.err
    assert "extrapolation" in run.err


def test_preview_shows_each_beat_and_exits_1_on_a_fault(command, stand_in, monkeypatch):
    flags = ("--sections", "squares", "--x-name", "<b>R&D</b>", "--title", "<script>")
    beats = [
        line for line in command("beats", *flags).out.splitlines() if line.startswith("squares.")
    ]
    assert command("preview", *flags).code == 0
    assert set(contents("lesson")) == {"storyboard.html", *(f"storyboard/{b}.png" for b in beats)}

    monkeypatch.setenv("STAND_IN_FAULT", beats[1])
    run = command("preview", *flags, "--no-cache")
    page = Path("lesson/storyboard.html").read_text(encoding="utf-8")
    assert run.code == 1
    assert f"{beats[1]}: text <over> text" in run.out
    assert "text &lt;over&gt; text" in page
    assert "<script>" not in page and "<b>" not in page
    assert all(f'src="storyboard/{beat}.png"' in page for beat in beats)
