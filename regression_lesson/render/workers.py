"""A pool of long-lived worker processes.

They are started as plain programs. `multiprocessing` would run the caller's script again in each
one, and so fail in any script without a `__main__` guard.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self, TypeVar

from regression_lesson.errors import RenderError

Value = TypeVar("Value")

# Each worker has a core to itself, so more threads would only fight the other workers.
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_SERVE = "from regression_lesson.render.worker import serve; serve()"


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Worker:
    def __init__(self, scratch: Path) -> None:
        folder = Path(tempfile.mkdtemp(prefix="worker-", dir=scratch))
        _outrank_user_manim_settings(folder)
        import_path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
        self._log = folder / "output.log"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-X", "utf8", "-c", _SERVE],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=folder,
                env={**os.environ, **ONE_THREAD, "PYTHONPATH": import_path},
            )

    def run(self, job: Callable[[], Value], advance: Callable[[], None]) -> Value:
        jobs, replies = self._process.stdin, self._process.stdout
        assert jobs and replies
        try:
            pickle.dump(pickle.dumps(job), jobs)
            jobs.flush()
            while (reply := pickle.load(replies))[0] == "advanced":
                advance()
        except (OSError, EOFError, pickle.UnpicklingError):
            raise self._death() from None
        outcome, value = reply
        if outcome == "raised":
            raise value
        return value  # type: ignore[no-any-return]

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()

    def _death(self) -> RenderError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        said = self._log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
        last_words = f" Its last output was: {said[-1]}" if said else ""
        return RenderError(
            f"A worker process stopped (exit code {self._process.returncode}), perhaps for lack of "
            f"memory. Run the command again to carry on; -j 1 needs the least memory.{last_words}"
        )


class Workers:
    """Runs jobs in the order given. A worker starts only when there is a job for it."""

    def __init__(self, count: int, scratch: Path) -> None:
        self._scratch = scratch
        self._threads = ThreadPoolExecutor(count)
        self._own = threading.local()
        self._started: list[Worker] = []
        self._starting = threading.Lock()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._closed = True
        for worker in self._started:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._started:
            worker.close()

    def submit(
        self, job: Callable[[], Value], advance: Callable[[], None] = lambda: None
    ) -> Future[Value]:
        """`job` must pickle. `advance` runs here each time it calls `worker.advance`."""
        return self._threads.submit(lambda: self._worker().run(job, advance))

    def _worker(self) -> Worker:
        with self._starting:
            if self._closed:
                raise RenderError("The workers have been stopped.")
            if not hasattr(self._own, "worker"):
                self._own.worker = Worker(self._scratch)
                self._started.append(self._own.worker)
        worker: Worker = self._own.worker
        return worker


def finish(futures: Iterable[Future[Any]]) -> None:
    """Wait for them all, but raise the first failure at once."""
    pending = set(futures)
    while pending:
        # On Windows, Ctrl-C cannot interrupt a wait that has no time limit.
        done, pending = wait(pending, timeout=0.2, return_when=FIRST_EXCEPTION)
        for future in done:
            future.result()


def _outrank_user_manim_settings(folder: Path) -> None:
    """Manim reads a manim.cfg in the user's home, then lets the working folder's override it."""
    manim = find_spec("manim")
    if manim and manim.origin:
        shutil.copyfile(Path(manim.origin).parent / "_config" / "default.cfg", folder / "manim.cfg")
