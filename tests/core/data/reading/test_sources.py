import numpy as np
import pytest
from numpy.testing import assert_array_equal

from core.data.reading import ReadOptions, read_file, read_text
from core.text.messages import Refusal

YEARBOOK = """\
各地区收入与支出（2018）,,,
单位：元,,,
,,,
,收入,支出,
,X,Y,
 甲  省,6.5,4.0,
 乙  省,3.5,3.0,
,,,
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_a_yearbook_table_reads_the_same_in_any_encoding(path, encoding):
    path.write_bytes(YEARBOOK.encode(encoding))
    table = read_file(path).table
    assert table.name == "table.csv"
    assert [column.name for column in table.columns] == ["", "收入 (X)", "支出 (Y)"]
    assert_array_equal(table.columns[2].values, [4, 3])


@pytest.mark.parametrize(("name", "encoding", "given"), [("Größe", "cp1252", None), ("面積", "big5", "big5")])
def test_an_older_encoding_is_detected_or_given(path, name, encoding, given):
    path.write_bytes(f"{name};y\n1;2\n".encode(encoding))
    assert read_file(path, ReadOptions(encoding=given)).table.columns[0].name == name


@pytest.mark.parametrize(("typed", "separator"), [("tab", "\t"), ("\\t", "\t"), ("space", " "), (":", ":")])
def test_a_separator_is_accepted_as_typed(typed, separator):
    reading = read_text(f"1{separator}3\n2{separator}5", "paste", ReadOptions(separator=typed))
    assert reading.options.separator == separator
    assert_array_equal(reading.table.columns[1].values, [3, 5])


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", {}, "empty"),
        (b" \n\n", {}, "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "binary"),
        (b"name,city\nAda,Paris\n", {}, "no column of numbers"),
        (b"<html><table>\n<td> 1 </td><td> 2 </td>", {}, "HTML"),
        (b'{"x": [\n1,\n2\n]}', {}, "JSON"),
        (b"1,2\n", {"encoding": "klingon"}, "not a known text encoding"),
        (b"1,2\n", {"encoding": "hex"}, "not a known text encoding"),
        (b"1,2\n", {"encoding": "utf-16"}, "not in the encoding"),
        (b"1,2\n", {"separator": "::"}, "one character"),
        (b"1,2\n", {"decimal": ";"}, "point or a comma"),
        (b"1,2\n", {"header_row": -1}, "header row"),
        (b"1,2\n", {"header_row": 9}, "below line 9"),
        pytest.param(b"1," * 2001 + b"1", {}, "2,000 columns", id="wide"),
        pytest.param(b"1," * 600_000, {}, "line is too long", id="endless line"),
        pytest.param(b"1\n" * 10_003_000, {}, "10,000,000 rows", id="long"),
        pytest.param(b"1," * 999 + b"1" + b"\n" * 110_000, {}, "100,000,000 cells", id="many cells"),
    ],
)
def test_bad_input_is_refused_with_its_cause(path, content, options, cause):
    path.write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_file(path, ReadOptions(**options))


def test_what_is_not_a_file_is_refused(path):
    with pytest.raises(Refusal, match=r"no file .*table\.csv"):
        read_file(path)
    with pytest.raises(Refusal, match="folder"):
        read_file(path.parent)


def test_a_file_over_the_limit_is_refused_unread(path):
    with path.open("wb") as file:
        file.truncate(10**9 + 1)
    with pytest.raises(Refusal, match="1 GB"):
        read_file(path, progress=pytest.fail)


def test_progress_rises_in_small_steps(path):
    path.write_text("x,y\n" + "1.5,2.25\n" * 200_000 + "1.5,oops\n")
    seen = []
    read_file(path, progress=seen.append)
    steps = np.diff([0, *seen, 1])
    assert steps.min() >= 0
    assert steps.max() < 0.1


@pytest.mark.parametrize("error", [InterruptedError, ValueError, KeyboardInterrupt, LookupError])
def test_an_exception_from_progress_comes_through_at_any_point(path, error):
    path.write_text("x,y\n1,2\n3,oops\n5,6\n")
    calls = []
    read_file(path, progress=calls.append)
    for allowed in range(len(calls)):
        remaining = [None] * allowed

        def cancel(_, remaining=remaining):
            if not remaining:
                raise error
            remaining.pop()

        with pytest.raises(error):
            read_file(path, progress=cancel)


def test_surprises_deep_in_a_long_file_are_found_on_their_lines():
    lines = ["x,y,remark", *(f"{row},{row % 7}.5,ok" for row in range(2, 40_001))]
    lines[9_999] = "10000,oops,ok"
    lines[19_999] = "20000,1,200.5,3"
    lines[29_999:30_001] = ['30000,"1,200.5","two', 'lines"']
    reading = read_text("\n".join([*lines, "", "a,b", "1,2"]), "paste")
    x, y, _ = (column.values for column in reading.table.columns)
    assert len(x) == 39_998
    assert y[x == 30_000] == 1200.5
    assert [str(note).split()[-1] for note in reading.notes] == ["40002–40003.", "20000.", "10000."]


def test_the_last_line_of_a_long_file_can_settle_the_decimal_mark():
    table = read_text("1.200;5\n" * 30_000 + "1,5;5\n", "paste").table
    assert_array_equal(table.columns[0].values, [1200] * 30_000 + [1.5])


def test_mixed_line_ends_lose_no_row():
    assert read_text("x,y\n" + "1,2\r" * 30_000, "paste").table.rows == 30_000
