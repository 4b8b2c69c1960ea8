"""Tables as the command line meets them: which columns it takes, and when it stops to ask."""

from pathlib import Path

import numpy as np
import pytest


@pytest.fixture
def fit(command):
    def run(text, options="", encoding="utf-8"):
        Path("table.csv").write_bytes(text.replace("|", "\n").encode(encoding))
        return command(f"fit table.csv --json {options}")

    return run


def line_through(x, y):
    return pytest.approx(np.polyfit(x, y, 1)[::-1])


def counted(header, rows=25):
    return "|".join([header, *(f"{row},{row * 7 % 11},{row * row}" for row in range(1, rows + 1))])


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("y,x|3,1|5,2|8,3", "x", "y"),
        ("a,Y (cm),X,b|7,3,1,2|1,5,2,9|4,8,3,5", "X", "Y (cm)"),
        ("price,x|3,1|5,2|8,3", "x", "price"),
        ("1 1 3|1 2 5|1 3 8|1 4 9", "column 2", "column 3"),
        ("size,price,one|5,3,1|2,5,1|3,8,1", "size", "price"),
        ("sex,height,weight|1,170,65|2,160,55|1,180,80|2,165,61", "height", "weight"),
        ("age,cost,smoker|30,5,0|41,9,1|52,8,0|25,6,1", "age", "cost"),
        ("id,hours,passed|1,5,0|2,9,1|3,2,0|4,6,1", "hours", "passed"),
        ("instant,temp,rides|1,9,3|2,4,5|3,6,7", "temp", "rides"),
        (counted("PassengerId,age,fare"), "age", "fare"),
        (counted("day,rain,height"), "day", "height"),
        (counted("hours,sleep,score", rows=6), "hours", "score"),
        ("Ozone,Temp,Month,Day|41,67,5,30|36,72,5,31|12,74,6,1", "Ozone", "Temp"),
        ("sales,year|3,2019|5,2020|8,2021", "year", "sales"),
    ],
)
def test_the_default_columns_are_measured_quantities_and_are_named(fit, text, x, y):
    _, found, _ = fit(text)
    assert (found["x"], found["y"]) == ([x], y)


def test_a_landscape_has_no_columns(command):
    _, found, _ = command("fit --example hills --json")
    assert (found["x"], found["y"]) == (None, None)


def test_y_comes_from_the_y_file_and_whole_features_need_no_question(fit):
    Path("y.txt").write_text("0\n1\n1\n0\n")
    _, found, _ = fit("21 3|16 3|24 4|14 2", "--y-file y.txt")
    assert found["optimum"] == line_through([21, 16, 24, 14], [0, 1, 1, 0])


DOUBTFUL = [
    (("1,234", "2,468", "3,702"), "--decimal .", [1234, 2468, 3702]),
    (("03/04/2020", "03/05/2020", "03/07/2020"), "--month-first", [0, 1, 3]),
]


@pytest.mark.parametrize(("cells", "option", "values"), DOUBTFUL)
def test_a_doubt_stops_the_reading_only_when_its_column_is_used(fit, cells, option, values):
    text = "odd;a;b|{};1;3|{};2;5|{};4;6".format(*cells)
    assert fit(text, "--x a")[1]["optimum"] == line_through([1, 2, 4], [3, 5, 6])
    status, _, errors = fit(text)
    assert status == 2 and option in errors
    assert fit(text, option)[1]["optimum"] == line_through(values, [3, 5, 6])


def test_a_doubt_in_the_test_file_counts_only_in_a_column_that_is_used(fit):
    Path("test.csv").write_text("b;odd;a\n3;1,234;1\n9;2,468;2\n")
    text = "odd;a;b|7;1;3|9;2;5|4;3;7"
    assert fit(text, "--x a --test-file test.csv --method normal")[1]["test_rmse"] == pytest.approx(8**0.5)
    status, _, errors = fit(text, "--test-file test.csv")
    assert status == 2 and "1,234" in errors


@pytest.mark.parametrize(
    "cells",
    [
        ("8 g", "9 g", "1.5 kg", "2 kg"),
        ("$8", "$9", "€20", "¥3000"),
        ("8", "9", "1.2万", "1.5万"),
        ("8", "9", "1-Mar", "5k"),
    ],
)
def test_another_unit_stops_the_reading_until_its_rows_are_left_out(fit, cells):
    text = "a,b,c|1,7,{}|3,2,{}|4,4,{}|6,3,{}".format(*cells)
    status, _, errors = fit(text)
    assert status == 2 and f"“{cells[2]}” on line 4" in errors and "--skip-unusable" in errors
    _, found, _ = fit(text, "--skip-unusable")
    assert (found["optimum"], found["skipped_rows"]) == (line_through([1, 3], [8, 9]), 2)
    assert fit(text, "--y b")[1]["m"] == 4


@pytest.mark.parametrize(
    "cells",
    [
        ("$1", "0", "5"),
        ("USD 1", "$0", "US$5"),
        ("1 year", "0", "5 years"),
        (" $1.00 ", " $-   ", " $5.00 "),
        ("1,00 €", "-   €", "5,00 €"),
        (" 1.00 ", " -   ", " 5.00 "),
    ],
)
def test_one_unit_written_in_several_ways_and_the_accounting_zero_are_read(fit, cells):
    _, found, _ = fit("a\tb|{}\t3|{}\t2|{}\t9".format(*cells))
    assert (found["y"], found["optimum"]) == ("b", line_through([1, 0, 5], [3, 2, 9]))


@pytest.mark.parametrize(
    "text",
    [
        "class,a,b|1A,1,3|1B,2,5|2C,4,6",
        "place,a,b|1st,1,3|4th,2,5|5th,4,6",
        "street,a,b|12 Main,1,3|5 Oak,2,5|7 Elm,4,6",
        "id,a,b|101,1,3|102B,2,5|103,4,6",
        "a,b|1,3|2,5|4,6|(3 rows)",
        "a, b| 1.0 ,3| 2.0 ,5| -   ,7| 4.0 ,6",
    ],
)
def test_labels_footers_and_lined_up_dashes_raise_no_question(fit, text):
    _, found, _ = fit(text)
    assert (found["y"], found["optimum"]) == ("b", line_through([1, 2, 4], [3, 5, 6]))


def test_a_column_lost_to_the_wrong_encoding_is_noted(fit):
    text = "a,b,price|" + "".join(f"{row},{row * row},€{3 * row}.50|" for row in range(40))
    _, _, errors = fit(text, "--encoding cp1252", "gb18030")
    assert "Column 3 is read as text" in errors and "--encoding" in errors
    assert fit(text, "--encoding gb18030", "gb18030")[1]["y"] == "price"


@pytest.mark.parametrize("order", [slice(None), slice(None, None, -1)])
def test_years_across_the_top_are_turned_in_either_order(fit, order):
    years, sales = [2019, 2020, 2021, 2022, 2023][order], [12, 20, 33, 41, 50][order]
    rows = [["item", *years], ["A", *sales], ["B", 9, 8, 6, 5, 3], ["C", 7, 7, 5, 4, 2]]
    _, found, _ = fit("|".join(",".join(map(str, row)) for row in rows), "--y A")
    assert found["optimum"] == line_through(years, sales)


def test_a_header_of_two_years_is_not_one_number_with_a_decimal_comma(fit):
    _, found, _ = fit("2020,2019|1,3|2,5|4,6")
    assert (found["y"], found["optimum"]) == ("2019", line_through([1, 2, 4], [3, 5, 6]))


def test_values_too_large_to_subtract_are_refused_without_a_warning(fit):
    status, _, errors = fit("a,b,c|1e308,1,3|-1e308,2,5|0,4,6|1,5,9")
    assert status == 2 and "too large" in errors


def test_any_table_is_turned_on_request(fit):
    others = "".join(f"|item{row},{row},7,2" for row in range(30))
    _, found, errors = fit(f"name,p,q,r|size,3,1,2{others}|price,8,3,4", "--transpose")
    assert (found["x"], found["y"], errors) == (["size"], "price", "")
    assert found["optimum"] == line_through([3, 1, 2], [8, 3, 4])


def test_a_sideways_table_stays_as_it_is_on_request(fit):
    text = "a,1,2,4|b,3,5,7"
    assert "--no-transpose" in fit(text)[2]
    assert fit(text, "--no-transpose")[1]["optimum"] == line_through([1, 3], [4, 7])


COMPANIES = "name,a,b|Shell,10,31|BP,20,52|Eni,40,75|Repsol,50,90|OMV,60,130"


@pytest.mark.parametrize("row", ["Total,30,70", "Total,70,140", "Total,178,140"])
def test_a_company_called_total_is_data(fit, row):
    _, found, errors = fit(f"{COMPANIES}|{row}")
    assert found["m"] == 6 and "Line 7 is called Total" in errors


@pytest.mark.parametrize("row", ["Total,181,377", "Total,180,80", "Total,250,500", "Total,,9", "全国,30,70"])
def test_a_total_that_is_rounded_averaged_or_of_more_rows_is_left_out(fit, row):
    _, found, errors = fit(f"{COMPANIES}|{row}")
    assert (found["m"], found["skipped_rows"]) == (5, 0) and "totals" in errors


@pytest.mark.parametrize(
    "text",
    [
        "name,a,b,kinds|A,10,110,4|B,12,115,6|C,5,60,3|Total,27,285,9",
        "code,name,a,b|1,A,10,110|2,B,12,115|3,C,5,60|99,Total,27,285",
        "code,name,a,b|1,A,100,110|2,B,120,115|3,C,50,60|99,Total,271,286",
        "name,a,b|A,10,110|B,12,115|C,5,60|D,7,NA|Total,34,375",
    ],
)
def test_a_column_that_is_not_summed_does_not_keep_a_total_in(fit, text):
    _, found, errors = fit(text, "--x a --y b")
    assert found["m"] == 3 and "totals" in errors


@pytest.mark.parametrize(
    "text",
    [
        "rank,name,a,b|1,Shell,10,31|2,BP,20,52|3,Total,45,99",
        "name,a,b,fines,french|Shell,10,31,0,0|Elf,20,52,0,1|Total,45,99,0,1",
    ],
)
def test_a_counter_or_a_flag_that_adds_up_by_chance_makes_no_total(fit, text):
    assert fit(text, "--x a --y b")[1]["m"] == 3


def test_short_data_outranks_a_wide_table_of_results(fit):
    results = "Source df SS MS F|Model 1 9.5 9.5 47.5|Error 2 0.4 0.2"
    _, found, _ = fit(f"{results}||y x|3 4|4 5|4 6")
    assert found["optimum"] == line_through([4, 5, 6], [3, 4, 4])


@pytest.mark.parametrize("options", ["", "--x w --y p"])
@pytest.mark.parametrize("p", ["", " m"])
def test_units_of_which_none_prevails_are_named(fit, options, p):
    status, _, errors = fit(f"w,p|1 kg,3{p}|2 kg,5{p}|3000 g,8{p}|4000 g,9{p}|6 lb,14{p}", options)
    assert status == 2 and "kg, g, lb" in errors and "no numbers" not in errors


def test_units_are_named_when_no_column_has_only_one(fit):
    assert "kg, g, lb" in fit("w,p|1 kg,3 m|3000 g,8 cm|6 lb,14 ft")[2]


def test_capitals_make_another_unit_only_where_they_can_mean_one(fit):
    assert fit("w,p|1kg,3|2 KG,5|3 Kg,8|4 kgs,9")[1]["optimum"] == line_through([1, 2, 3, 4], [3, 5, 8, 9])
    assert "same unit" in fit("w,p|1 mW,3|2 MW,5|3 mW,8")[2]
