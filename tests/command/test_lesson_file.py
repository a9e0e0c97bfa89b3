import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regression_core.errors import InputError
from scenes.script.settings import Settings
from scenes.script.source import load_source
from tests.command.support import PLANTS, write


def loaded(text, **overrides):
    return load_source(write("lesson.toml", text), **overrides)


def test_every_key_reaches_the_lesson_and_paths_start_from_the_file(here):
    write("course/data/plants.csv", f"{PLANTS}12,-99\n")
    lesson = write(
        "course/week 3.toml",
        """
        format = 1
        title = "Light and growth"
        sections = ["bowl", "squares"]
        notation = "b0 + b1x"
        sums = "sse/sst"
        theme = "Light"
        [data]
        file = 'data\\plants.csv'
        x = 1
        y = "height (cm)"
        missing = [-99]
        row = "poppy"
        [x]
        name = "sunshine"
        [y]
        unit = ""
        [voice]
        name = "none"
        pace = 1.25
        recordings = "takes"
        """,
    )
    chosen, data = load_source(lesson)
    assert (chosen.title, chosen.sections) == ("Light and growth", ("bowl", "squares"))
    assert (chosen.notation, chosen.sums, chosen.theme) == ("b₀ + b₁x", "SSE/SST", "light")
    assert (chosen.voice.name, chosen.voice.pace) == ("none", 1.25)
    assert chosen.voice.recordings == here / "course" / "takes"
    assert (data.x_variable.name, data.x_variable.unit) == ("sunshine", "h")
    assert (data.y_variable.name, data.y_variable.unit) == ("height", "")
    assert (data.row, data.rows, data.n, data.skipped) == ("poppy", "poppies", 5, 1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("beta x + alpha", "βx + α"),
        ("βx+α", "βx + α"),
        ("A + Bx", "a + bx"),
        ("b_0 + b_1*x", "b₀ + b₁x"),
        ("mx+b", "mx + b"),
    ],
)
def test_a_notation_can_be_typed_on_any_keyboard(typed, meant):
    assert Settings(notation=typed).notation == meant


@pytest.mark.parametrize(
    "words",
    [
        '[words]\n"bowl.top" = """One\n  two."""',
        '[words]\nbowl.top = "One two."',
        '[words.bowl]\ntop = "One two."',
    ],
)
def test_a_beat_id_can_be_quoted_or_not(words):
    assert loaded(words)[0].words == {"bowl.top": "One two."}


def test_a_file_from_notepad_opens():
    Path("lesson.toml").write_bytes('\ufefftitle = "Café"\r\ntheme = "light"\r\n'.encode())
    assert load_source(Path("lesson.toml"))[0] == Settings(title="Café", theme="light")


def test_a_flag_wins_and_a_new_column_does_not_inherit_the_old_ones_name():
    text = '[data]\nfile = "plants.csv"\nx = 1\ny = 2\n[x]\nname = "sunshine"\nunit = "days"'
    assert loaded(text, x=1)[1].x_variable.name == "sunshine"
    chosen, data = loaded(f'theme = "light"\n{text}', x=2, y=1, theme="dark")
    assert (chosen.theme, data.x_variable.name, data.x_variable.unit) == ("dark", "height", "cm")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('them = "dark"', ['"them"', 'mean "theme"', '"notation"']),
        ('theme = "blue"', ['"blue"', '"dark", "light"']),
        ('notation = "ax + b"', ['"ax + b"', '"mx + b"']),
        ('sections = ["bowel"]', ['"bowel"', 'mean "bowl"', '"limits"']),
        ('sections = ["bowl", "bowl"]', ['"bowl" is listed twice']),
        ("sections = []", ["empty", "limits"]),
        ('sections = "bowl"', ['"sections"', "list"]),
        ('[data]\nfiel = "a.csv"', ['[data] key "fiel"', 'mean "file"', '"sheet"']),
        ('[data]\ndecimal = "dot"', ['"data.decimal"', "'point' or 'comma'"]),
        ('[x]\ntheme = "dark"', ['[x] key "theme"', "above the first"]),
        ('x = "height"', ["[x]"]),
        ('[voice]\npace = "slow"', ['"voice.pace"', "number"]),
        ("[voice]\npace = 9", ["0.5", "not 9"]),
        ("[voice]\npace = nan", ["0.5", "not nan"]),
        ("[words]\nbowl.top = 3", ['"bowl.top"', "quotes"]),
        ('[words]\nbowl.top = "A"\n"bowl.top" = "B"', ['"bowl.top"', "twice"]),
        ("format = 2", ["format = 1", "Upgrade"]),
        ("title = “Café”", ["line 1", "straight quotes"]),
    ],
)
def test_a_mistake_is_named_with_its_cure(text, named):
    with pytest.raises(InputError, match=r"^lesson\.toml: ") as raised:
        loaded(text)
    for part in named:
        assert part in str(raised.value)


def test_dates_cannot_be_given_a_unit_that_makes_the_slope_untrue():
    write("days.csv", "day,sales\n2020-01-01,3\n2020-01-02,5\n2020-01-04,6\n")
    with pytest.raises(InputError, match="holds dates"):
        load_source(Path("days.csv"), x="day", y="sales", x_unit="week")


KEYS = "title sections theme format data x voice words data.file data.x data.missing x.name"
VALUES = (
    '"a"',
    '""',
    "1",
    "-1.5",
    "true",
    "[]",
    '["a", 1]',
    "{}",
    "{a = 1}",
    "1999-01-01",
    '"\\u0000"',
)


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from(KEYS.split()), st.sampled_from(VALUES), max_size=2))
def test_any_lesson_file_gives_a_lesson_or_a_message(keys):
    try:
        _, data = loaded("\n".join(f"{key} = {value}" for key, value in keys.items()))
    except InputError as error:
        assert str(error)
    else:
        assert data.n == 5


def test_init_writes_a_file_that_gives_the_same_lesson_from_anywhere(command, here, monkeypatch):
    flags = {"x": "2", "y": "1", "x_name": 'the "tall" one \\', "theme": "light", "row": "plant"}
    words = [word for key, value in flags.items() for word in (f"--{key.replace('_', '-')}", value)]
    Path("course").mkdir()
    assert command("init", "plants.csv", *words, "-o", "course/mine.toml").code == 0
    wanted, wanted_data = load_source(Path("plants.csv"), **flags)
    monkeypatch.chdir(here.parent)
    chosen, data = load_source(here / "course" / "mine.toml")
    assert chosen == wanted
    assert (data.x_variable, data.rows, list(data.x)) == (
        wanted_data.x_variable,
        "plants",
        [5, 9, 10, 16, 17],
    )


def test_every_setting_that_init_suggests_is_valid(command):
    command("init", "plants.csv", "-x", "1", "-y", "2")
    _, *lines = Path("lesson.toml").read_text(encoding="utf-8").splitlines()
    enabled = "\n".join(line.removeprefix("# ") for line in lines if "`" not in line)
    assert set(tomllib.loads(enabled)["voice"]) == {"name", "pace", "recordings"}
    listed = command("beats", write("all.toml", enabled))
    assert listed.code == 0
    assert "Today: can light tell us height?" in listed.out


def test_init_never_overwrites(command):
    write("lesson.toml", "mine")
    run = command("init")
    assert (run.code, Path("lesson.toml").read_text(encoding="utf-8")) == (2, "mine")
    assert "already exists" in run.err


@pytest.mark.parametrize(
    "wording",
    [
        "{{ cycler.__init__.__globals__.os.mkdir('pwned') }}",
        "{{ x_name.__class__.__mro__[1].__subclasses__() }}",
        "{{ x_name.format.__self__.__class__ }}",
        "{% include 'plants.csv' %}",
    ],
)
def test_wording_cannot_run_code_or_read_files(command, wording):
    first_beat = command("beats").out.splitlines()[2]
    run = command("beats", write("lesson.toml", f'[words]\n"{first_beat}" = "{wording}"'))
    # Either refusing it or keeping it as plain words is safe.
    assert run.code == 2 or wording in run.out
    assert not Path("pwned").exists()


def test_a_label_is_never_a_template(command):
    label = "{{ 6 * 7 }} #panic()"
    run = command("beats", write("lesson.toml", f'[x]\nname = "{label}"'))
    assert run.code == 0
    assert label in run.out
