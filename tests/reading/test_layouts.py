"""The same three points, laid out as different programs and publishers write them."""

import pytest

ROWS = "1,5\n2,7\n4,8\n"
LAYOUTS = {
    "plain": "a,b\n" + ROWS,
    "old Mac line ends": "a,b\r1,5\r2,7\r4,8\r",
    "titles": "Heights, weights\nSource: survey, 2020\n\na,b\n" + ROWS,
    "padded titles": "My data,,\n,,\n,a,b\n,1,5\n,2,7\n,4,8\n,,\n",
    "figures above": "latitude,longitude\n52.5,13.4\n\na,b\n" + ROWS,
    "comments": "# made, by hand\na,b\n1,5\n#3,9\n2,7\n# checked\n4,8\n",
    "header in a comment": "# ppm in dry air\n# a   b\n  1   5\n  2   7\n  4   8\n",
    "Excel's sep line": "sep=;\na;b\n1;5\n2;7\n4;8\n",
    "pandas": ",a,b\n0,1,5\n1,2,7\n2,4,8\n",
    "R write.csv": '"","a","b"\n"1",1,5\n"2",2,7\n"3",4,8\n',
    "R write.table": '"a" "b"\n"1" 1 5\n"2" 2 7\n"3" 4 8\n',
    "R write.table, sorted": '"a","b"\n"7",1,5\n"2",2,7\n"5",4,8\n',
    "R write.table, text last": '"a"\t"b"\t"c"\n"1"\t1\t5\t"P"\n"2"\t2\t7\t"Q"\n"3"\t4\t8\t"P"\n',
    "R write.table, unquoted": "a\tb\nP\t1\t5\nQ\t2\t7\nR\t4\t8\n",
    "pandas, sorted": ",a,b\n7,1,5\n0,2,7\n3,4,8\n",
    "pandas print": "    a  b\n12  1  5\n3   2  7\n7   4  8\n",
    "row numbers last": "a,b,Student #\n1,5,1.0\n2,7,2.0\n4,8,3.0\n",
    "R print": "         a b\nCar 230  1 5\nVan      2 7\nOld bus  4 8\n",
    "labels with spaces": "town a b\nEast End 1 5\nPort 2 7\nOld Mill 4 8\n",
    "lined up with tabs": "a\tb\n1\t\t5\n2\t\t7\n4\t\t8\n",
    "Markdown": "| n | **a** | b |\n|---|--:|:-:|\n| P | 1 | 5 |\n| Q | 2 | 7 |\n| R | 4 | 8 |\n",
    "report": "Slope  0.9  0.1\n\nData:  b  a\n  5  1\n  7  2\n  8  4\n  \n",
    "repeated header": "a b\n1 5\n2 7\n\na b\n4 8\n\nDivide by 100 to get degrees.\n",
    "footnotes": "a,b\n" + ROWS + "Source: survey, 2020\n* provisional\n",
    "workings below": "a,b\n" + ROWS + ",\nslope,0.9\n",
    "workings beside": "a,b,,slope,0.9\n1,5,,r,0.9\n2,7,,,\n4,8,,,\n",
    "remark in an extra cell": "a,b\n1,5\n2,7,check this\n4,8\n",
    "trailing delimiter": "a,b\n1,5,\n2,7,\n4,8,\n",
    "survey descriptions": "a,b\nHow tall?,How heavy?\n" + ROWS,
    "title that splits like a header": "Survey of 30 pupils, year 9\n\na b\n1,0 5\n2,0 7\n4,0 8\n",
    "note under aligned text": "a  b\n1  5\n2  7\n4  8\nNote: 3 pupils were absent\n",
    "sideways": "a,1,2,4\nb,5,7,8\n",
    "typed lists": "a: 1, 2, 4\nb: 5, 7, 8\n",
    "typed equations": "a = 1 2 4\nb = 5 7 8\n",
    "typed points": "(a, b)\n(1, 5)\n(2,7),\n(4, 8)\n",
    "second table": "c,d\n10,20\n30,40\n\na,b\n" + ROWS,
}
NEED_NAMES = {"report", "survey descriptions", "second table"}


def points(data):
    return list(zip(data.x.tolist(), data.y.tolist(), strict=True))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_points(read, layout):
    for columns in [("a", "b")] if layout in NEED_NAMES else [("a", "b"), ()]:
        data = read(LAYOUTS[layout], *columns)
        assert points(data) == [(1, 5), (2, 7), (4, 8)]
        assert (data.x_variable.name, data.y_variable.name, data.skipped) == ("a", "b", 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_excels_encodings(read, encoding):
    data = read("Größe (m²);Preis\r\n1,5;£5\r\n2;£7\r\n".encode(encoding))
    assert points(data) == [(1.5, 5), (2, 7)]
    assert (data.x_variable.name, data.x_variable.unit, data.y_variable.unit) == (
        "größe",
        "m²",
        "£",
    )


@pytest.mark.parametrize(
    ("encoding", "x", "y"),
    [
        ("cp1254", "boy", "ağırlık"),
        ("cp932", "身長", "体重"),
        ("gbk", "身高", "体重"),
        ("cp950", "學習時間", "考試成績"),
        ("cp949", "연도", "인구"),
    ],
)
def test_turkish_and_east_asian_code_pages(read, encoding, x, y):
    data = read(f"{x},{y}\r\n{ROWS}".encode(encoding))
    assert (data.x_variable.name, data.y_variable.name) == (x, y)


@pytest.mark.parametrize("rows", [3, 50, 500])
@pytest.mark.parametrize(
    ("x", "y"), [("coût", "größe"), ("preço", "année"), ("höhe", "niños"), ("straße", "año")]
)
def test_western_names_survive_among_many_digits(read, x, y, rows):
    body = "".join(f"{row * 37 % 199},{row * 11 % 97}\r\n" for row in range(rows))
    data = read(f"{x},{y}\r\n{body}".encode("cp1252"))
    assert (data.x_variable.name, data.y_variable.name) == (x, y)


def test_another_encoding_can_be_named(read, refusal):
    content = "рост;вес\n1;5\n2;7\n".encode("cp1251")
    assert "--encoding" in refusal(content, "рост", "вес")
    assert read(content, "рост", "вес", encoding="cp1251").y.tolist() == [5, 7]


@pytest.mark.parametrize("text", ["1,5;2,5\n3,5;4,5\n", "1,5 2,5\n3,5 4,5\n", "1.5,2.5\n3.5,4.5\n"])
def test_a_file_with_no_header_keeps_its_first_row_and_says_so(read, text):
    data = read(text)
    assert points(data) == [(1.5, 2.5), (3.5, 4.5)]
    assert "--header-line 1" in data.notices[0]


def test_years_are_a_header_only_when_nothing_else_is(read):
    assert read("Country,1990,2000\nP,1,5\nQ,2,7\n").x.tolist() == [1, 2]
    assert read("area,rent\n1800,2000\n900,1100\n1200,1500\n").x.tolist() == [1800, 900, 1200]
    assert read("1800,2000\n900,1100\n", header_line=0).x.tolist() == [1800, 900]


def test_a_row_of_units(read):
    data = read("Height,Weight\ncm,(kg)\n" + ROWS)
    assert (data.x_variable.name, data.x_variable.unit, data.y_variable.unit) == (
        "height",
        "cm",
        "kg",
    )
    assert data.skipped == 0


def test_groups_above_the_header_tell_repeated_names_apart(read):
    data = read(",Boys,,Girls,\nage,h,w,h,w\n1,2,3,4,5\n2,3,5,7,9\n", "age", "Girls w")
    assert data.y.tolist() == [5, 9]


def test_a_gap_in_aligned_text_stays_in_its_column(read):
    text = "a    b    c\n1    2    3\n4         6\n7    8    9\n"
    assert points(read(text, "a", "c")) == [(1, 3), (4, 6), (7, 9)]
    assert points(read(text, "a", "b")) == [(1, 2), (7, 8)]


def test_a_number_in_a_label_does_not_fill_a_gap(read):
    text = "room    a   b\nAttic   1   5\nRoom 5      6\nCellar  2   7\n"
    assert points(read(text, "a", "b")) == [(1, 5), (2, 7)]
    assert points(read("room    a   b\nRoom 4  1   5\nRoom 6  2   7\n", "2", "3")) == [
        (1, 5),
        (2, 7),
    ]


def test_two_tables_are_not_merged(read, refusal):
    text = "a,b\n" + ROWS + "\nc,d\n10,20\n30,40\n"
    message = refusal(text)
    assert "--last-line 4" in message and "--header-line 6" in message
    assert read(text, last_line=4).x.tolist() == [1, 2, 4]
    assert read(text, header_line=6).x.tolist() == [10, 30]


def test_a_table_far_down_is_reached_by_its_line(read):
    assert read("words\n" * 1500 + "a;b\n1;5\n2;7\n", header_line=1501).y.tolist() == [5, 7]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a,b\n900,5\n1,234,7\n800,3\n700,2\n", 3),
        ("a,b\n1,900,5\n1,234,7\n2,800,3\n", 1),
        ("a,b\n1,$20,500\n2,$18,350\n3,$15,980\n", 1),
        ("a,b\n2019,1,200\n2020,1,350\n2021,1,980\n", 1),
        ("a b\n1 1 200\n2 1 350\n3 1 980\n", 1),
        ("name,a,b\nP,1,65,60\nQ,1,80,75\nR,1,72,70\n", 1),
        ("a\tb\n1\t5\tsun\n2\t7\train\n3\t8\tsun\n", 1),
        ("a b c\n100 2 3\n4 66\n7 888 9\n1 1 1\n", 3),
        ('n,a,b\n"P,1,5\nQ,2,7\nR",4,8\nS,1,1\nT,2,2\n', 2),
    ],
)
def test_cells_that_may_have_slipped_stop_the_reader(refusal, text, line):
    assert f"Line {line} " in refusal(text, "a", "b")


def test_columns_by_position_or_loosely_typed_name(read):
    text = "id,Température (°C),Body_Mass_g\n7,1,5\n3,2,7\n"
    for columns in ("2", "3"), ("temperature", "body mass"), ("Température (°C)", "BODY_MASS_G"):
        assert points(read(text, *columns)) == [(1, 5), (2, 7)]


def test_a_header_may_be_typed_up_to_its_first_comma(read):
    assert read('a,"GDP, PPP (2017 $)"\n' + ROWS, "a", "gdp").y.tolist() == [5, 7, 8]


def test_one_named_column_implies_the_other(read):
    assert read("a,b\n" + ROWS, y="a").x.tolist() == [5, 7, 8]


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("a,b,c\n5,2,3\n4,5,6\n", (), '"a", "b", "c". Choose two with -x and -y'),
        ("speed,dist\n" + ROWS, ("sped", "dist"), 'Did you mean "speed"?'),
        ("a,a,b\n1,2,3\n4,5,6\n", ("a", "b"), "position: 1 or 2"),
        ("a,b\n" + ROWS, ("a", "1"), "two different columns"),
        ("n,a\nP,1\nQ,2\n", ("n", "a"), "holds no numbers"),
        ("day,a\n1-Mar,1\n8-Mar,2\n", (), '"1-Mar" is not a number or a date with a year'),
        ("a,b\n1,2\n3,\n", (), "has 1 such row."),
        ("a,b\n", (), "no rows of numbers"),
        ("", (), "no rows of numbers"),
        ('[{"a": 1, "b": 2}]', (), "not a table"),
    ],
)
def test_refusals_name_the_cause(refusal, text, columns, expected):
    assert expected in refusal(text, *columns)


def test_a_comment_is_not_the_header_of_a_file_that_has_none(read):
    data = read("# made 2020; version 2\nCy Lee\t1\t5\t9\nMay\t2\t7\t9\n", "2", "3")
    assert points(data) == [(1, 5), (2, 7)]


def test_gaps_do_not_make_tabs_look_like_spaces(read):
    text = "name\ta\tb\nRoom 5\t\t9\nP\t1\t5\nQ\t\t9\nR\t2\t7\nRoom 6\t\t9\nRoom 7\t\t9\n"
    assert points(read(text, "a", "b")) == [(1, 5), (2, 7)]


def test_a_first_row_with_a_longer_label_is_not_a_title(read):
    assert points(read("Old Mill  1  5\n    Port  2  7\n    Dock  4  8\n")) == [
        (1, 5),
        (2, 7),
        (4, 8),
    ]


def test_positions_are_not_shifted_by_long_labels_or_empty_ends(read):
    aligned = "    name  a  b\nOld Mill  1  5\n    Port  2  7\n"
    assert points(read(aligned, "2", "3")) == [(1, 5), (2, 7)]
    assert points(read("n|a|b|c\nP|1|5|0\n|2|7|\n", "2", "3")) == [(1, 5), (2, 7)]
