"""A text file as rows, once for each delimiter that it might use."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from regression_core.errors import InputError
from regression_core.reading import limits
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SAMPLE_ROWS, SPACES, NumberedRows, Row, Source
from regression_core.reading.spaced import split_aligned, split_at_spaces
from regression_core.reading.wording import quote

DELIMITERS = "\t;|,"
NAMED_DELIMITERS = {"tab": "\t", "\\t": "\t", "space": SPACES, "comma": ",", "semicolon": ";"}
# A table holds too few words to tell more code pages than these apart.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1251", "cp1253", "cp932")
OTHER_FORMAT = re.compile(r'\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table)|(\[\s*)?\{\s*")', re.I)

Lines = Callable[[], Iterator[str]]


def text_sources(path: Path, options: ReadOptions) -> tuple[list[Source], list[str]]:
    """The ways to split the file, likeliest first, and what to tell the user of its encoding."""
    encoding = _vet(path, options.encoding)

    def lines() -> Iterator[str]:
        try:
            with path.open(encoding=encoding) as file:
                yield from file
        except (UnicodeError, LookupError) as error:
            raise InputError(
                f"{path.name} cannot be read as {quote(encoding)} text. Save it as CSV UTF-8, "
                f"or name its encoding with {setting('encoding')}."
            ) from error

    head = list(islice(lines(), SAMPLE_ROWS))
    text = "".join(head)
    if "\0" in text or OTHER_FORMAT.match(text):
        raise not_a_table(path)
    if options.delimiter is not None:
        delimiters = [_delimiter(options.delimiter)]
    else:
        delimiters = [*(mark for mark in DELIMITERS if mark in text), SPACES]
    sources = []
    for mark in delimiters:
        readers = [partial(_delimited, lines, mark, path.name)]
        if mark == SPACES:
            readers = [
                partial(_each, lines, split) for split in (split_at_spaces, split_aligned(head))
            ]
        sources += [Source(path.name, reader, mark) for reader in readers]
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


def _delimiter(given: str) -> str:
    mark = NAMED_DELIMITERS.get(given.casefold(), given)
    if len(mark) != 1 or mark in '"\r\n\0':
        raise InputError(
            f'{setting("delimiter")} must be one character, "tab" or "space", not {quote(given)}.'
        )
    return mark


def _each(lines: Lines, split: Callable[[str], Row]) -> NumberedRows:
    return enumerate(map(split, lines()), 1)


def _delimited(lines: Lines, mark: str, name: str) -> NumberedRows:
    text: Iterable[str] = map(_without_frame, lines()) if mark == "|" else lines()
    reader = csv.reader(text, delimiter=mark, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and _swallowed_rows(row, mark):
                raise csv.Error
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f'Line {line} of {name} opens a quotation mark (") and does not close it, or has a '
            "cell of many pages. Mend that line."
        ) from error


def _swallowed_rows(row: Row, mark: str) -> bool:
    """Whether a cell of several lines is really further rows, behind a stray quotation mark."""
    number_cell = re.compile(rf"(^|{re.escape(mark)})[-\d.,]*\d({re.escape(mark)}|$)")
    return any(
        mark in line and number_cell.search(line) for cell in row for line in cell.split("\n")[1:]
    )


def _without_frame(line: str) -> str:
    """A row of a Markdown table without its outer bars."""
    text = line.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == "|" else line
