"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something the user gave is wrong. The message names the cause and the cure."""


def unknown_choice(kind: str, given: str, choices: Iterable[str]) -> InputError:
    """An error that names the bad value, the nearest valid one and all the valid ones."""
    valid = list(choices)
    by_folded = {choice.casefold(): choice for choice in valid}
    nearest = get_close_matches(given.casefold(), by_folded, n=1)
    hint = f' Did you mean "{by_folded[nearest[0]]}"?' if nearest else ""
    listed = ", ".join(f'"{choice}"' for choice in valid)
    return InputError(f'There is no {kind} "{given}".{hint} Choose from: {listed}.')
