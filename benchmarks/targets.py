"""The measures that have a target. "Cold" is an empty cache and `--voice none --make video`."""

import json
import os
import statistics
import sys
from pathlib import Path

import av

from benchmarks.bench import COMMAND, ROOT, VIDEO_ONLY, Row
from scenes.script.contents import scene_file


def at_most(measure, seconds, yardstick, limit):
    ratio = seconds / yardstick
    basis = f"{seconds:.2f} s against {yardstick:.2f} s"
    return Row(measure, f"{ratio:.3f}×", basis, f"at most {limit:g}×", ratio <= limit)


def faster(measure, ours, theirs, least, basis):
    ratio = theirs / ours
    return Row(measure, f"{ratio:.2f}× faster", basis, f"{least:g}× faster", ratio >= least)


def frames_in(manim_run):
    (video,) = manim_run.folder.glob("videos/*/*/*.mp4")
    with av.open(str(video)) as container:
        return container.streams.video[0].frames


def stock(bench):
    runs = [bench.manim(scene_file(section)) for section in bench.sections]
    wall, cold = sum(run.wall for run in runs), bench.cold
    length = sum(map(frames_in, runs)) / cold.manifest["fps"]
    basis = (
        f"{cold.wall:.1f} s for {cold.seconds_of_film:.0f} s of film, "
        f"against {wall:.1f} s for {length:.0f} s"
    )
    yield faster("cold, against stock Manim", cold.wall, wall, 5, basis)


def reencode(bench):
    yield at_most("cold, against re-encoding it", bench.cold.wall, bench.ffmpeg.wall, 0.5)


def bowl(bench):
    ours = bench.render(*VIDEO_ONLY, "--sections", "bowl")
    theirs = bench.manim(ROOT / "benchmarks" / "everyday_bowl.py")
    frames = sum(beat["motion_frames"] for beat in ours.beats), frames_in(theirs)
    costs = ours.cpu / frames[0], theirs.cpu / frames[1]
    basis = " against ".join(
        f"{1000 * cost:.1f} ms over {count:.0f} frames"
        for cost, count in zip(costs, frames, strict=True)
    )
    yield faster("the bowl's CPU time per moving frame, against an everyday one", *costs, 20, basis)


def default(bench):
    yield at_most("default render, against re-encoding", bench.default.wall, bench.ffmpeg.wall, 1)


def again(bench):
    first = bench.default
    second = bench.render(folder=first.folder)
    yield at_most("default render again, against the first", second.wall, first.wall, 0.03)


def reworded(bench):
    first = bench.default
    words = f'[words]\n"{first.beats[1]["id"]}" = "Here is another way to say the same thing."\n'
    (first.folder / "lesson.toml").write_text(words, encoding="utf-8")
    second = bench.render("lesson.toml", folder=first.folder)
    if "Sections drawn: 0 of" not in second.printed:
        sys.exit(f"{second.printed}\nRewording should write the film again, and draw nothing.")
    yield at_most("one sentence reworded, no frame drawn", second.wall, first.wall, 0.15)


def preview(bench):
    run = bench.time(COMMAND, "preview", "--sections", ",".join(bench.sections), exit_codes=(0, 1))
    if "Layout faults:" not in run.printed:
        sys.exit(f"{run.printed}\nThe preview failed.")
    yield at_most("preview, against re-encoding", run.wall, bench.ffmpeg.wall, 0.15)


def diamonds(bench):
    measure = "diamonds.csv, against cold"
    if corpus := os.environ.get("REGRESSION_CORPUS"):
        file = Path(corpus).absolute() / "diamonds.csv"
        run = bench.render(file, "-x", "carat", "-y", "price", *VIDEO_ONLY)
        yield at_most(measure, run.wall, bench.cold.wall, 2)
    else:
        yield Row(measure, "not measured", "REGRESSION_CORPUS does not name the file's folder")


def million(bench):
    run = bench.render(bench.million_rows, *VIDEO_ONLY)
    yield at_most("a million rows, against cold", run.wall, bench.cold.wall, 2)
    yield peak("a million rows", run, 1)


def workers(bench):
    one, two = (bench.render(*VIDEO_ONLY, "-j", count).wall for count in (1, 2))
    yield faster("two workers against one", two, one, 1.8, f"{two:.1f} s against {one:.1f} s")


def startup(bench):
    small = bench.folder / "small.csv"
    rows = "".join(f"{x},{y}\n" for x, y in bench.generated_rows(50))
    small.write_text(f"x,y\n{rows}", encoding="utf-8")

    commands = (sys.executable, "-c", "import manim"), (COMMAND, "--help"), (COMMAND, "fit", small)
    # In turns, so that a slow spell of the machine falls on all three.
    rounds = [[bench.time(*command).wall for command in commands] for _ in range(15)]
    manim, help_, fit = map(statistics.median, zip(*rounds, strict=True))
    yield at_most("`--help`, against importing Manim", help_, manim, 0.25)
    yield at_most("`fit`, against importing Manim", fit, manim, 0.25)


def peak(of, run, limit):
    basis = f"{run.seconds_of_film:.0f} s of film"
    reached = run.peak_gb < limit
    return Row(f"peak memory, {of}", f"{run.peak_gb:.2f} GB", basis, f"under {limit} GB", reached)


def memory(bench):
    yield peak("one section", bench.one_section, 1)
    yield peak("cold", bench.cold, 1)
    yield peak("default render", bench.default, 1)
    yield peak("cold at 4k", bench.cold_4k, 2)


def picture(bench):
    cold = bench.cold
    compare = (sys.executable, "-m", "benchmarks.psnr", bench.quality, *bench.sections)
    printed = bench.time(*compare, folder=cold.folder, cwd=ROOT).printed
    worst, beat, frames = json.loads(printed.splitlines()[-1])
    basis = f"in {beat}, of {frames:,} frames"
    yield Row("luma PSNR of the worst frame", f"{worst:.1f} dB", basis, "45 dB", worst >= 45)
    size = (cold.folder / "lesson" / "lesson.mp4").stat().st_size / 1e6
    rate = size / (cold.seconds_of_film / 60)
    basis = f"{size:.1f} MB for {cold.seconds_of_film:.0f} s"
    yield Row("size of the cold film", f"{rate:.2f} MB a minute", basis, "at most 8", rate <= 8)


TARGETS = (
    *(stock, reencode, bowl, default, again, reworded, preview),
    *(diamonds, million, workers, startup, memory, picture),
)
