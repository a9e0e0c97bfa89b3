"""Python loads this at start-up if it is on the path. It swaps Manim for a small sliding box, so
that tests of the command's own behaviour take a fraction of a second.

STAND_IN_HOLD names a section whose worker leaves `<pid>.pid` in STAND_IN_GATE, then waits there for
a file `go`. STAND_IN_FAULT names a beat to report a layout fault in.
"""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from regression_lesson.options import QUALITIES


def draw_section(lesson, section_id, video, path, gif_frames, advance):
    from tests.synthetic import synthetic_footage

    path.write_bytes(b"half a reel")
    if section_id == os.environ.get("STAND_IN_HOLD"):
        gate = Path(os.environ["STAND_IN_GATE"])
        (gate / f"{os.getpid()}.pid").touch()
        while not (gate / "go").exists():
            time.sleep(0.02)
    section = lesson.section(section_id)
    synthetic_footage(replace(lesson, sections=(section,)), Path.cwd(), video, gif_frames)
    next(Path().glob("*.reel")).replace(path)
    for _ in section.beats:
        advance()


def storyboard_section(lesson, section_id, video, folder):
    from PIL import Image

    from regression_lesson.render.layout import Fault

    ids = [beat.id for beat in lesson.section(section_id).beats]
    for beat in ids:
        Image.new("RGB", (16, 9)).save(folder / f"{beat}.png")
    return [
        Fault(beat, "text <over> text") for beat in ids if beat == os.environ.get("STAND_IN_FAULT")
    ]


QUALITIES.update(dict.fromkeys(QUALITIES, (160, 90, 2)))
draw = sys.modules["regression_lesson.render.draw"] = ModuleType("draw")
draw.draw_section, draw.storyboard_section = draw_section, storyboard_section
