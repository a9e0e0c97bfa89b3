"""How long a beat lasts. Stock Manim and the command both follow these rules."""

import math

from scenes.script.lesson import Beat

CHARACTERS_PER_SECOND = 17
BREATH_SECONDS = 0.45
SHORTEST_HOLD_SECONDS = 0.4


def reading_seconds(words: str) -> float:
    return len(words) / CHARACTERS_PER_SECOND


def hold_frames(beat: Beat, word_seconds: float, motion_frames: int, fps: int) -> int:
    """The hold takes up whatever time the words need beyond the motion."""
    wanted = math.ceil((word_seconds + BREATH_SECONDS) * fps) - motion_frames
    shortest = max(2, math.ceil(max(beat.rest, SHORTEST_HOLD_SECONDS) * fps))
    return max(wanted, shortest) + round(beat.pause * fps)
