"""Read two columns of a teacher's file into a `Dataset`."""

from regression_core.reading.options import ReadOptions
from regression_core.reading.reader import read_dataset

__all__ = ["ReadOptions", "read_dataset"]
