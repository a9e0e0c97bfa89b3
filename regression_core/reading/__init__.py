"""Read two columns of a teacher's file into a `Dataset`."""

from pathlib import Path
from typing import TYPE_CHECKING

from regression_core.reading.options import ReadOptions

if TYPE_CHECKING:
    from regression_core.dataset import Dataset

__all__ = ["ReadOptions", "read_dataset"]


def read_dataset(path: Path, options: ReadOptions) -> "Dataset":
    """Raises `InputError` rather than guess; `Dataset.notices` tells of every choice made."""
    # Loaded late, so that a command's --help can list the options without it.
    from regression_core.reading.reader import read

    return read(path, options)
