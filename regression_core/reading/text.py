"""A text file as rows, once for each delimiter that it might use."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from regression_core.errors import InputError
from regression_core.reading import limits
from regression_core.reading.delimited import split_delimited
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SAMPLE_ROWS, SPACES, NumberedRows, Row, Source
from regression_core.reading.spaced import (
    hides_a_gap,
    split_after_label,
    split_aligned,
    split_at_gaps,
    split_at_spaces,
)
from regression_core.reading.wording import quote

DELIMITERS = "\t;|,"
NAMED_DELIMITERS = {"tab": "\t", "\\t": "\t", "space": SPACES, "comma": ",", "semicolon": ";"}
# A table holds too few words to tell more code pages apart: its £ signs would pass for Cyrillic.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp932")
OTHER_FORMAT = re.compile(r'\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table)|(\[\s*)?\{\s*")', re.I)

Lines = Callable[[], Iterator[str]]


def text_sources(path: Path, options: ReadOptions) -> tuple[list[Source], list[str]]:
    """The ways to split the file, likeliest first, and what to tell the user of its encoding."""
    encoding = _vet(path, options.encoding)

    def lines() -> Iterator[str]:
        return chain.from_iterable(_line_batches(path, encoding))

    above = min(max((options.header_line or 0) - 1, 0), limits.MAX_ROWS)
    head = list(islice(lines(), above, above + SAMPLE_ROWS))
    text = "".join(head)
    if text.count("\0") > max(1, len(text) // 1000) or OTHER_FORMAT.match(text):
        raise not_a_table(path)
    if options.delimiter is not None:
        delimiters = [_delimiter(options.delimiter)]
    else:
        delimiters = [*(mark for mark in DELIMITERS if mark in text), SPACES]
    sources = [
        Source(path.name, rows, mark)
        for mark in delimiters
        for rows in _readers(lines, mark, path.name, head)
    ]
    if options.encoding or encoding.startswith(("utf", "ascii")):
        return sources, []
    return sources, [
        f"Read the text as {encoding}. If letters look wrong, name the encoding "
        f"with {setting('encoding')}."
    ]


def not_a_table(path: Path) -> InputError:
    return InputError(
        f"{path.name} is not a table in a format that can be read. "
        "Unpack it if it is an archive, or save it as CSV UTF-8, xlsx, xls or ods."
    )


def _vet(path: Path, encoding: str | None) -> str:
    """Hold the file to the limits, and return its encoding."""
    raw = path.read_bytes()
    lines = max(raw.count(b"\n"), raw.count(b"\r"))
    if lines > limits.MAX_ROWS:
        raise limits.too_big(f"{path.name} has {lines:,} lines", f"{limits.MAX_ROWS:,}")
    step = limits.MAX_LINE_BYTES
    for start in range(0, len(raw) - step, step):
        if all(raw.find(end, start, start + step) < 0 for end in (b"\n", b"\r")):
            raise limits.too_big(f"{path.name} has a very long line", "1 MB a line")
    if encoding or raw.isascii():
        return encoding or "ascii"
    import chardet  # Slow to load.

    found = chardet.detect(raw, max_bytes=len(raw), include_encodings=ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        raise not_a_table(path)
    return found["encoding"]


def _line_batches(path: Path, encoding: str) -> Iterator[list[str]]:
    try:
        with path.open(encoding=encoding) as file:
            while batch := file.readlines(1 << 16):
                yield batch
    except (ValueError, LookupError) as error:
        raise InputError(
            f"{path.name} cannot be read as {quote(encoding)} text. Save it as CSV UTF-8, "
            f"or name its encoding with {setting('encoding')}."
        ) from error


def _delimiter(given: str) -> str:
    mark = NAMED_DELIMITERS.get(given.casefold(), given)
    if len(mark) != 1 or mark in '"\r\n\0':
        raise InputError(
            f'{setting("delimiter")} must be one character, "tab" or "space", not {quote(given)}.'
        )
    return mark


def _readers(
    lines: Lines, mark: str, name: str, head: list[str]
) -> list[Callable[[], NumberedRows]]:
    barred = [line for line in head if "|" in line]
    if mark == "|" and all(line.lstrip().startswith("|") for line in barred):
        return [lambda: split_delimited(map(_without_frame, lines()), mark, name)]
    if mark != SPACES:
        return [lambda: split_delimited(lines(), mark, name)]

    def numbered(split: Callable[[str], Row]) -> NumberedRows:
        return enumerate(map(split, lines()), 1)

    aligned = split_aligned(head)
    splits = [split_at_spaces, aligned, split_after_label, split_at_gaps]
    if any(hides_a_gap(aligned(line), split_at_spaces(line)) for line in head):
        splits[:2] = aligned, split_at_spaces
    return [partial(numbered, split) for split in splits]


def _without_frame(line: str) -> str:
    """A row of a Markdown table without its outer bars."""
    return line.strip().removeprefix("|").removesuffix("|") + "\n"
