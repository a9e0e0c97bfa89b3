"""What a render and a preview both need: the output folder, the cache and the workers."""

import errno
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar

from regression_core.errors import InputError
from regression_lesson.errors import RenderError
from regression_lesson.output import Output, open_output
from regression_lesson.progress import notify
from regression_lesson.render.cache import Cache, Shelf
from regression_lesson.render.workers import Workers, core_count, finish

Value = TypeVar("Value")


@dataclass(frozen=True)
class Job(Generic[Value]):
    doing: str
    work: Callable[[], Value]
    cost: float  # a guess at its CPU seconds
    steps: int = 0  # how often it calls `worker.advance`


@dataclass(frozen=True)
class Run:
    output: Output
    shelf: Shelf
    workers: Workers

    def complete(
        self, jobs: Iterable[Job[Value]], advance: Callable[[str, float], None]
    ) -> list[Value]:
        """Longest first, so that the short ones fill the gaps at the end."""
        futures = []
        for job in sorted(jobs, key=lambda job: -job.cost):
            step = partial(advance, job.doing, job.cost / (job.steps + 1))
            futures.append(self.workers.submit(job.work, step))
            futures[-1].add_done_callback(partial(_after_success, step))
        finish(futures)
        return [future.result() for future in futures]


@contextmanager
def start_run(folder: Path, cache: bool, workers: int | None) -> Iterator[Run]:
    if workers is not None and workers < 1:
        raise InputError(f"-j is the number of workers, so it must be 1 or more, not {workers}.")
    try:
        with ExitStack() as stack:
            root = None
            if not cache:
                root = Path(stack.enter_context(TemporaryDirectory(prefix="regression-lesson-")))
            shelf = stack.enter_context(Cache(root).opened())
            output = stack.enter_context(open_output(folder, notify))
            pool = stack.enter_context(Workers(workers or core_count(), shelf.scratch))
            yield Run(output, shelf, pool)
    except OSError as error:
        raise _explain(error, folder) from error


def _after_success(step: Callable[[], None], future: Future[Any]) -> None:
    if not (future.cancelled() or future.exception()):
        step()


def _explain(error: OSError, folder: Path) -> RenderError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cure = 'Free some space ("regression-lesson cache" shows what ours takes)'
    else:
        cure = "If another program has the file open, close it"
    file = f": {error.filename}" if error.filename else ""
    return RenderError(
        f"{error.strerror or error}{file}. Nothing in {folder} was changed. {cure}, then run the "
        "command again to carry on."
    )
