"""Finished work, kept between runs and shared by runs that overlap."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from regression_core.errors import InputError

FOLDER_VARIABLE = "REGRESSION_LESSON_CACHE"
LIMIT_VARIABLE = "REGRESSION_LESSON_CACHE_MB"
DEFAULT_LIMIT_MB = 2000


@dataclass(frozen=True)
class Shelf:
    """One run's view of the cache. No entry is evicted while any run has one."""

    entries: Path
    scratch: Path  # this run's own folder, on the same disk

    def folder(self, kind: str) -> Path:
        folder = self.entries / kind
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def mark_used(self, entry: Path) -> None:
        """Eviction goes by time of access, which not every disk keeps by itself."""
        with suppress(OSError):
            os.utime(entry, ns=(time.time_ns(), entry.stat().st_mtime_ns))

    @contextmanager
    def writing(self, entry: Path) -> Iterator[Path]:
        """A path to write to, which becomes `entry` only once it is complete."""
        draft = self.scratch / f"{entry.name}.part"
        yield draft
        try:
            draft.replace(entry)
        except PermissionError:
            # Windows refuses while another run reads the same entry, which is then as good.
            if not entry.is_file():
                raise


class Cache:
    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get(FOLDER_VARIABLE) or user_cache_path("regression-lesson")
        # A folder of our own, because the chosen one may hold files that must never be evicted.
        self.folder = Path(chosen).expanduser().absolute() / "lesson-cache-1"
        self._entries, self._runs = self.folder / "entries", self.folder / "runs"
        self._gate = FileLock(self.folder / "gate.lock")
        megabytes = os.environ.get(LIMIT_VARIABLE) or str(DEFAULT_LIMIT_MB)
        if not megabytes.isdecimal():
            raise InputError(f'{LIMIT_VARIABLE} must be a whole number of MB, not "{megabytes}".')
        self.limit = int(megabytes) * 10**6

    def size(self) -> int:
        return sum(status.st_size for _, status in self._files())

    def clear(self) -> None:
        if not self.folder.exists():
            return
        with self._gate:
            if self._sweep_runs():
                raise InputError("A render is using the cache. Clear it once that has finished.")
            self._trim(0)

    @contextmanager
    def opened(self) -> Iterator[Shelf]:
        try:
            self._runs.mkdir(parents=True, exist_ok=True)
            with self._gate:
                self._sweep_runs()
                scratch = Path(tempfile.mkdtemp(dir=self._runs))
                alive = FileLock(scratch / "alive.lock")
                alive.acquire()
        except OSError as error:
            raise InputError(
                f"Cannot write to the cache in {self.folder} ({error.strerror}). Set "
                f"{FOLDER_VARIABLE} to another folder, or use --no-cache."
            ) from None
        try:
            yield Shelf(self._entries, scratch)
        finally:
            alive.release()
            with suppress(OSError), self._gate:
                if not self._sweep_runs():
                    self._trim(self.limit)

    def _sweep_runs(self) -> int:
        """Remove what ended runs left behind, however they ended, and count the live ones."""
        live = 0
        for run in self._runs.glob("*/"):
            try:
                with FileLock(run / "alive.lock", blocking=False):
                    pass
            except Timeout:
                live += 1
            else:
                shutil.rmtree(run, ignore_errors=True)
        return live

    def _trim(self, limit: int) -> None:
        kept = 0
        for path, status in sorted(self._files(), key=lambda file: -file[1].st_atime_ns):
            kept += status.st_size
            if kept > limit or not limit:
                path.unlink()

    def _files(self) -> Iterator[tuple[Path, os.stat_result]]:
        for path in self._entries.rglob("*"):
            with suppress(FileNotFoundError):
                if path.is_file():
                    yield path, path.stat()
