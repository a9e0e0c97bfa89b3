"""The playground, in Chromium, against the core."""

import re
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect

from regression_core.dataset import Dataset, Variable, five_people
from regression_core.display import to_decimals
from regression_core.fit import Line, Undefined, fit
from regression_core.reading import read_dataset
from regression_core.reading.options import ReadOptions
from regression_core.staging import Staging
from regression_lesson.export.page.playground import describe_playground
from tests.synthetic import synthetic_lesson

PRESETS = ("The lesson’s data", "No pattern", "An outlier", "All x equal")
FIVE = five_people()
AWKWARD = {
    "constant x": (np.full(5, 0.1), FIVE.y),
    "constant y": (FIVE.x, np.full(5, 0.1)),
    "x constant but for rounding": (np.array([0.3, 0.1 + 0.2, 0.3, 0.3, 0.3]), FIVE.y),
    "y constant but for rounding": (FIVE.x, np.array([0.3, 0.1 + 0.2, 0.3, 0.3, 0.3])),
    "all zero": (np.zeros(2), np.zeros(2)),
    "far from 0": (FIVE.x + 1e9, -FIVE.y),
    "tiny": (FIVE.x * 1e3, FIVE.y * 1e-9),
    "huge": (FIVE.x * 1e-9, FIVE.y * 1e12),
}
AS_CODE = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", "=≈, \u00a0")
AS_CODE |= str.maketrans({"M": "e6", "B": "e9", "T": "e12"})


def number(tab, selector):
    return float(tab.text_content(selector).translate(AS_CODE).replace("×10", "e"))


def saved_file(tab, folder):
    with tab.expect_download() as saving:
        tab.click("#save")
    saving.value.save_as(folder / saving.value.suggested_filename)
    return folder / "playground.csv"


def saved_data(tab, folder):
    return read_dataset(saved_file(tab, folder), ReadOptions())


def centre_of(tab, row):
    tab.locator("#scatter").scroll_into_view_if_needed()
    box = tab.locator(".dots circle").nth(row).bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def drag(tab, start, end):
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=3)
    tab.mouse.up()


def marks(tab, selector, *names):
    read = "(marks, names) => marks.map(mark => names.map(name => +mark.getAttribute(name)))"
    return np.array(tab.locator(selector).evaluate_all(read, names))


def assert_shows(tab, best):
    assert number(tab, "#rss") == pytest.approx(best.rss, rel=5e-3)
    assert number(tab, "#r-squared") == pytest.approx(best.r_squared, abs=5e-4)
    assert number(tab, "#slope-value") == pytest.approx(best.slope, rel=5e-3)


def test_the_javascript_fit_is_the_cores(visit, folder):
    random, cases = np.random.default_rng(1), list(AWKWARD.values())
    for _ in range(200):
        x, noise = random.normal(size=(2, random.integers(3, 40)))
        x_scale, y_scale = 10.0 ** random.integers(-12, 13, 2)
        cases.append(((x + random.choice([0, 1e9])) * x_scale, (x + noise) * y_scale))
    lines = [Line(float(np.ptp(y) / (np.ptp(x) or 1)), y[0], x[0]) for x, y in cases]
    twins = visit(folder).evaluate(
        "cases => cases.map(([x, y, line]) => [fitLine(x, y), rssOf(fitLine(x, y), line)])",
        [(x.tolist(), y.tolist(), vars(line)) for (x, y), line in zip(cases, lines, strict=True)],
    )
    for (x, y), line, (twin, score) in zip(cases, lines, twins, strict=True):
        core = fit(x, y)
        wanted = {"slope": core.slope, "rss": core.rss, "rSquared": core.r_squared}
        for name, value in (wanted | {"xMean": core.x_mean, "yMean": core.y_mean}).items():
            expected = None if isinstance(value, Undefined) else pytest.approx(value, 1e-9, 0)
            assert twin[name] == expected
        assert score == pytest.approx(core.rss_of(line), rel=1e-6, abs=0)


def test_numbers_are_written_as_the_film_writes_them(visit, folder):
    cases = [(-68, 2), (0.90909, 3), (-0.0001, 2), (1e-5, 7), (-1.234e-9, 11), (12345.678, 1)]
    cases += [(1947, 0), (2.5e12, -10), (-0.0, 1), (16.004, 1), (0.0996, 2), (0.006, 2)]
    cases += [(0.35, 1), (-2.675, 2), (-0.5, 0)]
    cases += [
        (mantissa * 10.0**power, digits - 1 - power)
        for mantissa in (2.5, -3.0004, 7.654321987, 9.9996)
        for power in range(-7, 17)
        for digits in (1, 3, 8)
    ]
    written = visit(folder).evaluate("cases => cases.map(each => figure(...each).stated)", cases)
    wanted = [to_decimals(*case) for case in cases]
    assert written == [f"{each.relation} {each.text if each.value else 0}" for each in wanted]


@pytest.mark.parametrize(
    ("settings", "equation", "labels"),
    [
        ({}, "ŷ = 0.8\u200ax − 68", ["slope β", "intercept α", "RSS = 16"]),
        (
            {"notation": "b₀ + b₁x", "sums": "SSE/SST"},
            "ŷ = −68 + 0.8\u200ax",
            ["slope b₁", "intercept b₀", "SSE = 16"],
        ),
    ],
)
def test_it_opens_on_the_lessons_fit_and_notation(visit, with_data, settings, equation, labels):
    tab = visit(with_data(**settings))
    assert tab.text_content("#equation") == equation
    for label in [*labels, "R² ≈ 0.909"]:
        expect(tab.locator("#playground")).to_contain_text(label)


def test_a_dragged_point_gives_the_cores_numbers_and_true_squares(visit, folder, tmp_path):
    tab = visit(folder)
    per_kg = (centre_of(tab, 0) - centre_of(tab, 2))[1] / 10
    drag(tab, centre_of(tab, 4), centre_of(tab, 4) + np.array([0, 9 * per_kg]))
    data = saved_data(tab, tmp_path)
    assert (data.x.tolist(), data.y.tolist()) == (FIVE.x.tolist(), [58, 66, 68, 74, 65])
    assert (data.x_variable, data.y_variable) == (FIVE.x_variable, FIVE.y_variable)
    best = fit(data.x, data.y)
    assert_shows(tab, best)
    assert number(tab, "#intercept-value") == pytest.approx(best.intercept, abs=0.005)
    sides = np.abs(best.line.misses(data.x, data.y)) * per_kg
    assert np.allclose(marks(tab, ".squares rect", "width", "height").T, sides, rtol=1e-3)
    assert np.ptp(marks(tab, ".stalks line", "y1", "y2"), axis=1) == pytest.approx(sides, rel=1e-3)
    expect(tab.locator("#scatter .tag")).to_have_text("moved by hand")


def test_points_move_by_keyboard_and_stay_on_the_plot(visit, folder, tmp_path):
    tab = visit(folder)
    tab.get_by_role("button", name="All x equal").focus()
    for key in ["Tab", "ArrowRight", "Enter", "Shift+ArrowUp", "Enter", *["ArrowUp"] * 20]:
        tab.keyboard.press(key)
    expect(tab.locator(":focus")).to_have_attribute("aria-label", re.compile("^Point 3 of 5"))
    tab.keyboard.press("Tab")
    expect(tab.locator("#slope")).to_be_focused()
    data = saved_data(tab, tmp_path)
    assert (data.x[0], data.y[1]) == (161, 66.2)
    assert 78 < data.y[2] <= describe_playground(synthetic_lesson())["y"]["high"]


def test_a_finger_drags_a_point_without_scrolling_the_page(visit, folder):
    tab = visit(folder, "phone")
    (x, y), scrolled = centre_of(tab, 2), tab.evaluate("scrollY")
    finger = tab.context.new_cdp_session(tab)
    for kind, drop in [("touchStart", 0), ("touchMove", 30), ("touchMove", 60), ("touchEnd", 60)]:
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y + drop}]}
        finger.send("Input.dispatchTouchEvent", touch)
    assert tab.evaluate("scrollY") == scrolled
    assert centre_of(tab, 2) == pytest.approx([x, y + 60], abs=3)


def test_the_controls_try_a_line_and_the_ball_sits_on_its_contour(visit, folder):
    tab = visit(folder)
    tab.fill("#slope", "0.3")
    assert (number(tab, "#rss"), number(tab, "#intercept-value")) == (78.5, 17)
    tab.fill("#level", "69")
    assert (number(tab, "#rss"), number(tab, "#intercept-value")) == (83.5, 18)
    expect(tab.locator("#verdict")).to_contain_text("still scores lower: RSS = 16")
    ((*centre, rx, ry),) = marks(tab, ".own-ring ellipse", "cx", "cy", "rx", "ry")
    across, down = marks(tab, ".ball circle", "cx", "cy")[0] - centre
    assert across < 0
    assert down < 0
    assert np.hypot(across / rx, down / ry) == pytest.approx(1)

    tab.locator("#contours").click(position=dict(zip("xy", centre, strict=True)))
    assert number(tab, "#rss") < 16.5
    tab.fill("#slope", "0.8")
    tab.fill("#level", "68")
    expect(tab.locator("#verdict")).to_contain_text("You have found the best line")
    tab.fill("#slope", "-1")
    tab.click("#best")
    assert_shows(tab, fit(FIVE.x, FIVE.y))


def test_all_x_equal_is_explained_and_every_slope_ties(visit, folder):
    tab = visit(folder)
    tab.get_by_role("button", name="All x equal").click()
    expect(tab.locator("#verdict")).to_contain_text("Every x is the same, so the slope is 0/0")
    for readout in ("#slope-value", "#intercept-value", "#r-squared"):
        expect(tab.locator(readout)).to_have_text("undefined")
    for slope in ("-1.5", "0.7"):
        tab.fill("#slope", slope)
        assert number(tab, "#rss") == 176


def test_a_point_that_rejoins_a_column_makes_the_slope_undefined_again(visit, with_data):
    tab = visit(with_data(Dataset(np.full(5, 1 / 3), FIVE.y)))
    tab.press(".dots [tabindex='0']", "ArrowRight")
    assert number(tab, "#slope-value") < 0
    tab.keyboard.press("ArrowLeft")
    expect(tab.locator("#slope-value")).to_have_text("undefined")


def test_the_count_of_rows_is_never_rounded():
    x = np.arange(123_456.0)
    sample, *_ = describe_playground(synthetic_lesson(dataset=Dataset(x, x % 7)))["presets"]
    assert "of the 123,456 rows" in sample["note"]


def test_simulated_presets_are_seeded_labelled_and_what_they_say():
    presets = describe_playground(synthetic_lesson())["presets"]
    assert presets == describe_playground(synthetic_lesson())["presets"]
    assert [each["tag"] for each in presets] == ["", *["simulated"] * 3]
    measured, random, outlier, column = (fit(*np.array([p["x"], p["y"]])) for p in presets)
    assert measured == fit(FIVE.x, FIVE.y)
    assert random.r_squared < 0.05
    assert outlier.rss > 10 * measured.rss
    assert column.slope is Undefined.CONSTANT_X


@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_data_never_show_a_programmers_number(visit, with_data, case):
    x, y = AWKWARD[case]
    tab = visit(with_data(Dataset(x, y)))
    best = fit(x, y)
    if best.sxx and best.tss:
        assert_shows(tab, best)
        predicted = number(tab, "#slope-value") * x + number(tab, "#intercept-value")
        assert predicted == pytest.approx(best.line.at(x), abs=np.ptp(y) / 100)
    else:
        expect(tab.locator("#verdict")).to_contain_text(f"Every {'y' if best.sxx else 'x'} is")
    for preset in PRESETS:
        tab.get_by_role("button", name=preset).dispatch_event("click")
        for control in (".dots [tabindex='0']", "#slope", "#level"):
            tab.press(control, "ArrowRight")
            text, markup = tab.evaluate("[playground.textContent, playground.innerHTML]")
            assert not re.search(r"\de[-+]?\d|-\d|[+−] −|−0(?![.\d])|null", text)
            assert not re.search("NaN|Infinity", markup)


def test_a_million_rows_are_a_stated_sample_and_no_other_row_is_in_the_page(
    visit, with_data, tmp_path
):
    x, noise = np.random.default_rng(2).normal(size=(2, 1_000_000))
    data = Dataset(x, x + noise)
    folder, drawn = with_data(data), Staging(data).dotted
    source = (folder / "lesson.html").read_text(encoding="utf-8")
    assert len(source) < 150_000
    embedded = np.array(re.findall(r"-?\d\.\d{12,}", source), float)
    for column in (data.x, data.y):
        assert np.flatnonzero(np.isin(column, embedded)).tolist() == drawn.tolist()
    tab = visit(folder)
    expect(tab.locator("#source")).to_contain_text(f"{len(drawn)} of the 1,000,000 rows")
    expect(tab.locator("#scatter .tag")).to_have_text(f"a sample of {len(drawn)}")
    saved = saved_data(tab, tmp_path)
    assert np.array_equal([saved.x, saved.y], [data.x[drawn], data.y[drawn]])
    assert_shows(tab, fit(saved.x, saved.y))


@pytest.mark.parametrize(
    "dates",
    [
        ["2020-03-01", "2020-03-09", "2020-04-20", "2020-05-02"],
        ["1961-01-01", "1975-07-01", "1999-12-31", "2020-02-29"],
        [
            "2020-03-01T08:00:00",
            "2020-03-01T09:30:00",
            "2020-03-01T10:00:05",
            "2020-03-01T17:00:00",
        ],
    ],
)
def test_dates_are_saved_as_dates_that_give_the_same_fit(visit, with_data, tmp_path, dates):
    rows = [f"{date},{sales}" for date, sales in zip(dates, (3, 7, 6, 12), strict=True)]
    (tmp_path / "dates.csv").write_text("\n".join(["when,sales", *rows]), encoding="utf-8")
    tab = visit(with_data(read_dataset(tmp_path / "dates.csv", ReadOptions())))
    assert saved_file(tab, tmp_path).read_text(encoding="utf-8-sig").split()[1:] == rows
    tab.press(".dots [tabindex='0']", "ArrowRight")
    expect(tab.locator(".reading")).to_contain_text(re.compile(r"\d [A-Z][a-z]+ \d{4}"))
    moved = saved_data(tab, tmp_path)
    assert moved.x_variable.calendar
    assert_shows(tab, fit(moved.x, moved.y))


def test_saved_names_stay_text_in_a_spreadsheet(visit, with_data, tmp_path):
    names = {"x_variable": Variable("=1+1"), "y_variable": Variable('say "体重", twice')}
    path = saved_file(visit(with_data(replace(FIVE, **names))), tmp_path)
    assert path.read_text(encoding="utf-8-sig").splitlines()[0] == '" =1+1","say ""体重"", twice"'
    assert read_dataset(path, ReadOptions()).x_variable.name.endswith("=1+1")
