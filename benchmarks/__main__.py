"""Print the table of measurements, a row at a time."""

import argparse
import os
import platform
import re
import tempfile
from importlib.metadata import version
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.extras import EXTRAS
from benchmarks.targets import TARGETS
from regression_core.errors import InputError
from regression_lesson.options import QUALITIES, chosen
from regression_lesson.render.workers import core_count
from scenes.script.contents import SECTION_IDS

ROWS = {row.__name__: row for row in (*TARGETS, *EXTRAS)}
GROUPS = {"targets": TARGETS, "extras": EXTRAS}


def hardware():
    details = Path("/proc/cpuinfo")
    models = (
        re.findall(r"model name\s*: (.*)", details.read_text("utf-8")) if details.exists() else []
    )
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{models[0] if models else platform.machine()}, {core_count()} cores, {memory:.0f} GiB; "
        f"{platform.system()}; Python {platform.python_version()}; Manim {version('manim')}; "
        f"load average at the start {os.getloadavg()[0]:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    names = (*GROUPS, *ROWS)
    parser.add_argument("--rows", default="targets,extras", help=f"any of: {', '.join(names)}")
    parser.add_argument("--sections", default=",".join(SECTION_IDS), help="default: all")
    parser.add_argument("-q", "--quality", default="1080p", choices=QUALITIES)
    flags = parser.parse_args()
    try:
        wanted = chosen("row", flags.rows, names)
        sections = chosen("section", flags.sections, SECTION_IDS)
    except InputError as error:
        parser.error(str(error))
    wanted |= {row.__name__ for group in wanted & set(GROUPS) for row in GROUPS[group]}

    print(f"{hardware()}\nSections: {flags.sections}. Quality: {flags.quality}.\n")
    print("| measure | result | target | reached | from |\n|---|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory(prefix="bench-") as folder:
        bench = Bench(Path(folder), sorted(sections, key=SECTION_IDS.index), flags.quality)
        for name in filter(wanted.__contains__, ROWS):
            for row in ROWS[name](bench):
                print(row, flush=True)


main()
