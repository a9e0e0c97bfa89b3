"""The lines, rows and moves that the lesson picks from the data."""

from regression_core.dataset import Dataset
from regression_core.fit import fit


class Staging:
    def __init__(self, data: Dataset) -> None:
        self.data = data
        self.fit = fit(data.x, data.y)
