import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from regression_core.errors import InputError
from regression_lesson import fingerprints, load
from regression_lesson.render.cache import Cache
from regression_lesson.render.encoder import VideoFormat
from scenes.script.contents import scene_file
from tests.command.support import PLANTS, ROOT, contents, write

BOTH = ("squares", "bowl")


def render(folder="lesson", make="video", source="plants.csv", options=(), **choices):
    lesson = load(source, **{"sections": BOTH, "voice": "none"} | choices)
    return lesson.render(folder, make=make, workers=1, **dict(options))


def entries():
    return sorted(path for path in Cache().folder.glob("entries/*/*"))


@pytest.fixture
def code(tmp_path, monkeypatch):
    """A copy of the source that can be edited, for the fingerprints to read."""
    for package in ("regression_core", "scenes", "regression_lesson"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=lambda *_: ["__pycache__"])
    monkeypatch.setattr(fingerprints, "_ROOT", tmp_path)
    monkeypatch.setattr(
        fingerprints, "scene_file", lambda section: tmp_path / scene_file(section).relative_to(ROOT)
    )

    def edit(name, addition="\n# edited\n"):
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(addition)

    return edit


def test_each_input_redraws_the_right_sections_and_only_those(stand_in, code):
    first = render()
    assert first.drawn == BOTH
    assert render().written == ()

    write("other.csv", PLANTS.replace("6,10", "6,11"))
    assert render(source="other.csv").drawn == BOTH
    assert render(y_name="stature").drawn == BOTH
    assert render(theme="light").drawn == BOTH
    assert render(notation="a + bx").drawn == BOTH
    assert render(options={"fps": 3}).drawn == BOTH

    reworded = render(words={first.manifest.beats[0].id: "Now in other words."})
    assert reworded.drawn == ()
    assert "Now in other words." in Path("lesson/lesson.srt").read_text(encoding="utf-8")

    code("scenes/bowl.py")
    assert render().drawn == ("bowl",)
    code("regression_lesson/export/subtitles.py")
    after_exporter_changed = render()
    assert after_exporter_changed.drawn == ()
    assert set(after_exporter_changed.written) == set(first.files)


def test_the_key_of_a_picture_covers_all_that_shapes_it(code, monkeypatch):
    lesson, video = load("plants.csv", sections=BOTH).script, VideoFormat(854, 480, 15)
    squares, bowl = lesson.sections
    last = fingerprints.picture_keys(lesson, video)

    def changed(lesson=lesson, video=video):
        keys = fingerprints.picture_keys(lesson, video)
        return tuple(section for section in BOTH if keys[section] != last[section])

    assert changed(video=VideoFormat(1280, 720, 15)) == BOTH
    assert changed(replace(lesson, settings=replace(lesson.settings, sums="SSE/SST"))) == BOTH
    for change in ({"labels": {}}, {"beats": bowl.beats[1:]}, {"opens_on": "?"}, {"leads_to": "?"}):
        assert changed(replace(lesson, sections=(squares, replace(bowl, **change)))) == ("bowl",)
    assert changed(replace(lesson, title="Another title")) == ()

    code("scenes/bowl.py", "\nfrom scenes.outlier import Outlier\n")
    for file, redrawn in [
        ("scenes/bowl.py", ("bowl",)),
        ("scenes/outlier.py", ("bowl",)),
        ("scenes/limits.py", ()),
        ("regression_lesson/speech/voices.py", ()),
        ("scenes/kit/theme.py", BOTH),
        ("regression_core/fit.py", BOTH),
        ("regression_lesson/render/encoder.py", BOTH),
    ]:
        code(file)
        assert changed() == redrawn, file
        last = fingerprints.picture_keys(lesson, video)
    monkeypatch.setattr(fingerprints, "_version", lambda library: "99")
    assert changed() == BOTH


def test_a_damaged_entry_is_noticed_and_remade(stand_in):
    render("first")
    bowl, squares = entries()
    bowl.write_bytes(bowl.read_bytes()[:-100])
    flipped = bytearray(squares.read_bytes())
    flipped[200] ^= 1
    squares.write_bytes(flipped)
    assert render("second").drawn == BOTH
    assert contents("second") == contents("first")


def test_a_damaged_storyboard_is_noticed_and_remade(stand_in):
    lesson = load(sections=BOTH)
    assert lesson.preview(workers=1).drawn == BOTH
    entries()[0].write_bytes(b"")
    assert lesson.preview(workers=1).drawn == ("bowl",)


def test_other_formats_stay_only_while_they_belong_to_the_lesson(stand_in):
    render(make="clips,gif", sections="squares")
    clips = set(contents("lesson"))
    assert render(make="video", sections="squares").drawn == ()
    assert clips < set(contents("lesson"))
    write("lesson/clips/mine.txt", "mine")
    other = render(make="video", source=None, sections="squares")
    assert set(contents("lesson")) == {"clips/mine.txt", *(file.name for file in other.files)}


def test_a_deleted_file_is_written_again_and_no_cache_makes_everything_afresh(stand_in):
    first = render(sections="squares", options={"cache": False})
    assert entries() == []
    assert render(sections="squares", options={"cache": False}).drawn == ("squares",)
    Path("lesson/lesson.srt").unlink()
    assert render(sections="squares").files == first.files
    assert all(file.exists() for file in first.files)


def fill(shelf, names):
    for age, name in enumerate(names):
        entry = shelf.folder("reels") / name
        entry.write_bytes(bytes(400_000))
        os.utime(entry, (1e9 - age, 1e9))


def test_the_least_recently_used_go_first_but_never_during_a_run(monkeypatch):
    monkeypatch.setenv("REGRESSION_LESSON_CACHE_MB", "1")
    with Cache().opened() as shelf:
        fill(shelf, ["new", "older", "oldest but used"])
        shelf.mark_used(shelf.folder("reels") / "oldest but used")
        with Cache().opened():
            pass
        with pytest.raises(InputError, match="using the cache"):
            Cache().clear()
        assert len(entries()) == 3
    assert [entry.name for entry in entries()] == ["new", "oldest but used"]


def test_clearing_spares_what_is_not_ours(command):
    with Cache().opened() as shelf:
        fill(shelf, ["one", "two"])
    neighbour = write(Cache().folder.parent / "reels" / "holiday.mp4", "mine")
    assert "800 kB of at most 2,000 MB" in command("cache").out
    assert command("cache", "--clear").code == 0
    assert (entries(), neighbour.exists()) == ([], True)
