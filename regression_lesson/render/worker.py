"""A worker process: runs the pickled jobs that arrive on its input, until that input closes."""

import os
import pickle
import threading
import traceback
from queue import SimpleQueue
from typing import Any, BinaryIO, Literal

Reply = tuple[Literal["advanced", "returned", "raised"], Any]

_replies: BinaryIO | None = None


def advance() -> None:
    """Called by a job, to move the progress bar on by one of its steps."""
    _send(("advanced", None))


def serve() -> None:
    global _replies
    # The pipes are ours alone: a library's input is empty, and what it prints goes to the log.
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        _send(_run(jobs.get()))


def _run(job: bytes) -> Reply:
    try:
        return "returned", pickle.loads(job)()
    except Exception as error:
        details = traceback.format_exc()
        try:
            portable = pickle.loads(pickle.dumps(error))
        except Exception:
            portable = RuntimeError(str(error))
        portable.add_note(f"In a worker:\n{details}")
        return "raised", portable


def _listen(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """The input closes when the command dies, however it dies, so no worker outlives it."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        os._exit(0)


def _send(reply: Reply) -> None:
    if _replies:
        _replies.write(pickle.dumps(reply))
        _replies.flush()
