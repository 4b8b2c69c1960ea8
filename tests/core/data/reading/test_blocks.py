import pytest
from numpy import nan
from numpy.testing import assert_array_equal

from core.data.reading import Ambiguity, ReadOptions, numeric_columns, read_text
from core.text.messages import Refusal

POINTS = [[1, 2, 4], [3, 5, 7]]
REPORT = """\
Calibration of a gauge
Data:     2 Variables
          3 Observations

   Parameter    Estimate     Deviation
      B0        2.0000       0.6547
      B1        1.2857       0.2474


Data:    x      y
       1.0    3.0
       2.0    5.0
       4.0    7.0
"""


def read(text, **options):
    """A slash ends a line."""
    return read_text(text.replace("/", "\n"), "paste", ReadOptions(**options))


def numbers_in(reading):
    return [reading.table.columns[place].values for place in numeric_columns(reading.table)]


def names_in(reading):
    return [reading.table.columns[place].name for place in numeric_columns(reading.table)]


@pytest.mark.parametrize(
    "text",
    [
        "x,y/1,3/2,5/4,7",
        "x，y/1，3/2，5/4，7",
        "x；y/1；3/2；5/4；7",
        "x、y/1、3/2、5/4、7",
        "x,y/1,3/2,5,checked twice/4,7",
        "x, y,/1, 3,//,,/2, 5,/   /4, 7,/,,",
        "x,y/-,-/1,3/2,5/4,7",
        "# x y/1 3/2 5/4 7",
        "x y/1 3;/2 5;/4 7;",
        "| x | y |/|---|---|/| 1 | 3 |/| 2 | 5 |/| 4 | 7 |",
        "x,,y/1,,3/2,,5/4,,7",
        'x,y/"Ann",1,3/"Bob",2,5/"Cy",4,7',
        'n,x,y/",1,3/",2,5/a,4,7',
        'n,x,y/"a,1,3/b,2,5/c,4,7',
        'n,x,y/"two/lines",1,3/"a, b",2,5/c,4,7',
        "n,x,y/Ann,1,3/Bob,2,5/Max,4,7",
        "n,x,y/Good,1,3/Poor,2,5/Average,4,7",
        "n,x,y/Shell,1,3/Total,2,5/BP,4,7",
        "n,x,y/Total,1,3/Total,2,5/Total,4,7",
        "plot\tx\ty/Plot 101\t1\t3/Plot 102\t2\t5/Plot 103\t4\t7",
        "n,x,y/Flat 12 Block 345 A,1,3/Flat 13 Block 345 B,2,5/Flat 14 Block 346 A,4,7",
        "x\t\ty/1\t\t3/2.0000000\t5/4\t\t7",
        "city x y/New York 1 3/Paris 2 5/Rio de Janeiro 4 7",
    ],
)
def test_a_plain_table_needs_no_note(text):
    reading = read(text)
    assert names_in(reading) == ["x", "y"]
    assert_array_equal(numbers_in(reading), POINTS)
    assert not reading.notes


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (REPORT, "above the data: 1–7."),
        ("Sales, 2020/x,y/1,3/2,5/4,7", "above the data: 1."),
        ("Author,Bob/x,y/1,3/2,5/4,7", "above the data: 1."),
        ("sep=;/x;y/1;3/2;5/4;7", "above the data: 1."),
        ("Rate,5/Gain,6/x,y/1,3/2,5/4,7", "above the data: 1–2."),
        (",Group,/n,x,y/a,1,3/b,2,5/c,4,7", "above the data: 1."),
        ("x,y/1,3/2,5/4,7/Source: a survey", "below the data: 5."),
        ("x,y/1,3/2,5/4,7/n = 3", "below the data: 5."),
        ("x y/1 3/2 5/4 7/n = 3", "below the data: 5."),
        ("x,y/1,3/2,5/4,7//slope,1.3/intercept,2", "below the data: 6–7."),
        ("x,y/1,3/2,5/4,7//u,v/9,9/8,8", "below the data: 6–8."),
        ("x,y/1,3/2,5/4,7/Total,15", "summaries: 5."),
        ("n,x,y/a,1,3/b,2,5/c,4,7/,7,15", "summaries: 5."),
        ("n,x,y/a,1,3/b,2,5/c,4,7//Mean,2.33,5/Max,4,7", "summaries: 6, 7."),
        ("n,x,y/合  计,7,15/a,1,3/b,2,5/c,4,7", "summaries: 2."),
        ("n,x,y/a,1,3/b,2,5/Subtotal,3,8/c,4,7/Subtotal,4,7/Total,7,15", "summaries: 4, 6, 7."),
    ],
)
def test_what_is_not_data_is_left_out_and_noted(text, note):
    reading = read(text)
    assert names_in(reading) == ["x", "y"]
    assert_array_equal(numbers_in(reading), POINTS)
    assert [str(message)[-len(note) :] for message in reading.notes] == [note]


@pytest.mark.parametrize("text", ["1,3/2,5/3,7", "1,2/2,4/3,6/6,12", "-2,-4/-1,-2/1,2/2,4/3,6/-3,-6/0,0"])
def test_a_last_row_that_is_a_sum_by_chance_is_data(text):
    assert read(text).table.rows == text.count("/") + 1


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1,3/2,5/4,7", ["", ""]),
        ("A title//1,3/2,5/4,7", ["", ""]),
        ("# measured by hand/1 3/2 5/4 7", ["", ""]),
        ("Size,Price/ft²,[$]/1,3/2,5/4,7", ["Size (ft²)", "Price ($)"]),
        ("Size,Price/,$/1,3/2,5/4,7", ["Size", "Price ($)"]),
        ('"Size/(ft²)",Price/1,3/2,5/4,7', ["Size (ft²)", "Price"]),
        (
            "Living area   Price ($)/1             3/2             5/4             7",
            ["Living area", "Price ($)"],
        ),
        ("Country,2019,2020/a,1,3/b,2,5/c,4,7", ["2019", "2020"]),
        ("x,2020/1,3/2,5/4,7", ["x", "2020"]),
        ("<b>x</b>,=1+1\n1,3\n2,5\n4,7", ["<b>x</b>", "=1+1"]),
    ],
)
def test_columns_are_named_by_the_header(text, names):
    reading = read_text(text, "paste") if "\n" in text else read(text)
    assert names_in(reading) == names
    assert_array_equal(numbers_in(reading), POINTS)


def test_a_total_worked_out_beside_the_data_does_not_cost_its_row():
    assert_array_equal(numbers_in(read("x,y,,,/1,3,,Total,15/2,5,,,/4,7,,,"))[:2], POINTS)


def test_spaces_do_not_split_cells_under_a_header_with_tabs():
    assert_array_equal(numbers_in(read("plot\ty/Plot 101\t3/Plot 102\t5/Plot 103\t7")), [[3, 5, 7]])


def test_a_header_with_numbers_is_noted():
    assert "Line 1 is read as the header" in str(read("about 1,3/2,5/4,7").notes[0])


def test_a_named_column_with_no_values_is_noted():
    assert str(read("x,z,y/1,3,/2,5,NA").notes[0]) == "Column “y” has no values."


def test_the_default_header_of_pandas_is_no_data():
    assert_array_equal(numbers_in(read(",0,1/0,1,3/1,2,5/2,4,7"))[1:], POINTS)


@pytest.mark.parametrize(
    "text", ["Ann,1950,1955/Bob,1960,1962/Cy,1971,1980", "1950,1955/1960,1962/1971,1980"]
)
def test_rows_of_years_are_data(text):
    assert read(text).table.rows == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x,y/1,3/2/4,7", [[1, 2, 4], [3, nan, 7]]),
        ("x,y/NA,NA/1,3/NA,NA", [[nan, 1, nan], [nan, 3, nan]]),
        ("x,y/1,3/absent,absent/4,7", [[1, nan, 4], [3, nan, 7]]),
        ("x\ty/1\t3/\t5/4\t", [[1, nan, 4], [3, 5, nan]]),
        ("  x    y/  1    3/       5/  4", [[1, nan, 4], [3, 5, nan]]),
        ("New York  1/Paris     2  5/Rome      4  7", [[1, 2, 4], [nan, 5, 7]]),
        ("#NUM!,3/2,5/4,7", [[nan, 2, 4], [3, 5, 7]]),
        ("x/1//4", [[1, nan, 4]]),
    ],
)
def test_a_gap_keeps_its_row_and_its_column(text, expected):
    assert_array_equal(numbers_in(read(text)), expected)


@pytest.mark.parametrize(
    "text", ["x,y/1,3/1,200,5/4,7", "x y/1 3/1 200 5/400 7", "x,y,n/1,3,a/1,200,5,b/4,7,c"]
)
def test_a_row_with_a_cell_too_many_is_not_shifted(text):
    reading = read(text)
    assert_array_equal(numbers_in(reading)[1], [3, nan, 7])
    assert "do not match the columns: 3." in str(reading.notes[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,5\t2/3\t4,5", [[1.5, 3], [2, 4.5]]),
        ("1,5 200,5/3,5 400,5", [[1.5, 3.5], [200.5, 400.5]]),
        ("1 200,2 300/1 500,2 800", [[1200, 1500], [2300, 2800]]),
        ("100 200/300 400", [[100, 300], [200, 400]]),
        ("t y/2020-01-03 12:00 5/2020-01-04 18:00 6", [[0.5, 1.75], [5, 6]]),
    ],
)
def test_a_mark_inside_a_cell_is_not_taken_for_the_separator(text, expected):
    assert_array_equal(numbers_in(read(text)), expected)


def test_one_column_with_commas_is_asked_about():
    with pytest.raises(Ambiguity, match=r"“1,250” on line 2.*--separator.*--decimal") as raised:
        read("price/1,250/2,500")
    readings = [read("price/1,250/2,500", **vars(options)) for _, options in raised.value.choices]
    assert [[values[0] for values in numbers_in(reading)] for reading in readings] == [
        [1, 250],
        [1.25],
        [1250],
    ]


def test_rows_that_all_outrun_the_header_are_asked_about():
    with pytest.raises(Ambiguity, match="names 2 columns but the rows have 4"):
        read("x,y/1,5,2,5/3,5,4,5")


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        ("x,1,2,4/y,3,5,7", ["x", "y"], POINTS),
        ("A title//Hours studied 1 2 4/Score 3 5 7", ["Hours studied", "Score"], POINTS),
        ("year,2019,2020,2021/sales,3,5,7", ["year", "sales"], [[2019, 2020, 2021], [3, 5, 7]]),
        ("1 2 4 5/3 5 7 9", ["", ""], [[1, 2, 4, 5], [3, 5, 7, 9]]),
        ("n;1;2;3;4/U;0,5;1;;2/I;5;9;8;7", ["n", "U", "I"], [[1, 2, 3, 4], [0.5, 1, nan, 2], [5, 9, 8, 7]]),
    ],
)
def test_series_that_run_sideways_are_turned_and_noted(text, names, expected):
    reading = read(text)
    assert names_in(reading) == names
    assert_array_equal(numbers_in(reading), expected)
    assert "run along rows" in str(reading.notes[-1])
    assert_array_equal(numbers_in(read(text, **vars(reading.options))), expected)


def test_a_cell_of_a_turned_table_is_named_by_its_line_in_the_file():
    assert "“oops” on line 2" in str(read("x,1,2,3,4,5/y,3,5,7,oops,9").notes[-1])


def test_a_few_labelled_rows_of_unlike_quantities_are_not_turned():
    assert read("Ann,170,65,30,2/Bob,180,80,41,0/Cy,165,70,25,1").table.rows == 3


def test_a_short_wide_table_is_not_turned_under_a_header_or_on_request():
    assert read("n,a,b,c/x,1,2,4/y,3,5,7").table.rows == 2
    assert read("x,1,2,4/y,3,5,7", header_row=0).table.rows == 2


@pytest.mark.parametrize("text", ["x: 1, 2, 4, 5/y: 3, 5, 7, 9", "x = [1, 2, 4, 5]/y = [3, 5, 7, 9]"])
def test_series_whose_first_value_is_stuck_to_the_label_are_refused(text):
    with pytest.raises(Refusal, match="transpose"):
        read(text)


def test_the_header_row_picks_a_block():
    reading = read("u,v/9,8/7,6//x,y/1,3/2,5/4,7", header_row=1)
    assert_array_equal(numbers_in(reading), [[9, 7], [8, 6]])


def test_the_header_row_can_be_numbers_or_none():
    assert names_in(read("10,20/1,3/2,5", header_row=1)) == ["10", "20"]
    assert read("a,2019,2020/b,1,3/c,2,5", header_row=0).table.rows == 3


def test_the_header_row_reaches_past_a_very_long_preamble():
    assert_array_equal(numbers_in(read("remark/" * 5000 + "x,y/1,3/2,5/4,7", header_row=5001)), POINTS)


def test_the_preview_holds_the_raw_cells_from_the_first_line():
    reading = read("Title//x;y/" + "1,5;$3/" * 80)
    assert reading.head[0] == ("Title",)
    assert reading.head[reading.first_data_line - 1 :] == (("1,5", "$3"),) * 50
    assert reading.options == ReadOptions(separator=";", decimal=",", encoding="utf-8", header_row=3)
