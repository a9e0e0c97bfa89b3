"""The lesson file that `init` writes, and the flags that it is written from."""

import os
import tomllib

import pytest

from regression_lesson.cli import main
from scenes.script.contents import SECTION_IDS
from scenes.script.source import CHOICES


def init(path, *flags):
    assert main(["init", *flags, "-o", str(path)]) == 0
    return tomllib.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("first", range(len(SECTION_IDS)))
def test_sections_in_any_order_read_back(tmp_path, first):
    sections = [*SECTION_IDS[first:], *SECTION_IDS[:first]]
    assert init(tmp_path / "a.toml", "--sections", ",".join(sections))["sections"] == sections


def test_any_text_reads_back(tmp_path):
    (tmp_path / "a.csv").write_text("a,b\n1,2\n2,3\n3,5\n")
    text = '"# \\ \x7f\n😀'
    saved = init(tmp_path / "a.toml", str(tmp_path / "a.csv"), "--missing", text)
    assert saved["data"] == {"file": "a.csv", "missing": [text]}


def test_a_name_that_is_not_utf_8_gets_a_message_and_no_file(tmp_path, capsys):
    folder = os.fsdecode(b"caf\xe9")
    assert main(["init", "--recordings", folder, "-o", str(tmp_path / "a.toml")]) == 2
    assert "not in UTF-8" in capsys.readouterr().err
    assert not (tmp_path / "a.toml").exists()


def test_every_choice_but_rewording_has_a_flag(capsys):
    with pytest.raises(SystemExit):
        main(["init", "--help"])
    flags = set(capsys.readouterr().out.split())
    assert {name for name in CHOICES if f"--{name.replace('_', '-')}" not in flags} == {"words"}
