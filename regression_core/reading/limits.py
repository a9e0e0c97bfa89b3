"""The most that is read."""

from regression_core.errors import InputError

MEGABYTE = 1_000_000
MAX_BYTES = 250 * MEGABYTE
MAX_ROWS = 2_500_000
MAX_SHEET_CELLS = 20_000_000

# Beyond these, sums of squares leave the range of a float.
LARGEST = 1e100
SMALLEST_SPREAD = 1e-100


def too_big(finding: str, limit: str) -> InputError:
    return InputError(
        f"{finding}, and the limit is {limit}. "
        "Save just the two columns, or a sample of the rows, as a new file."
    )


def check_size(subject: str, size: int) -> None:
    if size > MAX_BYTES:
        raise too_big(f"{subject} {-(-size // MEGABYTE):,} MB", f"{MAX_BYTES // MEGABYTE} MB")


def check_lines(name: str, raw: bytes) -> None:
    lines = max(raw.count(b"\n"), raw.count(b"\r"))
    if lines > MAX_ROWS:
        raise too_big(f"{name} has {lines:,} lines", f"{MAX_ROWS:,}")
    for start in range(0, len(raw) - MEGABYTE, MEGABYTE):
        if all(raw.find(end, start, start + MEGABYTE) < 0 for end in (b"\n", b"\r")):
            raise too_big(f"{name} has a very long line", "1 MB a line")
