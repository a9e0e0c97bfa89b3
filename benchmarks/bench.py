"""Runs whole commands and measures them. Needs a Unix-like system, and ffmpeg as a yardstick."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from regression_lesson.options import picture_size

ROOT = Path(__file__).resolve().parents[1]
COMMAND = Path(sys.executable).with_name("regression-lesson")
VIDEO_ONLY = ("--voice", "none", "--make", "video")


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    basis: str
    target: str = ""
    reached: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.reached]
        return f"| {self.measure} | {self.result} | {self.target} | {verdict} | {self.basis} |"


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float  # of the command and its workers together
    peak_gb: float  # of whichever of them was largest
    printed: str
    folder: Path

    @property
    def manifest(self):
        return json.loads((self.folder / "lesson" / "manifest.json").read_bytes())

    @property
    def beats(self):
        steps = (step for section in self.manifest["sections"] for step in section["steps"])
        return [beat for step in steps for beat in step["beats"]]

    @property
    def seconds_of_film(self):
        return sum(beat["frames"] for beat in self.beats) / self.manifest["fps"]


class Bench:
    """A run that several rows need is made once."""

    def __init__(self, folder, sections, quality):
        self.folder, self.sections, self.quality = folder, sections, quality

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    def time(self, *command, folder=None, cwd=None, exit_codes=(0,)):
        """In a new folder with an empty cache, unless an earlier run's `folder` is given."""
        folder = folder or self.new_folder()
        words = [str(word) for word in command]
        print("  $", *words, file=sys.stderr)
        settings = {**os.environ, "REGRESSION_LESSON_CACHE": str(folder / "cache")}
        log = folder / "printed.txt"
        with log.open("wb") as file:
            started = time.perf_counter()
            process = subprocess.Popen(
                words,
                cwd=cwd or folder,
                env=settings,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
            )
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        printed = log.read_text("utf-8", errors="replace")
        if process.returncode not in exit_codes:
            sys.exit(f"{printed}\nThat command failed.")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
        return Timing(wall, usage.ru_utime + usage.ru_stime, peak, printed, folder)

    def render(self, *flags, folder=None):
        """Later flags win, so these can name other sections or another quality."""
        usual = ("--sections", ",".join(self.sections), "-q", self.quality)
        return self.time(COMMAND, "render", *usual, *flags, folder=folder)

    def manim(self, scene_file):
        """Stock Manim, at the same size and rate, with its cache off."""
        width, height, fps = picture_size(self.quality)
        folder = self.new_folder()
        size = ("--resolution", f"{width},{height}", "--fps", fps)
        flags = ("--disable_caching", "--silent", "--progress_bar", "none", "--media_dir", folder)
        return self.time(
            COMMAND.with_name("manim"), *size, *flags, scene_file, folder=folder, cwd=ROOT
        )

    def generated_rows(self, count):
        chance = random.Random(count)
        for _ in range(count):
            x = chance.gauss(50, 10)
            yield round(x, 3), round(3 * x + chance.gauss(0, 20), 3)

    @cached_property
    def cold(self):
        return self.render(*VIDEO_ONLY)

    @cached_property
    def cold_4k(self):
        return self.render(*VIDEO_ONLY, "-q", "4k")

    @cached_property
    def one_section(self):
        return self.render(*VIDEO_ONLY, "--sections", "squares")

    @cached_property
    def default(self):
        fetch = "from regression_lesson.speech.voices import *; fetch_voice(next(iter(VOICES)))"
        self.time(sys.executable, "-c", fetch)
        timing = self.render()
        if not timing.manifest["voice"]:
            sys.exit(
                f"{timing.printed}\nThe default render had no voice, so its time would flatter."
            )
        return timing

    @cached_property
    def ffmpeg(self):
        if not shutil.which("ffmpeg"):
            sys.exit("This row is measured against the ffmpeg program. Install it, and run again.")
        return self.time("ffmpeg", "-i", self.cold.folder / "lesson" / "lesson.mp4", "out.mp4")

    @cached_property
    def million_rows(self):
        path = self.folder / "million.csv"
        with path.open("w", encoding="utf-8") as file:
            file.write("x,y\n")
            file.writelines(f"{x},{y}\n" for x, y in self.generated_rows(1_000_000))
        return path
