from datetime import date, datetime, timedelta
from random import Random

import pytest
from numpy.testing import assert_allclose, assert_array_equal

from core.data.reading import read_text

FORMS = ["{0.day}-{0:%b}", "{0:%d %B}", "{0:%b} {0.day}", "{0.month}月{0.day}日"]


def read(cells):
    return read_text("when\ty\n" + "".join(f"{cell}\t{row}\n" for row, cell in enumerate(cells)), "paste")


def assert_read_as(cells, days):
    assert_array_equal(read(cells).table.columns[0].values, [(day - min(days)).days for day in days])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("first", "step", "count"),
    [
        (date(2023, 3, 1), 1, 6),
        (date(2023, 2, 26), 1, 6),
        (date(2024, 2, 27), 1, 6),
        (date(2022, 12, 31), 1, 2),
        (date(2023, 1, 3), -1, 6),
        (date(2023, 12, 28), 7, 20),
        (date(2021, 2, 10), 91, 11),
    ],
)
def test_dates_with_no_year_pass_new_year_in_file_order(form, first, step, count):
    days = [first + timedelta(step * at) for at in range(count)]
    assert_read_as(map(form.format, days), days)


def test_shuffled_dates_with_no_year_lie_in_one_year():
    days = [date(2023, 1, 1) + timedelta(at) for at in Random(0).sample(range(365), 30)]
    assert_read_as(map(FORMS[0].format, days), days)


def test_the_years_that_were_supplied_are_noted():
    assert "“31-Dec” on line 2 have no year, so they are placed in 2001–2002" in str(
        read(["31-Dec", "1-Jan"]).notes[0]
    )


@pytest.mark.parametrize("years", [(1965, 1968, 1971), (1930, 1999, 2020), (1966, 2005, 2029)])
def test_two_digit_years_are_read_as_in_excel(years):
    days = [date(year, 1, 15) for year in years]
    assert_read_as((f"{day:%m/%d/%y}" for day in days), days)


def test_two_digit_years_run_on_past_2029_and_the_note_gives_the_year():
    days = [date(year, 3, 1) for year in (2028, 2029, 2030, 2031)]
    cells = [f"{day:%b-%y}" for day in days]
    assert_read_as(cells, days)
    assert str(read(cells).notes[0]).endswith("as 2028.")


def test_time_zones_count():
    cells = ["2024-03-31T01:30+01:00", "2024-03-31T03:30+02:00", "2024-03-31T02:00Z", "2024-03-30T23:45-0330"]
    times = [datetime.fromisoformat(cell) for cell in cells]
    assert_allclose(
        read(cells).table.columns[0].values, [(time - min(times)) / timedelta(1) for time in times]
    )


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize(
    "years",
    [
        (2024, 2030, 2035, 2040),
        (2020, 2030, 2040, 2050),
        (1925, 1945, 1965, 1985),
        tuple(range(1920, 2020, 10)),
        (1930, 1960, 1990, 2020, 2028),
        (2024, 2030),
        (2031, 2028, 2033, 2029),
        (1985, 2005, 1995, 1990),
        (1950, 2010, 1980),
        (1980, 1990, 2000, 1960, 1970),
    ],
)
def test_two_digit_years_follow_the_order_of_the_file_or_lie_close_together(years, way):
    days = [date(year, 12, 1) for year in years[::way]]
    cells = [f"{day:%b-%y}" for day in days]
    assert_read_as(cells, days)
    assert str(read(cells).notes[0]).endswith(f"as {days[0].year}.")


def test_two_digit_years_that_nothing_settles_are_not_guessed():
    reading = read(["Dec-40", "Dec-20", "Dec-50", "Dec-30"])
    assert "four digits" in str(reading.table.columns[0].doubt.message) and not reading.notes
