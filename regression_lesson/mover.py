"""Renames many files as one act, in a process of its own.

No file system renames several files at once. But this process is outside the command's process
group, so it finishes the job, or undoes it, even if the command is killed meanwhile.
"""

import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Moves = list[tuple[Path, Path]]


def move_together(moves: Moves) -> None:
    """After an `OSError`, every file is back where it was."""
    # Ctrl-C reaches only the main thread, which then waits here for this one.
    with ThreadPoolExecutor(1) as thread:
        mover = thread.submit(
            subprocess.run,
            [sys.executable, "-I", __file__],
            input=pickle.dumps(moves),
            capture_output=True,
            check=True,
            start_new_session=True,
        )
        if failure := mover.result().stdout:
            raise pickle.loads(failure)


def _move_all_or_none(moves: Moves) -> OSError | None:
    made = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
            made.append((source, target))
    except OSError as error:
        for source, target in reversed(made):
            target.rename(source)
        return error
    return None


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions to shelter it
    if error := _move_all_or_none(pickle.load(sys.stdin.buffer)):
        pickle.dump(error, sys.stdout.buffer)
