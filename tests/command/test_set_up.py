import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.command.support import ROOT
from tools import prepare_system


def test_the_locked_versions_satisfy_every_requirement():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    locked = dict(line.split()[0].split("==") for line in lines if not line.startswith("#"))
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for needed in map(Requirement, group):
            assert locked[canonicalize_name(needed.name)] in needed.specifier, "run make lock"


@pytest.fixture
def system(monkeypatch):
    """A machine with the given programs and no Cairo. Gives the commands that were run on it."""

    def having(platform, *programs):
        commands = []
        monkeypatch.setattr(prepare_system.sys, "platform", platform)
        monkeypatch.setattr(prepare_system.os, "geteuid", lambda: 1000, raising=False)
        monkeypatch.setattr(prepare_system.shutil, "which", lambda name: name in programs)
        monkeypatch.setattr(prepare_system.subprocess, "call", commands.append)
        return commands

    return having


def test_debian_gets_what_it_lacks(system):
    commands = system("linux", "gcc", "apt-get", "sudo")
    prepare_system.main()
    ((sudo, *_, install),) = commands
    assert sudo == "sudo"
    assert "pkg-config libcairo2-dev libpango1.0-dev" in install
    assert "gcc" not in install


@pytest.mark.parametrize(
    ("platform", "installer", "cure"),
    [
        ("linux", "apt-get", "apt-get install"),
        ("linux", "dnf", "sudo dnf install"),
        ("darwin", "brew", "brew install cairo"),
    ],
)
def test_otherwise_the_command_is_printed_and_not_run(system, platform, installer, cure):
    commands = system(platform, "gcc", installer)
    with pytest.raises(SystemExit, match=cure):
        prepare_system.main()
    assert commands == []
