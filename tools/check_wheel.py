"""Install the project as a user would, away from the checkout, and run the main job with it.

The job runs with no other program on the PATH, so with no LaTeX and no ffmpeg.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EXPECTED = ("lesson.mp4", "lesson.srt", "lesson.html", "lesson.pptx", "storyboard.html", "clips")


def run(*command, **settings):
    print("+", *command, flush=True)
    subprocess.run([str(word) for word in command], check=True, **settings)


def check(folder, python, voice, from_git):
    run(python, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    if from_git:
        # The pip that comes with Python 3.11 takes `name @ URL` only if the URL has a host.
        location = ROOT.as_uri().replace("file://", "git+file://localhost", 1)
    else:
        run(programs / "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
        location = next(folder.glob("*.whl")).as_uri()
    extra = "[voice]" if voice else ""
    run(programs / "pip", "install", "--quiet", f"regression-lesson{extra} @ {location}")

    (folder / "plants.csv").write_text("light (h),height (cm)\n2,5\n4,9\n6,10\n8,16\n", "utf-8")
    bare = {**os.environ, "PATH": str(programs), "PYTHONPATH": ""}
    for job in ("preview", "render"):
        flags = ("plants.csv", "--sections", "squares,bowl", "-q", "draft", "--no-cache")
        run(programs / "regression-lesson", job, *flags, cwd=folder, env=bare)

    missing = [name for name in EXPECTED if not (folder / "lesson" / name).exists()]
    narrated = bool(json.loads((folder / "lesson" / "manifest.json").read_bytes())["voice"])
    if missing or narrated != voice:
        sys.exit(f"The installed copy failed. Missing: {missing}. Narrated: {narrated}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="the Python to install into")
    parser.add_argument("--voice", action="store_true", help="with the extra `voice`")
    parser.add_argument("--from-git", action="store_true", help="from git+file://, not a wheel")
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch), **vars(parser.parse_args()))
