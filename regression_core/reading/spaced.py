"""Ways to split text whose cells are separated by spaces."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, pairwise

from regression_core.reading.cells import Kind, is_remark, kind_of
from regression_core.reading.source import NumberedRows, Row, Splitter

# A quoted phrase, or a word with the unit that follows it: height (cm).
TOKEN = re.compile(r'"([^"]*)"|([^\W\d][^\s(]* [(\[][^()\[\]]{1,30}[)\]]|[^ \t\n]+)')
WORD = re.compile(r"\S+")
PHRASE = re.compile(r"\S+( \S+)*")
WIDEST_ALIGNED_LINE = 1000


def spaced_splitters(head: list[str]) -> list[Splitter]:
    """The likeliest first."""
    aligned = _split_aligned(head)
    ways = [_split_at_spaces, aligned, _split_after_label, _split_at_gaps]
    if any(_hides_a_gap(aligned(line), _split_at_spaces(line)) for line in head):
        ways[:2] = aligned, _split_at_spaces
    return [partial(_numbered, way) for way in ways]


def _numbered(split: Callable[[str], Row], lines: Iterator[str]) -> NumberedRows:
    return enumerate(map(split, lines), 1)


def _split_at_spaces(line: str) -> Row:
    if line.isascii() and '"' not in line and "(" not in line and "[" not in line:
        return line.split()
    return [quoted or bare for quoted, bare in TOKEN.findall(line)]


def _split_after_label(line: str) -> Row:
    """Keep together the words of a leading label, such as New York."""
    cells = _split_at_spaces(line)
    words = next((at for at, cell in enumerate(cells) if kind_of(cell) is not Kind.WORD), 0)
    return [" ".join(cells[:words]), *cells[words:]] if words else cells


def _split_at_gaps(line: str) -> Row:
    """At two spaces or more, for labels that all hold one space, such as Room 5."""
    return re.split(r"\s\s+|\t", line.strip())


def _split_aligned(head: list[str]) -> Callable[[str], Row]:
    """Split by position on the line, so that cells may be empty or hold several words."""
    runs = [list(run) for numeric, run in groupby(head[:200], _has_number) if numeric]
    block = max(reversed(runs), key=len, default=[])
    borders = _borders(block)
    if any(_is_run_of_numbers(cell) for line in block for cell in _split_at_borders(borders, line)):
        borders = []
    return partial(_split_at_borders, borders)


def _hides_a_gap(aligned: Row, at_spaces: Row) -> bool:
    """Whether a label such as "Room 5" has a word to spare that would fill an empty cell."""
    return len(aligned) == len(at_spaces) > 2 and " " in aligned[0] and "" in aligned[1:]


def _split_at_borders(borders: list[float], line: str) -> Row:
    if is_remark([line]):
        return [line]
    for separator in (r"\s\s+|\t", ", "):
        if len(phrases := re.split(separator, line.strip())) == len(borders) + 1:
            return phrases
    # A sentence stays in one piece, so that it is not taken for a header.
    is_prose = len(line.split()) > len(borders) + 2 and not _has_number(line)
    cells: list[list[str]] = [[] for _ in range(len(borders) + 1)]
    for word in (PHRASE if is_prose else WORD).finditer(line.expandtabs()):
        cells[bisect(borders, (word.start() + word.end()) / 2)].append(word[0])
    return [" ".join(words) for words in cells]


def _borders(block: list[str]) -> list[float]:
    """The middles of the blank strips that run down all the lines."""
    inked = {
        position
        for line in block
        for position, letter in enumerate(line.expandtabs()[:WIDEST_ALIGNED_LINE])
        if not letter.isspace()
    }
    gaps = [(left + 1, right) for left, right in pairwise(sorted(inked)) if right > left + 1]
    # A single space that only the longest labels reach across is inside a label.
    while gaps and gaps[0][1] - gaps[0][0] == 1:
        starts = [line.expandtabs()[: gaps[0][0]].strip() for line in block]
        if all(starts) or Kind.VALUE in map(kind_of, starts):
            break
        del gaps[0]
    return [(start + end) / 2 for start, end in gaps]


def _is_run_of_numbers(cell: str) -> bool:
    """The sign that the columns were not lined up after all."""
    kinds = [kind_of(word) for word in cell[:WIDEST_ALIGNED_LINE].split()]
    return len(kinds) > 1 and Kind.WORD not in kinds and kind_of(cell) is not Kind.VALUE


def _has_number(line: str) -> bool:
    words = line[:WIDEST_ALIGNED_LINE].split()
    return not is_remark(words) and words[:1] != ["#"] and Kind.VALUE in map(kind_of, words)
