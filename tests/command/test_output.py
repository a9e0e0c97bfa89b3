import json
import shutil
from pathlib import Path

import pytest

from regression_core.errors import InputError
from regression_lesson import mover
from regression_lesson import output as publishing
from regression_lesson.errors import RenderError
from regression_lesson.mover import move_together
from tests.command.support import contents, publish, write

OLD = {"lesson.mp4": "old film", "clips/a.mp4": "old a", "clips/b.mp4": "old b"}
NEW = {"lesson.mp4": "the new film", "clips/c.mp4": "new c"}


def texts(folder="out"):
    return {name: data.decode() for name, data in contents(folder).items()}


def test_our_stale_files_go_and_the_users_stay():
    publish(OLD)
    write("out/clips/mine.mp4", "mine")
    write("out/clips/b.mp4", "trimmed by hand")
    publish(NEW)
    assert texts() == NEW | {"clips/mine.mp4": "mine", "clips/b.mp4": "trimmed by hand"}


@pytest.mark.parametrize(
    ("name", "why"), [("lesson.mp4", "has been changed"), ("clips/c.mp4", "not one of our")]
)
def test_a_file_of_the_users_is_never_replaced(name, why):
    publish(OLD)
    write(f"out/{name}", "edited by hand")
    with pytest.raises(InputError, match=why):
        publish(NEW)
    assert texts() == OLD | {name: "edited by hand"}


def test_a_copied_folder_is_still_ours():
    publish(OLD)
    shutil.copytree("out", "copy", copy_function=shutil.copyfile)
    publish(NEW, "copy")
    assert texts("copy") == NEW


def test_a_record_cannot_reach_outside_its_folder():
    publish(OLD)
    record = Path("out/.regression-lesson/files.json")
    Path("out/lesson.mp4").rename("outside.mp4")
    files = json.loads(record.read_bytes())
    write(
        record,
        json.dumps(
            [file | {"name": file["name"].replace("lesson", "../outside")} for file in files]
        ),
    )
    publish(NEW)
    assert Path("outside.mp4").exists()


@pytest.mark.parametrize("moves_that_work", range(6))
def test_a_failure_while_publishing_puts_everything_back(monkeypatch, moves_that_work):
    publish(OLD)

    def with_a_bad_move(moves):
        moves.insert(moves_that_work, (Path("no such file"), Path("anywhere")))
        move_together(moves)

    with monkeypatch.context() as patch, pytest.raises(FileNotFoundError, match="no such file"):
        patch.setattr(publishing, "move_together", with_a_bad_move)
        publish(NEW)
    assert texts() == OLD
    publish(NEW)
    assert texts() == NEW


@pytest.mark.parametrize("moves_made", range(6))
def test_a_power_cut_while_publishing_is_mended_by_the_next_run(monkeypatch, moves_made):
    publish(OLD)

    def cut_short(moves):
        for source, target in moves[:moves_made]:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
        shutil.copytree("out", "as it was left")

    with monkeypatch.context() as patch:
        patch.setattr(publishing, "move_together", cut_short)
        publish(NEW)
    assert texts("as it was left").items() <= OLD.items() | NEW.items()
    publish({"lesson.mp4": "a third"}, "as it was left")
    assert texts("as it was left") == {"lesson.mp4": "a third"}


def test_a_mover_that_dies_is_reported_and_mended_by_the_next_run(monkeypatch):
    publish(OLD)
    write(
        "dying.py",
        "import os, pickle, sys\nos.renames(*pickle.load(sys.stdin.buffer)[0])\nos._exit(9)\n",
    )
    with monkeypatch.context() as patch, pytest.raises(RenderError, match="same command again"):
        patch.setattr(mover, "__file__", "dying.py")
        publish(NEW)
    assert texts().items() < OLD.items()
    publish(NEW)
    assert texts() == NEW
