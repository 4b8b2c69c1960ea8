import gzip
import pickle
import struct

import numpy as np
import pytest
from numpy import nan
from numpy.testing import assert_array_equal

from core.data.reading import Ambiguity, ReadOptions, numeric_columns, read_file, read_text
from core.text.messages import Refusal
from tests.core.data.reading.workbook_files import ods_cell, record, write_ods

X, Y = [1, 2, 4, 5], [3, 5, 7, 9]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.npy"


def values_in(reading):
    return [column.values for column in reading.table.columns]


@pytest.mark.parametrize(
    ("array", "options", "expected"),
    [
        (np.column_stack([X, Y]), {}, [X, Y]),
        (np.array([X, Y], ">f4"), {}, [X, Y]),
        (np.array([X, Y]), {"transpose": False}, np.column_stack([X, Y])),
        (np.array([X, Y, X]), {"transpose": True}, [X, Y, X]),
        (np.array([1, np.inf, nan]), {}, [[1, nan, nan]]),
        (np.rec.fromarrays([list("abcd"), X, Y], names="n,x,y"), {}, [[nan] * 4, X, Y]),
    ],
)
def test_a_numpy_array_is_read(path, array, options, expected):
    np.save(path, array)
    assert_array_equal(values_in(read_file(path, ReadOptions(**options))), expected)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((2, 3, 4)), r"shape \(2, 3, 4\)"),
        (np.array(["a", "b"]), "no column of numbers"),
        (np.zeros((3, 2001)), "2,000 columns"),
    ],
)
def test_an_array_that_is_no_table_is_refused(path, array, cause):
    np.save(path, array)
    with pytest.raises(Refusal, match=cause):
        read_file(path)


def test_objects_in_an_array_are_never_unpickled(path):
    made = path.with_name("made")

    class MakesAFile:
        def __reduce__(self):
            return made.touch, ()

    np.save(path, np.array([MakesAFile()]))
    with pytest.raises(Refusal, match="Python objects"):
        read_file(path)
    assert not made.exists()


def test_an_excel_2_sheet_is_read_and_nothing_is_printed(path, capfd):
    cells = [record(4, struct.pack("<HH3xB", 0, place, 1) + name) for place, name in enumerate((b"x", b"y"))]
    for line, row in enumerate(zip(X, Y, strict=True), 1):
        cells += [record(3, struct.pack("<HH3xd", line, place, value)) for place, value in enumerate(row)]
    path.write_bytes(record(9, struct.pack("<HH", 2, 0x10)) + b"".join(cells) + record(0xA))
    reading = read_file(path)
    assert [column.name for column in reading.table.columns] == ["x", "y"]
    assert_array_equal(values_in(reading), [X, Y])
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "attributes",
    [
        'table:formula="of:={word}()" office:value-type="float" office:value="{number}"',
        'office:value-type="boolean" office:value="{number}" office:boolean-value="true"',
    ],
)
def test_true_and_false_in_ods_are_words(path, attributes):
    truth = f"<table:table-cell {attributes}><text:p>{{word}}</text:p></table:table-cell>"
    rows = "".join(
        f"<table:table-row>{ods_cell(number)}{truth.format(word=word, number=number)}</table:table-row>"
        for number, word in enumerate(["FALSE", "TRUE"])
    )
    write_ods(path, {"Data": [["x", "sold"]]}, rows)
    assert_array_equal(values_in(read_file(path)), [[0, 1], [nan, nan]])


def test_arff_columns_get_their_declared_names():
    text = (
        "% 2 kinds\n@RELATION t\n@ATTRIBUTE kind {a,b}\n@attribute 'floor area' real\n@attribute rent real\n"
    )
    reading = read_text(text + "\n@DATA\na,1,3\nb,2,?\na,4,7\n", "paste")
    columns = [reading.table.columns[place] for place in numeric_columns(reading.table)]
    assert [column.name for column in columns] == ["floor area", "rent"]
    assert_array_equal([column.values for column in columns], [[1, 2, 4], [3, nan, 7]])


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"MATLAB 5.0 MAT-file, Platform: PCWIN64".ljust(124) + b"\0\1IM", "MATLAB.*csvwrite"),
        (pickle.dumps([X, Y]), "pickle.*to_csv"),
        (gzip.compress(b"1,2\n", mtime=0), "gzip.*gunzip"),
    ],
    ids=["mat", "pickle", "gzip"],
)
def test_a_format_that_is_not_read_is_named_with_the_way_to_convert_it(path, content, advice):
    path.write_bytes(content)
    with pytest.raises(Refusal, match=advice):
        read_file(path)


def test_an_npz_file_is_not_called_a_damaged_workbook(tmp_path):
    np.savez(tmp_path / "both.npz", x=X, y=Y)
    with pytest.raises(Refusal, match=r"npz format.*numpy\.save"):
        read_file(tmp_path / "both.npz")


def test_records_wrapped_over_two_lines_are_asked_about():
    text = "1 7 2\n 3\n2 5 9\n 5\n3 6 4\n 8\n"
    with pytest.raises(Ambiguity, match="wrapped over two lines") as raised:
        read_text(text, "paste")
    assert read_text(text, "paste", raised.value.choices[0][1]).table.rows == 6
