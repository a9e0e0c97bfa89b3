"""The output folder, which may also hold files of the user's own.

New files are staged inside it and renamed into place together. The user's files are never replaced
or removed.
"""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from subprocess import CalledProcessError

from filelock import FileLock, Timeout

from regression_core.errors import InputError
from regression_lesson.errors import RenderError
from regression_lesson.mover import move_together
from regression_lesson.written import Staged, Written, read_record, write_record

PRIVATE = ".regression-lesson"
_RECORD = "files.json"


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._record = folder / PRIVATE / _RECORD
        self._staging = folder / PRIVATE / "staging"
        self._files = read_record(self._record)
        self._stages = count()

    def files(self, part: str) -> list[Written]:
        return [file for file in self._files if file.part == part]

    def is_current(self, part: str, key: str) -> bool:
        files = self.files(part)
        return bool(files) and all(
            file.key == key and file.is_intact(self.folder) for file in files
        )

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
        leaving = {file.name for file in old if file.is_intact(self.folder)}
        moves = [(self.folder / name, self._staging / "old" / name) for name in leaving - names]
        for path, file in staged.items():
            if file.name in leaving:
                moves.append((self.folder / file.name, self._staging / "old" / file.name))
            moves.append((path, self.folder / file.name))
        # After a power cut, the next run must know both sets as ours, and neither as current.
        write_record(self._record, kept + [file._replace(key="") for file in old + new])
        try:
            move_together(moves)
        except OSError:
            with suppress(OSError):
                write_record(self._record, self._files)
            raise
        except CalledProcessError as error:
            raise RenderError(
                f"The process that puts the new files in place was stopped, so {self.folder} may "
                "be incomplete. Run the same command again to mend it."
            ) from error
        self._files = kept + new
        write_record(self._record, self._files)
        for name in leaving - names:
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):
                    (self.folder / parent).rmdir()

    def _is_ours(self, name: str) -> bool:
        return any(file.name == name and file.is_intact(self.folder) for file in self._files)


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


def _in_the_way(path: Path, why: str) -> InputError:
    return InputError(
        f"{path} {why}, so it will not be replaced. Rename or move it, or choose another folder "
        "with -o."
    )
