"""What a teacher can choose about a lesson, apart from its data.

Plain dataclasses, so that a run with no lesson file never pays for importing a validator.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from regression_core.errors import InputError, unknown_choice
from scenes.kit.theme import THEMES
from scenes.script.contents import SECTION_IDS
from scenes.script.notation import NOTATIONS, SUMS

SLOWEST_PACE, FASTEST_PACE = 0.5, 2.0
# Control characters, line and paragraph breaks, and bytes that were not text.
_UNPRINTABLE = ("Cc", "Zl", "Zp", "Cs")


@dataclass(frozen=True)
class VoiceSettings:
    name: str = "en_US-ljspeech-medium"
    pace: float = 1.0
    recordings: Path | None = None

    def __post_init__(self) -> None:
        if not SLOWEST_PACE <= self.pace <= FASTEST_PACE:
            raise InputError(
                f"The voice's pace must be from {SLOWEST_PACE:g} (slow) to {FASTEST_PACE:g} "
                f"(fast), not {self.pace:g}."
            )


@dataclass(frozen=True)
class Settings:
    """Each choice may be typed loosely ("b0 + b1x", "Light"), and is kept in its one spelling."""

    title: str = ""
    sections: tuple[str, ...] = SECTION_IDS
    notation: str = "βx + α"
    sums: str = "RSS/TSS"
    theme: str = "dark"
    voice: VoiceSettings = VoiceSettings()
    words: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        spelled = {
            "title": one_line(self.title),
            "sections": _sections(self.sections),
            "notation": _choice("notation", self.notation, NOTATIONS),
            "sums": _choice("name for the sums of squares", self.sums, SUMS),
            "theme": _choice("theme", self.theme, THEMES),
            "words": {beat: one_line(words) for beat, words in self.words.items()},
        }
        for name, value in spelled.items():
            object.__setattr__(self, name, value)


def one_line(text: str) -> str:
    """Text with each run of spaces, line breaks and control characters made one space."""
    spaced = "".join(" " if unicodedata.category(c) in _UNPRINTABLE else c for c in text)
    return " ".join(filter(None, spaced.split(" ")))


def _sections(given: Iterable[str]) -> tuple[str, ...]:
    sections = tuple(_choice("section", section, SECTION_IDS) for section in given)
    if not sections:
        raise InputError(f"The list of sections is empty. Choose from: {', '.join(SECTION_IDS)}.")
    for section in sections:
        if sections.count(section) > 1:
            raise InputError(f'The section "{section}" is listed twice. List each one once.')
    return sections


def _choice(kind: str, given: str, choices: Iterable[str]) -> str:
    for choice in choices:
        if _as_typed(choice) == _as_typed(given):
            return choice
    raise unknown_choice(kind, given, choices)


def _as_typed(text: str) -> str:
    """What is left of a choice when it is typed on any keyboard, in any case or spacing."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(filter(str.isalnum, plain.replace("β", "beta").replace("α", "alpha")))
