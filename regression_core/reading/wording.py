"""Small pieces that the reader's messages share."""

from collections.abc import Sequence

LONGEST_QUOTE = 60
MOST_LISTED = 8


def printable(text: str) -> str:
    """One line with no control characters, which a terminal might obey."""
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable())


def quote(text: str) -> str:
    shown = printable(text[: 4 * LONGEST_QUOTE])
    return f'"{shown}"' if len(shown) <= LONGEST_QUOTE else f'"{shown[: LONGEST_QUOTE - 1]}…"'


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def places(noun: str, numbers: Sequence[int]) -> str:
    """As in "line 4", "lines 4 and 9" or "lines 4, 9, … and 120 more"."""
    if len(numbers) == 1:
        return f"{noun} {numbers[0]}"
    listed = [str(number) for number in numbers[:MOST_LISTED]]
    rest = len(numbers) - len(listed)
    last = f"{rest:,} more" if rest else listed.pop()
    return f"{noun}s {', '.join(listed)} and {last}"
