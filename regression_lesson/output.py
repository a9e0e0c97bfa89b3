"""The output folder, which may also hold files of the user's own.

New files are staged inside it and renamed into place together. A record says which files are ours;
one that has been edited since is the user's, and is never replaced or removed.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from filelock import FileLock, Timeout

from regression_core.errors import InputError

PRIVATE = ".regression-lesson"
_RECORD = "files.json"


class Written(NamedTuple):
    """A file as we wrote it. `part` is the format it belongs to, `key` all that it was made of."""

    name: str
    part: str
    key: str
    size: int
    modified: int
    digest: str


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


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._record = folder / PRIVATE / _RECORD
        self._staging = folder / PRIVATE / "staging"
        self._files = self._read_record()
        self._stages = count()

    def files(self, part: str) -> list[Written]:
        return [file for file in self._files if file.part == part]

    def is_current(self, part: str, key: str) -> bool:
        files = self.files(part)
        return bool(files) and all(file.key == key and self._is_intact(file) for file in files)

    def stage(self) -> Path:
        """A new, empty folder for files that are to be published."""
        folder = self._staging / f"new-{next(self._stages)}"
        folder.mkdir()
        return folder

    def claim(self, names: Iterable[str]) -> None:
        """Refuse if a file of the user's stands where one of ours is to go."""
        for name in names:
            path = self.folder / name
            if os.path.lexists(path) and not self._is_ours(name):
                edited = any(file.name == name for file in self._files)
                why = "has been changed since it was made" if edited else "is not one of our files"
                raise _in_the_way(path, why)
            for parent in path.parents:
                if os.path.lexists(parent) and not parent.is_dir():
                    raise _in_the_way(parent, "is a file where a folder is needed")

    def publish(self, staged: Staged, retired: Iterable[str] = ()) -> None:
        """Put staged files in place of their parts' old ones, and remove the `retired` parts."""
        new = list(staged.values())
        self.claim(file.name for file in new)
        parts, names = {*retired, *(file.part for file in new)}, {file.name for file in new}
        old = [file for file in self._files if file.part in parts or file.name in names]
        kept = [file for file in self._files if file not in old]
        leaving = {file.name for file in old if self._is_intact(file)}
        moves = [(self.folder / name, self._staging / "old" / name) for name in leaving - names]
        for path, file in staged.items():
            if file.name in leaving:
                moves.append((self.folder / file.name, self._staging / "old" / file.name))
            moves.append((path, self.folder / file.name))
        # Killed halfway, the next run must know both sets as ours, and neither as current.
        self._write_record(kept + [file._replace(key="") for file in old + new])
        try:
            _move_all_or_none(moves)
        except BaseException:
            with suppress(OSError):
                self._write_record(self._files)
            raise
        self._files = kept + new
        self._write_record(self._files)
        for name in leaving - names:
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):
                    (self.folder / parent).rmdir()

    def _is_ours(self, name: str) -> bool:
        return any(file.name == name and self._is_intact(file) for file in self._files)

    def _is_intact(self, file: Written) -> bool:
        path = self.folder / file.name
        if path.is_symlink() or not path.is_file():
            return False
        status = path.stat()
        # Copying a folder changes its times but not its contents.
        return status.st_size == file.size and (
            status.st_mtime_ns == file.modified or _digest(path) == file.digest
        )

    def _read_record(self) -> list[Written]:
        try:
            files = [Written(**file) for file in json.loads(self._record.read_bytes())]
            return [file for file in files if _stays_inside(file.name)]
        except (OSError, ValueError, TypeError):
            return []

    def _write_record(self, files: list[Written]) -> None:
        with (self._staging / _RECORD).open("w", encoding="utf-8") as draft:
            json.dump([file._asdict() for file in files], draft, indent=0)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self._record)


@contextmanager
def open_output(folder: Path, notify: Callable[[str], None]) -> Iterator[Output]:
    """Hold the folder for one run, if it can be written. A new one goes if nothing comes of it."""
    folder = folder.absolute()
    is_new = not os.path.lexists(folder)
    staging, lock = folder / PRIVATE / "staging", FileLock(folder / PRIVATE / "lock")
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise PermissionError(0, "Permission denied")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            notify(f"Waiting for another run that is writing to {folder}.")
            lock.acquire()
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
    except OSError as error:
        lock.release()
        raise InputError(
            f"Cannot write to the folder {folder} ({error.strerror}). Choose another with -o."
        ) from None
    try:
        yield Output(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        lock.release()
        if is_new and not (folder / PRIVATE / _RECORD).exists():
            shutil.rmtree(folder / PRIVATE, ignore_errors=True)
            with suppress(OSError):
                folder.rmdir()


def _move_all_or_none(moves: list[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.rename(source)
        raise


def _in_the_way(path: Path, why: str) -> InputError:
    return InputError(
        f"{path} {why}, so it will not be replaced. Rename or move it, or choose another folder "
        "with -o."
    )


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # takes both kinds of slash, and drive letters
    return not path.anchor and ".." not in path.parts


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
