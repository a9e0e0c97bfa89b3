"""Read two columns of a teacher's file into a `Dataset`.

`reader` runs the steps. The first four, which `table` leads, see only the first 1,000 rows.

1. Make rows of cells (a `source`): `workbook`, or `text` cut by `delimited` or `spaced`.
2. Find the table (a `layout`): its `grid` of numbers, then `header_search` and `headers`.
3. Settle what is meant: `splits` picks the way to cut a text; `sideways` may turn the table.
4. Pick x and y: `choosing`, once `row_names` has put each name over its column.
5. Go through the whole file once, keeping each of the two as a `column`: `gather`.
6. Turn cells into `values`: `numbers`, with their `decimal_mark`, or `dates`.
7. Leave out gaps, notes and summaries: `sifting`, with `totals` and `summary_labels`.
8. Say what x and y are called: `names` and `units`.

Every step may ask `cells` what one cell looks like; it knows `number_forms` and `date_forms`.
`options` is what the user may say; `limits` and `workbook_size` refuse what is too big.
"""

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
