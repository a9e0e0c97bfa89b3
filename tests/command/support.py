"""What the tests of the command share."""

import sys
from pathlib import Path

from regression_lesson.output import open_output
from regression_lesson.written import describe

ROOT = Path(__file__).resolve().parents[2]
STAND_IN = Path(__file__).with_name("stand_in")
PROGRAM = Path(sys.executable).with_name("regression-lesson")
PLANTS = "light (h),height (cm)\n2,5\n4,9\n6,10\n8,16\n10,17\n"
SMALL = ("-q", "draft", "--fps", "2", "--voice", "none", "-j", "1")


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def publish(files, folder="out", part="part"):
    with open_output(Path(folder), print) as output:
        staged = output.stage()
        for name, text in files.items():
            write(staged / name, text)
        output.publish(describe(staged, part, key=str(files)))


def contents(folder):
    """Every file that a user would see there."""
    paths = (path.relative_to(folder) for path in Path(folder).rglob("*") if path.is_file())
    return {
        path.as_posix(): Path(folder, path).read_bytes()
        for path in paths
        if not path.parts[0].startswith(".")
    }
