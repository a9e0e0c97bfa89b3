"""Measures with no target, to see whether anything stands out."""

import json
import shutil
import sys

from benchmarks.bench import COMMAND, ROOT, VIDEO_ONLY, Row


def beside_cold(measure, run, bench):
    basis = f"{run.wall / bench.cold.wall:.2f}× cold; {run.peak_gb:.2f} GB"
    return Row(measure, f"{run.wall:.1f} s", basis)


def gifs(bench):
    yield beside_cold("video and GIFs", bench.render(*VIDEO_ONLY, "--make", "video,gif"), bench)


def uhd(bench):
    yield beside_cold("4k", bench.cold_4k, bench)


def fps60(bench):
    yield beside_cold("60 frames a second", bench.render(*VIDEO_ONLY, "--fps", 60), bench)


def light(bench):
    yield beside_cold("the light theme", bench.render(*VIDEO_ONLY, "--theme", "light"), bench)


def section(bench):
    yield beside_cold("one section (squares)", bench.one_section, bench)


def xlsx(bench):
    import xlsxwriter  # comes with python-pptx

    path = bench.folder / "rows.xlsx"
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ("x", "y"))
        for line, row in enumerate(bench.generated_rows(100_000), 1):
            sheet.write_row(line, 0, row)
    run = bench.time(COMMAND, "fit", path)
    yield Row("`fit` on an xlsx of 100,000 rows", f"{run.wall:.2f} s", f"{run.peak_gb:.2f} GB")


def playground(bench):
    measure = "the playground with a million rows"
    if not shutil.which("chromium"):
        yield Row(measure, "not measured", "chromium is not on the PATH")
        return
    small = ("--sections", "squares", "-q", "draft", "--voice", "none", "--make", "html")
    page = bench.render(bench.million_rows, *small).folder / "lesson" / "lesson.html"
    printed = bench.time(sys.executable, "-m", "benchmarks.playground", page, cwd=ROOT).printed
    opening, update = json.loads(printed.splitlines()[-1])
    basis = f"a page of {page.stat().st_size / 1e6:.2f} MB that opens in {opening:.0f} ms"
    yield Row(measure, f"{update:.1f} ms a move of the slope", basis)


EXTRAS = (gifs, uhd, fps60, light, section, xlsx, playground)
