"""Numbers, dates and names."""

from datetime import datetime, timedelta

import pytest

from regression_core.reading.names import name_and_unit


def table(*cells, delimiter="\t", header="a"):
    rows = (f'"{cell}"{delimiter}{row * row}\n' for row, cell in enumerate(cells))
    return f"{header}{delimiter}b\n" + "".join(rows)


@pytest.mark.parametrize(
    ("cells", "numbers", "unit"),
    [
        (["1,234.5", "-.5", "2e-4", "+3", "4."], [1234.5, -0.5, 2e-4, 3, 4], ""),
        (["1.234,5", "1.234", "−2,25"], [1234.5, 1234, -2.25], ""),
        (["1\xa0234,5", "1'234"], [1234.5, 1234], ""),
        (["0,125", "1,234"], [0.125, 1.234], ""),
        (["1,234", "1,234,567", "12,34,567"], [1234, 1234567, 1234567], ""),
        (["$1,200.50", "($300)", "-$5", "$ -", "7"], [1200.5, -300, -5, 0, 7], "$"),
        (["$20,500", "$900"], [20500, 900], "$"),
        (["12,50 €", "3 €"], [12.5, 3], "€"),
        (["1.88%", "0", "30%"], [1.88, 0, 30], "%"),
        (["160 cm", "170cm"], [160, 170], "cm"),
        (["5.4 p", "6*", "7[2]", " 8 "], [5.4, 6, 7, 8], ""),
        (["１６０．５", "2"], [160.5, 2], ""),
        (["3:45", "10:30"], [3.75, 10.5], ""),
        (["1:30:00", "45:00"], [1.5, 0.75], "h"),
        (["9:00 AM", "12:30 PM", "1:15:00 pm", "12:30 AM"], [9, 12.5, 13.25, 0.5], "h"),
        (["4:15[1]", "4:30[a]"], [4.25, 4.5], ""),
        (["7 / 10", "8.50 / 10"], [7, 8.5], ""),
        (["12.-", "5'400.–", "12.50", "3-"], [12, 5400, 12.5, -3], ""),
        (["1.200,- €", "13,50 €"], [1200, 13.5], "€"),
        (["Fr. 5.–", "Fr. 6.50"], [5, 6.5], "Fr."),
        (["1 hour", "7 hours", "8 hours", "6 hrs"], [1, 7, 8, 6], "hours"),
        (["828 m (2,717 ft)", "678.9 m (2,227 ft)[3]"], [828, 678.9], "m"),
        (["12[b][3]", "15[citation needed]"], [12, 15], ""),
        (["2009-10", "2010-11"], [2009, 2010], ""),
    ],
)
def test_numbers(read, cells, numbers, unit):
    data = read(table(*cells), "a", "b")
    assert (data.x.tolist(), data.x_variable.unit) == (numbers, unit)


@pytest.mark.parametrize(
    ("cells", "delimiter", "number"),
    [
        (["1.234", "5"], ",", 1.234),
        (["1.000", "2.500"], ",", 1),
        (["$3.459", "$3.519"], ",", 3.459),
        (["1,234", "980"], ",", 1234),
        (["€1,200", "€2,350"], ",", 1200),
        (["32,500", "45,000"], ",", 32500),
        (["1,234", "5"], ";", 1.234),
        (["1,459 €", "1,519 €"], ";", 1.459),
        (["1.234", "980"], ";", 1234),
        (["120.000 €", "240.500 €"], ";", 120000),
    ],
)
def test_the_delimiter_settles_a_doubtful_mark_if_the_numbers_agree(read, cells, delimiter, number):
    assert read(table(*cells, delimiter=delimiter), "a", "b").x[0] == number


@pytest.mark.parametrize(
    ("cells", "delimiter"),
    [
        (["1,234", "2,468"], ","),
        (["1.250", "980"], ","),
        (["120.000 €", "240.500 €"], ","),
        (["1.234", "2.468"], ";"),
        (["1,250", "980"], ";"),
        (["120,000", "240,500"], ";"),
        (["1,234", "980"], "\t"),
        (["120.000", "240.500"], "\t"),
        (["1.234", "2.468"], " "),
    ],
)
def test_any_other_doubtful_mark_is_asked_about(read, refusal, cells, delimiter):
    text = table(*cells, delimiter=delimiter)
    message = refusal(text)
    assert message.startswith(f'Line 2 of data.csv has "{cells[0]}"')
    assert "--decimal point or --decimal comma (decimal in lesson.toml)" in message
    low, high = sorted(read(text, decimal=mark).x[0] for mark in ("point", "comma"))
    assert high == pytest.approx(1000 * low)


def test_other_columns_settle_a_doubtful_mark(read):
    assert read("a;b\n1.234;5,5\n2.345;7\n").x.tolist() == [1234, 2345]
    assert read('a,b\n"1,234","5,5"\n"2,345",7\n').x.tolist() == [1.234, 2.345]
    assert read('a,b\n850,"120,000"\n"1,200","185,000"\n').y.tolist() == [120000, 185000]


def test_decimals_in_one_column_do_not_excuse_thousands_in_another(refusal):
    assert '"1.250"' in refusal("a,b\n1.234,1.250\n2.345,980\n")


@pytest.mark.parametrize("position", range(4))
@pytest.mark.parametrize(
    "cell",
    ["6O", "absent", "<5", "1.2.3", "1,5", "1.8 m", "5%", "5k", "1_0", "inf", "1e200", "3-4"],
)
def test_a_bad_cell_is_named_wherever_it_is(read, refusal, cell, position):
    cells = ["1.5", "2.5", "4.5"]
    cells.insert(position, cell)
    message = refusal(table(*cells), "a", "b")
    assert f'"{cell}"' in message and f"ine {position + 2} " in message
    assert read(table(*cells), "a", "b", missing=(cell,)).x.tolist() == [1.5, 2.5, 4.5]


def test_only_the_headers_unit_may_be_left_off_some_cells(read, refusal):
    data = read(table("170", "165cm", "160 CM", header="Height (cm)[1]"))
    assert (data.x.tolist(), data.x_variable.unit) == ([170, 165, 160], "cm")
    assert "units may differ" in refusal(table("170", "1.8 m", header="Height (cm)"))
    assert "units may differ" in refusal(table("55%", "0.6", header="Score (%)"))


@pytest.mark.parametrize("cells", [["7 / 10", "8 / 10", "9 / 20"], ["9:00 AM", "1:00 PM", "2:00"]])
def test_a_score_or_time_on_another_scale_is_named(refusal, cells):
    assert f'Line 4 of data.csv has "{cells[2]}"' in refusal(table(*cells))


def test_a_spread_too_small_to_square_is_refused(read, refusal):
    assert "1e-100" in refusal(table("1e-120", "2e-120"))
    assert read(table("1e-90", "2e-90")).n == 2


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2020-03-24", (2020, 3, 24)),
        ("2020-03-24T10:30:00+02:00", (2020, 3, 24, 8, 30)),
        ("3/24/2020 1:05 PM", (2020, 3, 24, 13, 5)),
        ("24/03/20", (2020, 3, 24)),
        ("04.03.2020", (2020, 3, 4)),
        ("Tuesday, March 24th, 2020", (2020, 3, 24)),
        ("24 March 2020[5]", (2020, 3, 24)),
        ("24-Mar-20", (2020, 3, 24)),
        ("24. März 2020", (2020, 3, 24)),
        ("2020年3月24日", (2020, 3, 24)),
        ("Mar-20", (2020, 3, 1)),
        ("2020M03", (2020, 3, 1)),
        ("Q2 2020", (2020, 4, 1)),
        ("2020-W10", (2020, 3, 2)),
        ("20200324", (2020, 3, 24)),
        ("43914", (2020, 3, 24)),
    ],
)
def test_dates(read, cell, moment):
    data = read(table(cell, cell, header="Date"), "Date", "b")
    assert data.x_variable.calendar.date(data.x[0]) == datetime(*moment)


@pytest.mark.parametrize(
    ("last", "unit", "numbers"),
    [
        ("2000-01-01", "year", [1990, 2000]),
        ("1990-03-01", "day", [0, 59]),
        ("1990-01-02", "day", [0, 1]),
        ("1990-01-01 06:30", "hour", [0, 6.5]),
    ],
)
def test_the_unit_of_dates_suits_their_span(read, last, unit, numbers):
    data = read(table("1990-01-01", last))
    assert data.x_variable.unit == unit
    assert data.x.tolist() == pytest.approx(numbers, abs=0.003)
    miss = data.x_variable.calendar.date(data.x[1]) - datetime.fromisoformat(last)
    assert abs(miss) < timedelta(seconds=1)


def test_day_and_month_are_never_guessed(read, refusal):
    text = table("03/04/2020", "03/05/2020")
    assert "--date-order dmy or --date-order mdy (date_order in lesson.toml)" in refusal(text)
    assert read(text, date_order="dmy").x.tolist() == [0, 30]
    assert read(text, date_order="mdy").x.tolist() == [0, 1]
    assert read(table("03/04/2020", "03/14/2020")).x.tolist() == [0, 10]
    assert "not in the same order" in refusal(table("13/04/2020", "04/14/2020"))


def test_a_day_that_does_not_exist_is_named(refusal):
    assert '"2021-02-30"' in refusal(table("2021-01-05", "2021-02-30", "2021-03-01"))


def test_dates_are_x(read, refusal):
    text = "b,when\n5,2020-01-01\n7,2020-01-09\n"
    assert read(text).x.tolist() == [0, 8]
    assert "Swap x and y" in refusal(text, "b", "when")


def test_numbers_are_dates_only_under_a_header_that_says_so(read):
    assert read(table("43914", "43920", header="sales to date")).x.tolist() == [43914, 43920]


@pytest.mark.parametrize(
    ("header", "name", "unit"),
    [
        ("Year", "year", ""),
        ("GDP per capita (current US$)", "GDP per capita", "current US$"),
        ("body_mass_g", "body mass", "g"),
        ("Height(Inches)", "height", "inches"),
        ("Sepal.Length", "sepal length", ""),
        ("YearsExperience", "years experience", ""),
        ("WEIGHT", "weight", ""),
        ("Temperature / °C", "temperature", "°C"),
        ("height in cm", "height", "cm"),
        ("budget_usd", "budget", "$"),
        ("Distance from London", "distance from London", ""),
        ("pH", "pH", ""),
        ("price_per_kg", "price per kg", ""),
        ("pop_density_km2", "pop density km2", ""),
        ("Cost / kg", "cost / kg", ""),
        ("Height (F)", "height (F)", ""),
        ("Temp (min)", "temp (min)", ""),
        ("Score (final)", "score (final)", ""),
        ("R&D <spend> #1 $ [[x]] {{y}}", "R&D <spend> #1 $ [[x]] {{y}}", ""),
    ],
)
def test_names_and_units(header, name, unit):
    assert name_and_unit(header) == (name, unit)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("mass (g),mass (kg)", ("mass in g", "mass in kg")),
        ("a,a", ("first a", "second a")),
        ("1990,2010", ("value in 1990", "value in 2010")),
        ("y,", ("x", "y")),
        ("a\x1b[2J,é", ("a[2J", "é")),
    ],
)
def test_names_are_usable_and_differ(read, header, names):
    data = read(f"{header}\n1,5\n2,7\n", "1", "2", header_line=1)
    assert (data.x_variable.name, data.y_variable.name) == names
