"""Each test runs in an empty folder, with an empty cache."""

import os
from types import SimpleNamespace

import pytest

from regression_lesson import options
from regression_lesson.cli import main
from tests.command.support import PLANTS, ROOT, STAND_IN


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    folder = tmp_path / "l'école d'été"
    folder.mkdir()
    (folder / "plants.csv").write_text(PLANTS, encoding="utf-8")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("REGRESSION_LESSON_CACHE", str(tmp_path / "caché d'ici"))
    return folder


@pytest.fixture
def stand_in(monkeypatch):
    """Workers draw small boxes, whether their command runs in this process or in its own."""
    monkeypatch.syspath_prepend(STAND_IN)
    monkeypatch.setenv("PYTHONPATH", str(STAND_IN))
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    for quality in options.QUALITIES:
        monkeypatch.setitem(options.QUALITIES, quality, (160, 90, 2))


@pytest.fixture
def command(capsys):
    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        printed = capsys.readouterr()
        return SimpleNamespace(code=code, out=printed.out, err=printed.err)

    return run
