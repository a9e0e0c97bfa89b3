"""The record of which files in an output folder are ours. One that has been edited is not."""

import hashlib
import json
import os
from collections.abc import Container
from pathlib import Path, PureWindowsPath
from typing import NamedTuple


class Written(NamedTuple):
    """A file as we wrote it. `part` is the format it belongs to, `key` all that it was made of."""

    name: str
    part: str
    key: str
    size: int
    modified: int
    digest: str

    def is_intact(self, folder: Path) -> bool:
        path = folder / self.name
        if path.is_symlink() or not path.is_file():
            return False
        status = path.stat()
        # Copying a folder changes its times but not its contents.
        return status.st_size == self.size and (
            status.st_mtime_ns == self.modified or _digest(path) == self.digest
        )


Staged = dict[Path, Written]


def describe(folder: Path, part: str, key: str, known: Container[Path] = ()) -> Staged:
    """The new files in a staging folder, each flushed so that a power cut cannot empty it."""
    files = {}
    for path in sorted(folder.rglob("*")):
        if path in known or not path.is_file():
            continue
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        name, status = path.relative_to(folder).as_posix(), path.stat()
        files[path] = Written(name, part, key, status.st_size, status.st_mtime_ns, _digest(path))
    return files


def read_record(record: Path) -> list[Written]:
    try:
        files = [Written(**file) for file in json.loads(record.read_bytes())]
        return [file for file in files if _stays_inside(file.name)]
    except (OSError, ValueError, TypeError):
        return []


def write_record(record: Path, files: list[Written]) -> None:
    draft = record.with_suffix(".part")
    with draft.open("w", encoding="utf-8") as file:
        json.dump([each._asdict() for each in files], file, indent=0)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(record)


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # takes both kinds of slash, and drive letters
    return not path.anchor and ".." not in path.parts


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
