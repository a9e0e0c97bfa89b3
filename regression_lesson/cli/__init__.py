"""The `regression-lesson` command."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

from regression_core.errors import InputError
from regression_lesson.errors import RenderError

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    # NumPy starts its threads as it loads, which costs more than they would ever save here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking for garbage among freshly loaded modules, and again at exit, finds none.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has R² or a true minus
    given = sys.argv[1:] if arguments is None else arguments
    try:
        from regression_lesson.cli.arguments import parser

        flags = vars(parser().parse_args(given or ["--help"]))
        status: int = flags.pop("command")(**flags)
        sys.stdout.flush()
        return status
    except (InputError, RenderError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return BAD_INPUT if isinstance(error, InputError) else FAILED
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to carry on.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
