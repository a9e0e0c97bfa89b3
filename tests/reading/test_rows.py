"""Rows that are left out, and rows that must not be."""

import pytest

TABLE = "name,a,b\nP,1,5\nQ,2,7\nR,4,8\nS,3,3\n"


@pytest.mark.parametrize(
    "cell", ["", " ", "NA", "n/a", "NaN", "***", "..", ":", "?", "#DIV/0!", "#N/B"]
)
def test_only_gaps_in_the_chosen_columns_count(read, cell):
    data = read(f'a,b,c\n1,5,{cell}\n\n2,{cell},1\n3,6,"two\nlines"\n{cell},7,1\n4,8,1\n', "a", "b")
    assert (data.x.tolist(), data.skipped) == ([1, 3, 4], 2)
    assert data.notices[0].endswith("lines 4 and 7.")


def test_a_long_list_of_lines_is_shortened(read):
    data = read("a,b\n" + "1,2\n3,NA\n" * 1500, "a", "b")
    assert data.skipped == 1500
    assert data.notices[0].endswith("lines 3, 5, 7, 9, 11, 13, 15, 17 and 1,492 more.")


def test_a_far_off_code_is_missing_but_a_near_one_is_data(read):
    far = "a,b\n1,315\n2,-99.99\n3,316\n4,318\n"
    assert read(far).y.tolist() == [315, 316, 318]
    assert any("-99.99" in notice for notice in read(far).notices)
    assert read(far, missing=("NA",)).n == 4
    assert read("a,b\n1,-80\n2,-99\n3,10\n4,50\n").n == 4
    assert read("a,b\n1,-80\n2,-99.00\n3,10\n", missing=("-99",)).y.tolist() == [-80, 10]


def test_a_far_off_positive_code_is_asked_about(read, refusal):
    text = "a,b\n1,25\n2,999\n3,31\n4,48\n"
    assert refusal(text).startswith('Line 3 of data.csv has "999"')
    assert read(text, missing=("999",)).y.tolist() == [25, 31, 48]
    assert read(text, missing=("NA",)).y.tolist() == [25, 999, 31, 48]
    assert read("n,a,b\nP,1,30\nQ,2,33\nR,3,36\nTotal,6,99\n").y.tolist() == [30, 33, 36]


@pytest.mark.parametrize(
    "foot",
    [
        "Total,10,23",
        "Total,2.5,23",
        "Total,900,900",
        "Gesamt:,10,23",
        "All regions,10,23",
        "Class average,2.5,5.8",
        ",10,23",
        "\nMean,2.5,5.75\nSD,1.3,2.2\nMax,4,8",
        "Min,1,3\nMax,4,8",
    ],
)
def test_summary_rows_do_not_become_points(read, foot):
    data = read(f"{TABLE}{foot}\n", "a", "b")
    assert data.x.tolist() == [1, 2, 4, 3]
    assert "summary row" in data.notices[0]
    assert read(f"{TABLE}{foot}\n", "a", "b", totals="keep").n == 4 + data.skipped


def test_subtotals_and_a_total_on_top(read):
    groups = "r,n,a,b\nN,P,1,5\nN,Q,2,7\nN,Total,3,12\nS,R,4,8\nS,T,1,1\nS,Total,5,9\n"
    assert read(groups).x.tolist() == [1, 2, 4, 1]
    assert read("n,a,b\nTotal,7,20\nP,1,5\nQ,2,7\nR,4,8\n").x.tolist() == [1, 2, 4]
    assert read("year,b\n1,5\n2,7\nTotal,12\n").x.tolist() == [1, 2]


@pytest.mark.parametrize(
    "rows",
    ["Max,5,9", "Total Recall,10,1\nZ,1,1", "Average,2,6\nPoor,1,1\nAverage,9,9", "World,50,50"],
)
def test_labels_that_only_sound_like_summaries_are_kept(read, rows):
    assert read(f"{TABLE}{rows}\n", "a", "b").n == 4 + len(rows.splitlines())


def test_a_total_that_does_not_add_up_is_asked_about(read, refusal):
    text = TABLE + "Total,50,60\nZ,1,1\n"
    message = refusal(text)
    assert "Line 6 " in message and "--totals drop or --totals keep" in message
    assert (read(text, totals="drop").n, read(text, totals="keep").n) == (5, 6)


def test_a_total_is_found_at_the_end_of_a_long_table(read):
    data = read("name,a,b\n" + "P,1,2\nQ,3,5\n" * 1500 + "Total,6000,10500\n")
    assert (data.n, data.skipped) == (3000, 1)


def test_a_label_that_every_row_has_is_a_category(read):
    assert read("sex,a,b\nTotal,1,5\nTotal,2,7\nTotal,3,12\n").n == 3
    assert read("name,a,b\nMax,1,5\nMax,2,7\nTotal,3,12\n").n == 2


def test_max_may_stand_just_above_the_total(read):
    assert read(TABLE + "Max,4,8\nTotal,14,31\n").x.tolist() == [1, 2, 4, 3, 4]
