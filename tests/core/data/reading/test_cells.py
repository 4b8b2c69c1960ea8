import re
from datetime import date

import pytest
from numpy import nan
from numpy.testing import assert_array_equal

from core.data.reading import Ambiguity, ReadOptions, read_text


def reading_of(*cells, separator="\t", **options):
    lines = [f"{cell}{separator}{row * row}" for row, cell in enumerate(cells)]
    return read_text("\n".join([f"x{separator}y", *lines]), "paste", ReadOptions(**options))


def column_of(*cells, **options):
    column = reading_of(*cells, **options).table.columns[0]
    if column.doubt:
        raise column.doubt
    return column


@pytest.mark.parametrize(
    ("cell", "value"),
    {
        "+5": 5,
        ".5": 0.5,
        "5.": 5,
        " 7 ": 7,
        "1.5E-3": 0.0015,
        "1,5e3": 1500,
        "1.5D+03": 1500,
        "0,123": 0.123,
        "1234,567": 1234.567,
        "1,234.5": 1234.5,
        "1.234,5": 1234.5,
        "1,234,567": 1234567,
        "1.234.567": 1234567,
        "12,34,567": 1234567,
        "1\u202f234,5": 1234.5,
        "1’234.5": 1234.5,
        "−3": -3,
        "3-": -3,
        "(3.5)": -3.5,
        "-$3": -3,
        "$(1,200.00)": -1200,
        "3,50 €": 3.5,
        "￥88": 88,
        "88元": 88,
        "12.5%": 12.5,
        "１２．５": 12.5,
        "'12": 12,
    }.items(),
)
def test_a_number_is_read_as_it_is_written(cell, value):
    assert_array_equal(column_of(cell, cell).values, [value, value])


@pytest.mark.parametrize("cell", ["", "NA", "n/a", "NaN", "inf", "-Infinity", "1e999", "#DIV/0!", "—", "."])
def test_a_missing_value_is_never_a_zero(cell):
    reading = reading_of("1", cell, "3")
    assert_array_equal(reading.table.columns[0].values, [1, nan, 3])
    assert not reading.notes


@pytest.mark.parametrize("cell", ["<5", "5-7", "1/2", "1_000", "0x1F", "1,23,4", "--5", "(5", "12:30"])
def test_what_is_not_quite_a_number_is_missing_and_noted(cell):
    reading = reading_of("1", cell, "3")
    assert_array_equal(reading.table.columns[0].values, [1, nan, 3])
    assert f"“{cell}” on line 3" in str(reading.notes[0])


def test_a_column_has_one_unit():
    column = column_of("5 kg", "500 g", "6kg", skip_unusable=True)
    assert column.name == "x (kg)"
    assert_array_equal(column.values, [5, nan, 6])


def test_labels_that_start_with_digits_are_text():
    assert_array_equal(column_of("1st", "2nd", "3rd").values, [nan] * 3)


@pytest.mark.parametrize(
    ("cells", "separator", "values"),
    [
        (("1,234", "2,5"), "\t", [1.234, 2.5]),
        (("1,234", "2.5"), "\t", [1234, 2.5]),
        (("1.234", "2,5"), ";", [1234, 2.5]),
        (("1.234", "0.500"), ";", [1.234, 0.5]),
        (('"1,234"', "7"), ",", [1234, 7]),
        (("1.234", "7"), ",", [1.234, 7]),
    ],
)
def test_the_column_settles_a_mark_before_three_digits(cells, separator, values):
    assert_array_equal(column_of(*cells, separator=separator).values, values)


def test_another_column_settles_it_too():
    assert read_text("1.200;2,5\n1.500;3,5", "paste").table.columns[0].values[0] == 1200


@pytest.mark.parametrize(
    ("cell", "separator", "values"),
    [("1,234", "\t", [1234, 1.234]), ("1.234", ";", [1.234, 1234]), ("1.234", "\t", [1.234, 1234])],
)
def test_an_unsettled_mark_is_asked_about_and_each_choice_settles_it(cell, separator, values):
    with pytest.raises(Ambiguity, match=f"“{cell}” on line 3.*--decimal") as raised:
        column_of("950", cell, separator=separator)
    marks = [options.decimal for _, options in raised.value.choices]
    assert [column_of("950", cell, separator=separator, decimal=mark).values[1] for mark in marks] == values


def test_three_decimals_throughout_are_read_as_such_and_noted():
    reading = reading_of("1.234", "22.500")
    assert_array_equal(reading.table.columns[0].values, [1.234, 22.5])
    assert "decimal point" in str(reading.notes[0])
    assert "--decimal ," in str(reading.notes[0])


def test_points_before_round_thousands_are_asked_about():
    with pytest.raises(Ambiguity, match=r"“250\.000” on line 2"):
        column_of("250.000", "199.900", "310.550")


@pytest.mark.parametrize(
    "form",
    [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d.%m.%y",
        "%d %b %Y",
        "%B %d, %Y",
        "%d-%b-%y",
        "%A, %B %d, %Y",
        "%Y年%m月%d日 星期一",
        "%Y年%m月%d日",
    ],
)
def test_dates_are_days_since_the_earliest(form):
    days = [date(2020, 3, 1), date(2020, 2, 27), date(2021, 2, 3)]
    column = column_of(*(re.sub("%.", lambda code, day=day: day.strftime(code[0]), form) for day in days))
    assert column.first_date == days[1]
    assert_array_equal(column.values, [3, 0, 342])


def test_a_month_with_a_short_year_is_a_date_and_noted():
    reading = reading_of("Dec-22", "Jan-23", "Mar-23")
    assert reading.table.columns[0].first_date == date(2022, 12, 1)
    assert_array_equal(reading.table.columns[0].values, [0, 31, 90])
    assert "“Dec-22” on line 2 is read with the year last" in str(reading.notes[0])


def test_times_are_parts_of_a_day():
    column = column_of("2020-01-01 06:00", "2020-01-01T18:00:00Z", "1/13/2020 12:00 AM", "1/13/2020 3:00 PM")
    assert_array_equal(column.values, [0.25, 0.75, 12, 12.625])


def test_a_time_zone_does_not_move_the_date():
    column = column_of("2020-03-01T00:00+08:00", "2020-03-02T06:00+08:00")
    assert column.first_date == date(2020, 3, 1)
    assert_array_equal(column.values, [0, 1.25])


def test_a_date_that_does_not_exist_is_missing():
    reading = reading_of("2021-02-28", "2021-02-29", "2021-03-01")
    assert_array_equal(reading.table.columns[0].values, [0, nan, 1])
    assert "2021-02-29" in str(reading.notes[0])


def test_an_unsettled_date_is_asked_about_and_each_choice_settles_it():
    cells = ("03/04/2020", "03/05/2020")
    with pytest.raises(Ambiguity, match=r"“03/04/2020” on line 2.*--day-first or --month-first") as raised:
        column_of(*cells)
    orders = [options.day_first for _, options in raised.value.choices]
    assert [column_of(*cells, day_first=order).values[1] for order in orders] == [30, 1]


def test_dates_that_read_the_same_both_ways_are_not_asked_about():
    assert_array_equal(column_of("01/01/2020", "01/01/2021").values, [0, 366])
