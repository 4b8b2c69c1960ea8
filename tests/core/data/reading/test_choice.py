import pytest
from numpy.testing import assert_array_equal

from core.data.reading import ReadOptions, choose_columns, read_text, side_by_side
from core.data.source import Source
from core.text.messages import Refusal


def table(text, **options):
    return read_text(text.replace("/", "\n"), "paste", ReadOptions(**options)).table


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("x,y/1,3/2,5/3,7", 0, 1),
        ("1,3/2,5/3,7", 0, 1),
        ("name,x,y,remark/a,1,3,ok/b,2,5,ok/c,3,7,ok", 1, 2),
        ("day,rain,y/1,9,3/2,4,5/3,6,7", 0, 2),
        (",x,y/1,9,3/2,4,5/3,6,7", 1, 2),
        (",x,y/17,9,3/2,4,5/40,6,7", 1, 2),
        ("0,9,3/1,4,5/2,6,7", 1, 2),
        ("17,9,3/2,4,5/40,6,7", 0, 2),
        ("序号,x,y/1,9,3/2,4,5/3,6,7", 1, 2),
        ("Number,a,y/10,9,3/20,4,5/30,6,7", 0, 2),
        ("id,y/1,3/2,5/3,7", 0, 1),
        ("y,date/3,2020-01-01/5,2020-01-02", 1, 0),
        ("x,y,,slope,2.1/1,3,,intercept,1/2,5,,r2,0.9/3,7,,,/4,9,,,", 0, 1),
        ("次数,U,I/1,9,3/2,4,5/3,6,7", 1, 2),
        ("x,y,,/1,3,slope,2/2,5,,/3,7,,", 0, 1),
    ],
)
def test_y_is_the_last_numeric_column_and_x_the_first_that_is_no_counter(text, x, y):
    assert choose_columns(table(text)) == ((x,), y)


def test_a_default_avoids_the_columns_that_were_named():
    abc = table("a,b,c/5,9,3/2,4,5")
    assert choose_columns(abc, y="a") == ((1,), 0)
    assert choose_columns(abc, x=["c", "a"]) == ((2, 0), 1)


@pytest.mark.parametrize("name", ["Size (ft²)", "size", " SIZE ", "2"])
def test_a_column_is_found_by_name_or_number(name):
    assert choose_columns(table("a,Size,c/,ft²,/5,9,3/2,4,5"), x=[name]) == ((1,), 2)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("z", "no column “z”.*2 v, 3 v"),
        ("0", "no column"),
        ("4", "no column"),
        ("n", "no numbers"),
        ("v", "2 and 3"),
    ],
)
def test_a_wrong_column_is_refused_with_its_cause(name, cause):
    with pytest.raises(Refusal, match=cause):
        choose_columns(table("n,v,v/a,1,3/b,2,5"), y=name)


def test_one_column_is_not_enough():
    with pytest.raises(Refusal, match="too few columns"):
        choose_columns(table("1/2/3"))


def test_two_files_are_joined_row_for_row():
    joined = side_by_side(table("  2.5e+00/  3.5e+00"), table("height/7/8"))
    assert choose_columns(joined) == ((0,), 1)
    assert_array_equal([column.values for column in joined.columns], [[2.5, 3.5], [7, 8]])


def test_two_files_of_different_lengths_are_refused():
    with pytest.raises(Refusal, match=r"3 rows but .* has 2"):
        side_by_side(table("1/2/3"), table("7/8"))


def test_decimal_commas_in_one_of_two_files_are_not_taken_for_columns(tmp_path):
    paths = tmp_path / "x", tmp_path / "y"
    paths[0].write_text("2,5\n3,5")
    paths[1].write_text("7\n8")
    with pytest.raises(Refusal, match="--decimal") as raised:
        Source("x", paths).read()
    tables = [Source("x", paths, options=options).read().table for _, options in raised.value.choices]
    assert_array_equal([table.columns[0].values for table in tables], [[2, 3], [2.5, 3.5]])
