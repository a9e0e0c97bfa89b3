"""What a run tells the user while it works. All of it goes to stderr."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

_SECONDS_BETWEEN_LINES = 10


def notify(message: str) -> None:
    print(f"Note: {message}", file=sys.stderr)


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


@contextmanager
def progress_bar(total: float, quiet: bool) -> Iterator[Callable[[str, float], None]]:
    """Gives a function that takes what is being done, and how much more of `total` is now done."""
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    # A log or a notebook gets a plain line now and then, in place of a bar.
    console = Console(stderr=True, force_jupyter=False)
    drawn = sys.stderr.isatty() and console.is_interactive and not quiet
    bar = Progress(
        *Progress.get_default_columns()[:3],
        TextColumn("{task.fields[left]}"),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not drawn,
    )
    task = bar.add_task("Starting", total=total, left="")
    last_line = time.monotonic()
    done, lock = 0.0, Lock()
    first: list[float] = []  # the time and progress once the workers had started up

    def advance(doing: str, amount: float) -> None:
        nonlocal done, last_line
        with lock:
            done, now = min(total, done + amount), time.monotonic()
            first[:] = since, done_then = first or [now, done]
            left = ""
            if done - done_then > total / 20:
                left = f"about {clock((now - since) * (total - done) / (done - done_then))} left"
            bar.update(task, description=doing, completed=done, left=left)
            is_due = now - last_line >= _SECONDS_BETWEEN_LINES and done < 0.99 * total
            if left and is_due and not (drawn or quiet):
                print(f"{doing}: {done / total:.0%}, {left}", file=sys.stderr)
                last_line = now

    if drawn:
        bar.start()
    try:
        yield advance
    finally:
        if drawn:
            bar.stop()
