"""`clips/`: a silent MP4 per step and a narrated one per section, each with its last frame."""

import shutil
from pathlib import Path

from regression_lesson.export.manim_slides import write_slide_file
from regression_lesson.export.mp4 import write_mp4
from regression_lesson.export.steps import CLIPS, list_steps, section_stem
from regression_lesson.export.stills import last_still
from regression_lesson.film import Film


def export(film: Film, folder: Path) -> None:
    (folder / CLIPS).mkdir(exist_ok=True)
    steps = list_steps(film)
    for step in steps:
        write_mp4(film, step.silent_beats, folder / step.clip, sound=False)
        (folder / step.still).write_bytes(last_still(film.footage, step.beats[-1].id))
        if step.beats[-1] == step.section.beats[-1]:
            stem = section_stem(film, step.section)
            write_mp4(film, step.section.beats, folder / f"{stem}.mp4", sound=True, captions=True)
            shutil.copyfile(folder / step.still, folder / f"{stem}.png")
    write_slide_file(film, steps, folder)
