"""Workbooks, limits, real files and damaged ones."""

import io
import json
import random
import zipfile
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest
import xlsxwriter

from regression_core.errors import InputError
from regression_core.fit import fit
from regression_core.reading import ReadOptions, limits, read_dataset
from scenes.script.source import load_source

HERE = Path(__file__).parent


def xlsx(**sheets):
    """Each sheet is a dict of rows, by the cell in which each starts."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for start, row in rows.items():
                sheet.write_row(start, row)
    return file.getvalue()


def ods(*rows):
    """Each row is how often it repeats, how often each of its cells does, and their numbers."""
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{height}">'
        + "".join(
            f'<table:table-cell table:number-columns-repeated="{width}" '
            f'office:value-type="float" office:value="{number}"/>'
            for number in numbers
        )
        + "</table:table-row>"
        for height, width, numbers in rows
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="s">{body}</table:table>')
    return file.getvalue()


def test_the_sheet_with_the_table_is_found_and_rows_keep_their_numbers(read, refusal):
    book = xlsx(
        About={"A1": ["Read me"]},
        Data={
            "B2": ["A title"],
            "B4": ["day", "mass"],
            "B5": [datetime(2020, 3, 4), 1.234],
            "B6": [datetime(2020, 3, 5), "n/a"],
            "B7": [datetime(2020, 4, 3), "2,5"],
        },
        Other={"A1": ["p", "q"], "A2": [1, 2], "A3": [3, 5]},
    )
    data = read(book)
    assert (data.x.tolist(), data.y.tolist()) == ([0, 30], [1.234, 2.5])
    assert '"Data"' in data.notices[0] and data.notices[-1].endswith("row 6.")
    for chosen in read(book, "p", "q"), read(book, sheet="other"), read(book, sheet="3"):
        assert chosen.y.tolist() == [2, 5]
    assert 'Did you mean "Data"?' in refusal(book, sheet="Dat")


def test_a_workbooks_fractions_are_not_called_percentages(read):
    for top, unit in (0.3, ""), (30, "%"):
        book = xlsx(Data={"A1": ["a", "rate (%)"], "A2": [1, 0.05], "A3": [2, top]})
        assert read(book).y_variable.unit == unit


def test_xls():
    data = read_dataset(HERE / "seedlings.xls", ReadOptions())
    assert (data.x.tolist(), data.y.tolist()) == ([0, 3, 10], [1.125, 2.375, 4.625])


def test_ods(read):
    assert read(ods((2, 1, [1, 5.5]), (1, 1, [2, 7]))).y.tolist() == [5.5, 5.5, 7]


def test_a_small_file_with_a_huge_sheet_is_refused(refusal):
    assert "20,000,000 cells" in refusal(xlsx(Data={"A1": [1], "MZZ9000": [2]}))
    assert "20,000,000 cells" in refusal(ods((9000, 9000, [1])))


def test_limits(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 100)
    assert "has 101 lines" in refusal("1,2\n" * 101)
    assert "very long line" in refusal("1," * 1_100_000)
    book = xlsx(Data={"A1": [1, 2], "A2": [3, 4]})
    monkeypatch.setattr(limits, "MAX_BYTES", len(book))
    assert "unpacks to" in refusal(book)
    assert "data.csv is 1 MB" in refusal(book + b" ")


def test_what_is_not_a_table(refusal, tmp_path):
    assert "damaged" in refusal(xlsx(Data={"A1": [1, 2]})[:-200])
    assert "not a table" in refusal(random.Random(1).randbytes(4000))
    for path, cause in (tmp_path / "none.csv", "There is no file"), (tmp_path, "is not a file"):
        with pytest.raises(InputError, match=cause):
            read_dataset(path, ReadOptions())


@pytest.mark.parametrize(
    "options",
    [
        {"decimal": "dot"},
        {"date_order": "ydm"},
        {"totals": "no"},
        {"header_line": -1},
        {"header_line": 9},
        {"last_line": 0},
        {"delimiter": "::"},
        {"encoding": "hex"},
        {"sheet": "1"},
    ],
)
def test_a_bad_setting_is_named(refusal, options):
    assert next(iter(options)) in refusal("a,b\n1,2\n3,4\n", **options)


def test_mangled_files_give_a_data_set_or_a_message(read):
    chance = random.Random(0)
    samples = [
        path.read_text(encoding="utf-8")
        for path in sorted(HERE.parents[1].glob("examples/*/*.csv"))
    ]
    scraps = [*',;\t| \n"#%$-.()e:/09\0²', "NA", "Total", "1e999", "9" * 99, "2020-02-30", "\n\n"]
    outcomes = set()
    for _ in range(300):
        text = chance.choice(samples)[: chance.randrange(400)]
        for _ in range(chance.randrange(6)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(scraps) + text[at + chance.randrange(3) :]
        try:
            data = read(text)
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert data.n >= 2 and np.isfinite([data.x, data.y]).all()
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("name", "n", "units", "low", "high"),
    [
        ("used-cars", 18, ("years", "$"), -1, -0.8),
        ("sunflower", 12, ("day", "cm"), 0.9, 1),
        ("sleep", 38, ("hours", "points"), 0.05, 0.4),
        ("rents", 15, ("m²", "€"), 0.8, 1),
    ],
)
def test_examples(name, n, units, low, high):
    settings, data = load_source(HERE.parents[1] / "examples" / name / "lesson.toml")
    assert "simulated" in settings.title
    assert (data.n, (data.x_variable.unit, data.y_variable.unit)) == (n, units)
    assert low < fit(data.x, data.y).r < high


def test_real_files(corpus):
    for case in json.loads((corpus / "cases.json").read_text(encoding="utf-8")):
        data = read_dataset(corpus / case["file"], ReadOptions(case["x"], case["y"]))
        assert (data.n, data.skipped) == (case["n"], case["skipped"]), case["file"]
        best = fit(data.x, data.y)
        unit_free = ["rss", "tss", "r", "r_squared"]
        for name in unit_free if "x_unit" in case else [*unit_free, "slope", "intercept"]:
            assert getattr(best, name) == pytest.approx(case[name], rel=1e-9, abs=0), case["file"]
