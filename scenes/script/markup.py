"""Getting text into Typst as text."""

import re
import unicodedata
from bisect import bisect
from itertools import accumulate

from regression_core.display import SUPERSCRIPTS

_LOWER = str.maketrans(SUPERSCRIPTS, "−0123456789")
_POWER = re.compile(f"(?<=10)([{SUPERSCRIPTS}]+)")
_WIDEST_WORD = 14


def plain(words: str) -> str:
    """Markup, valid in or out of a formula, that prints the words and nothing else."""
    pieces = [
        f"#box(super(plain({_string(piece.translate(_LOWER))})));"
        if index % 2
        else f"#plain({_string(piece)});"
        for index, piece in enumerate(_POWER.split(words))
        if piece
    ]
    # As one block, or a fraction's bar would take only the piece beside it.
    return f"#[{''.join(pieces)}];" if len(pieces) > 1 else "".join(pieces)


def shortened(words: str, columns: int) -> str:
    """Cut with an ellipsis to about so many letters' width, and free to wrap inside long words."""
    if (fitting := _letters_within(words, columns)) < len(words):
        space = words.rfind(" ", 0, fitting)
        words = words[: space if space > fitting / 2 else fitting - 1].rstrip(" ,(") + "…"
    return re.sub(r"\S+", lambda word: _breakable(word[0]), words)


def _breakable(word: str) -> str:
    if _letters_within(word, _WIDEST_WORD) == len(word):
        return word
    first = _letters_within(word, _WIDEST_WORD - 3)
    return f"{word[:first]}\u200b{_breakable(word[first:])}"


def _letters_within(words: str, columns: int) -> int:
    return bisect([*accumulate(map(_width, words))], columns)


def _width(letter: str) -> float:
    if unicodedata.category(letter).startswith("M"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1 + 0.6 * letter.isupper()


def _string(words: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda found: f"\\u{{{ord(found[0]):x}}}", words) + '"'
