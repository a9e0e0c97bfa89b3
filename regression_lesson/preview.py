"""A preview: each beat's last frame beside its words, and any faults in the layout."""

import json
import tempfile
import zlib
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from regression_lesson.build import drawing_cost
from regression_lesson.export import storyboard
from regression_lesson.fingerprints import picture_keys
from regression_lesson.progress import progress_bar
from regression_lesson.render.cache import Shelf
from regression_lesson.render.encoder import VideoFormat
from regression_lesson.render.layout import Fault
from regression_lesson.run import Job, Run
from regression_lesson.written import describe
from scenes.script.lesson import Lesson

_FAULTS = "faults.json"


@dataclass(frozen=True)
class Previewed:
    page: Path
    frames: tuple[Path, ...] = field(repr=False)
    faults: tuple[Fault, ...]
    drawn: tuple[str, ...]  # the sections that were not in the cache


def preview(run: Run, lesson: Lesson, video: VideoFormat, quiet: bool) -> Previewed:
    frames = [storyboard.frame_file(beat) for beat in lesson.beats]
    run.output.claim([storyboard.PAGE, *frames])
    boards = {
        section: run.shelf.folder("storyboards") / f"{section}-{key}.zip"
        for section, key in picture_keys(lesson, video).items()
    }
    undrawn = [section for section in lesson.sections if not _is_whole(boards[section.id])]
    jobs = [
        Job(
            "Drawing", partial(_draw, run.shelf, lesson, s.id, video, boards[s.id]), drawing_cost(s)
        )
        for s in undrawn
    ]
    with progress_bar(sum(job.cost for job in jobs), quiet) as advance:
        run.complete(jobs, advance)

    staged, faults = run.output.stage(), []
    for board in boards.values():
        run.shelf.mark_used(board)
        with ZipFile(board) as archive:
            faults += [Fault(*fault) for fault in json.loads(archive.read(_FAULTS))]
            archive.extractall(staged / storyboard.FRAMES, set(archive.namelist()) - {_FAULTS})
    storyboard.export(lesson, faults, staged)
    run.output.publish(describe(staged, "storyboard", key=""))
    return Previewed(
        page=run.output.folder / storyboard.PAGE,
        frames=tuple(run.output.folder / frame for frame in frames),
        faults=tuple(faults),
        drawn=tuple(section.id for section in undrawn),
    )


def _draw(shelf: Shelf, lesson: Lesson, section_id: str, video: VideoFormat, entry: Path) -> None:
    from regression_lesson.render.draw import storyboard_section  # only a worker loads Manim

    folder = Path(tempfile.mkdtemp(dir=shelf.scratch))
    faults = storyboard_section(lesson, section_id, video, folder)
    with shelf.writing(entry) as draft, ZipFile(draft, "w") as archive:
        for frame in folder.glob("*.png"):
            archive.write(frame, frame.name)
        archive.writestr(_FAULTS, json.dumps([(fault.beat, fault.problem) for fault in faults]))


def _is_whole(board: Path) -> bool:
    try:
        with ZipFile(board) as archive:
            return archive.testzip() is None and _FAULTS in archive.namelist()
    except (OSError, BadZipFile, ValueError, EOFError, RuntimeError, zlib.error):
        return False
