"""Getting text into Typst as text."""

import re
import unicodedata

from regression_core.display import SUPERSCRIPTS

_LOWER = str.maketrans(SUPERSCRIPTS, "−0123456789")
_POWER = re.compile(f"(?<=10)([{SUPERSCRIPTS}]+)")


def plain(words: str) -> str:
    """Markup, valid in or out of a formula, that prints the words and nothing else."""
    pieces = _POWER.split(words)
    return "".join(
        f"#box(super(plain({_string(piece.translate(_LOWER))})));"
        if index % 2
        else f"#plain({_string(piece)});"
        for index, piece in enumerate(pieces)
        if piece
    )


def shortened(words: str, columns: int) -> str:
    """Cut with an ellipsis to about so many letters' width, and free to wrap inside long words."""
    used = 0.0
    for index, letter in enumerate(words):
        used += 2 if unicodedata.east_asian_width(letter) in "WF" else 1 + 0.6 * letter.isupper()
        if used > columns:
            words = words[: index - 1].rstrip() + "…"
            break
    return re.sub(r"\S{16}(?=\S{4})", "\\g<0>\u200b", words)


def _string(words: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda found: f"\\u{{{ord(found[0]):x}}}", words) + '"'
