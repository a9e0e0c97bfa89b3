"""A render: draw and speak what the cache lacks, then export what the output folder lacks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from regression_core.errors import InputError
from regression_lesson.fingerprints import film_key, picture_keys
from regression_lesson.manifest import Manifest
from regression_lesson.parts import DECKS, GIF, PARTS, Part, batches, export_batch
from regression_lesson.progress import notify, progress_bar
from regression_lesson.render import worker
from regression_lesson.render.cache import Shelf
from regression_lesson.render.encoder import VideoFormat
from regression_lesson.render.footage import Footage
from regression_lesson.render.reel import Reel
from regression_lesson.run import Job, Run
from regression_lesson.speech.narration import Narration, plan_narration
from regression_lesson.timeline import make_film
from regression_lesson.written import Staged
from scenes.script.lesson import Lesson, Section

# Rough CPU seconds to draw a beat at 1080p30. They only order the jobs and pace the progress bar.
_BEAT_COST = 0.3
_HEAVIER = {"bowl": 3.0, "zero-variance": 2.5, "derivation": 2.0}


@dataclass(frozen=True)
class Rendered:
    """What a render left in `folder`, and what it had to do."""

    folder: Path
    files: tuple[Path, ...] = field(repr=False)
    manifest: Manifest = field(repr=False)
    drawn: tuple[str, ...]  # the sections that were not in the cache
    written: tuple[Path, ...] = field(repr=False)  # the files that were not already up to date


def build(
    run: Run, lesson: Lesson, video: VideoFormat, parts: Sequence[Part], reuse: bool, quiet: bool
) -> Rendered:
    output = run.output
    output.claim(name for part in parts for name in part.files)
    narration = plan_narration(lesson, run.shelf.folder("speech"), notify)
    if DECKS["narrated"] in parts and not narration.files:
        raise InputError("A narrated deck needs a voice. Choose a --voice, or another --deck.")
    for take in narration.files:
        run.shelf.mark_used(take)
    pictures = picture_keys(lesson, video)
    key = film_key(lesson, pictures.values(), narration)
    missing = [part for part in parts if not (reuse and output.is_current(part.name, key))]
    # The same lesson will want the same names, so an edited clip can be reported now.
    output.claim(
        file.name for part in missing for file in output.files(part.name) if file.key == key
    )

    staged: Staged = {}
    undrawn: list[Section] = []
    if missing:
        reels, undrawn = _find_reels(run.shelf, lesson, pictures, GIF in missing)
        jobs = [_drawing(run.shelf, lesson, s, video, reels[s.id], GIF in missing) for s in undrawn]
        jobs += [Job("Speaking", job, job.cost) for job in narration.jobs]
        exporting = sum(_cost(lesson, batch) for batch in batches(missing))
        with progress_bar(sum(job.cost for job in jobs) + exporting, quiet) as advance:
            run.complete(jobs, advance)
            staged = _export(run, lesson, video, reels, narration, missing, key, advance)

    # Parts that were not asked for stay only while they belong to this very lesson.
    stale = [part.name for part in PARTS if any(f.key != key for f in output.files(part.name))]
    if staged or stale:
        output.publish(staged, stale)
    return Rendered(
        folder=output.folder,
        files=tuple(output.folder / f.name for part in parts for f in output.files(part.name)),
        manifest=Manifest.model_validate_json((output.folder / "manifest.json").read_bytes()),
        drawn=tuple(section.id for section in undrawn),
        written=tuple(output.folder / file.name for file in staged.values()),
    )


def drawing_cost(section: Section) -> float:
    return len(section.beats) * _BEAT_COST * _HEAVIER.get(section.id, 1)


def _find_reels(
    shelf: Shelf, lesson: Lesson, keys: Mapping[str, str], gif_frames: bool
) -> tuple[dict[str, Reel], list[Section]]:
    """Where each section's reel is or will be, and the sections that have none yet."""
    reels, undrawn = {}, []
    # A reel with frames for GIFs serves every other format too.
    endings = ("gif.reel",) if gif_frames else ("reel", "gif.reel")
    for section in lesson.sections:
        names = (f"{section.id}-{keys[section.id]}.{ending}" for ending in endings)
        usable = [Reel(shelf.folder("reels") / name) for name in names]
        found = next((reel for reel in usable if reel.is_whole()), None)
        if found:
            shelf.mark_used(found.path)
        else:
            undrawn.append(section)
        reels[section.id] = found or usable[0]
    return reels, undrawn


def _drawing(
    shelf: Shelf, lesson: Lesson, section: Section, video: VideoFormat, reel: Reel, gif_frames: bool
) -> Job[None]:
    scale = video.height / 1080 * video.fps / 30
    work = partial(_draw, shelf, lesson, section.id, video, reel.path, gif_frames)
    return Job("Drawing", work, drawing_cost(section) * scale, len(section.beats))


def _draw(
    shelf: Shelf, lesson: Lesson, section_id: str, video: VideoFormat, entry: Path, gif_frames: bool
) -> None:
    from regression_lesson.render.draw import draw_section  # only a worker loads Manim

    with shelf.writing(entry) as draft:
        draw_section(lesson, section_id, video, draft, gif_frames, worker.advance)


def _export(
    run: Run,
    lesson: Lesson,
    video: VideoFormat,
    reels: Mapping[str, Reel],
    narration: Narration,
    parts: Sequence[Part],
    key: str,
    advance: Callable[[str, float], None],
) -> Staged:
    film = make_film(lesson, Footage(lesson, video, reels), narration)
    jobs = [
        Job(
            "Writing files",
            partial(export_batch, film, batch, run.output.stage(), key),
            _cost(lesson, batch),
            len(batch),
        )
        for batch in batches(parts)
    ]
    wanted = {part.name for part in parts}
    staged = (item for batch in run.complete(jobs, advance) for item in batch.items())
    return {path: file for path, file in staged if file.part in wanted}


def _cost(lesson: Lesson, batch: Sequence[Part]) -> float:
    return len(lesson.beats) * sum(part.cost for part in batch)
