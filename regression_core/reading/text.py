"""A text file as lines."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import chardet

from regression_core.errors import InputError
from regression_core.reading import limits
from regression_core.reading.options import ReadOptions, setting
from regression_core.reading.source import SAMPLE_ROWS, NumberedRows, Splitter
from regression_core.reading.wording import quote

# A table holds too few words for more: with the Cyrillic, Greek, Central European or Mac code
# pages on offer, Western files are taken for them.
ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-32 cp1252 cp1254 cp932 cp949 cp950 gb18030".split()
OTHER_FORMAT = re.compile(r'\s*(\{\\rtf|<(\?xml|!doctype|html|table)|(\[\s*)?\{\s*")', re.I)
_NOT_PLAIN = re.compile(rb"[^\t\r\n -~]")


@dataclass(frozen=True)
class Text:
    path: Path
    encoding: str

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(self._batches())

    def rows(self, split: Splitter) -> NumberedRows:
        return split(self.lines())

    def head(self, first_line: int) -> list[str]:
        """The lines from which the layout is judged."""
        above = min(first_line - 1, limits.MAX_ROWS)
        return list(islice(self.lines(), above, above + SAMPLE_ROWS))

    def _batches(self) -> Iterator[list[str]]:
        try:
            with self.path.open(encoding=self.encoding) as file:
                while batch := file.readlines(1 << 16):
                    yield batch
        except (ValueError, LookupError) as error:
            raise InputError(
                f"{self.path.name} cannot be read as {quote(self.encoding)} text. Save it as CSV "
                f"UTF-8, or name its encoding with {setting('encoding')}."
            ) from error


def open_text(path: Path, options: ReadOptions) -> tuple[Text, list[str]]:
    """The text, and what to tell the user of its encoding."""
    raw = path.read_bytes()
    limits.check_lines(path.name, raw)
    encoding = options.encoding or _detect(raw)
    if encoding is None:
        raise _not_a_table(path)
    text = Text(path, encoding)
    if OTHER_FORMAT.match("".join(text.head(1))):
        raise _not_a_table(path)
    if options.encoding or encoding.startswith(("utf", "ascii")):
        return text, []
    return text, [
        f"Read the text as {encoding}. If letters look wrong, name the encoding "
        f"with {setting('encoding')}."
    ]


def _detect(raw: bytes) -> str | None:
    # A table's thousands of digits would drown its few letters, and Größe would pass for Chinese.
    telling = b"".join(filter(_NOT_PLAIN.search, io.BytesIO(raw)))
    return chardet.detect(
        telling, max_bytes=limits.MAX_BYTES, include_encodings=ENCODINGS, compat_names=False
    )["encoding"]


def _not_a_table(path: Path) -> InputError:
    return InputError(
        f"{path.name} is not a table in a format that can be read. "
        "Unpack it if it is an archive, or save it as CSV UTF-8, xlsx, xls or ods."
    )
