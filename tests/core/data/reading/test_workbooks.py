import zipfile
from datetime import date, datetime

import openpyxl
import pytest
from numpy import nan
from numpy.testing import assert_array_equal

from core.data.reading import ReadOptions, read_file
from core.text.messages import Refusal
from tests.core.data.reading.workbook_files import WRITERS, ods_cell, write_ods, write_xlsx

POINTS = [["x", "y"], [1, 3], [2, 5], [4, 7]]


@pytest.fixture(params=WRITERS)
def workbook(request, tmp_path):
    def write(**sheets):
        path = tmp_path / f"book.{request.param}"
        WRITERS[request.param](path, sheets)
        return path

    return write


def test_lines_and_columns_count_as_the_spreadsheet_shows_them(workbook):
    rows = [
        [],
        [None, "Houses"],
        [None, "名称", "Size", "Sold", "Price"],
        [None, None, "ft²", None, "$"],
        [None, "a", 1.234, date(2020, 3, 4), "1,200.5"],
        [None, "b", 2.345, date(2020, 4, 3), "n/a"],
        [None, "c", 0.5, date(2020, 3, 5), 7],
        [None, "Total", 4.079, None, 1207.5],
    ]
    reading = read_file(workbook(Data=rows))
    columns = reading.table.columns
    assert [column.name for column in columns] == ["", "名称", "Size (ft²)", "Sold", "Price ($)"]
    assert_array_equal([c.values for c in columns[2:]], [[1.234, 2.345, 0.5], [0, 30, 1], [1200.5, nan, 7]])
    assert columns[3].first_date == date(2020, 3, 4)
    assert (reading.options.header_row, reading.first_data_line) == (3, 5)
    assert reading.head[4] == ("", "a", "1.234", "2020-03-04", "1,200.5")
    assert [str(note) for note in reading.notes] == [
        "Lines left out above the data: 2.",
        "Lines left out as totals or summaries: 8.",
    ]


def test_the_first_sheet_with_a_table_is_read_and_named(workbook):
    reading = read_file(workbook(Empty=[], Notes=[["Version", 2]], Data=POINTS, More=[[5, 6], [7, 8]]))
    assert reading.sheets == ("Empty", "Notes", "Data", "More")
    assert reading.options.sheet == "Data"
    assert "“Data”" in str(reading.notes[0])


@pytest.mark.parametrize("sheet", ["More", "more", "2"])
def test_a_sheet_is_chosen_by_name_or_number(workbook, sheet):
    reading = read_file(workbook(Data=POINTS, More=[[5, 6], [7, 8]]), ReadOptions(sheet=sheet))
    assert_array_equal(reading.table.columns[0].values, [5, 7])


def test_an_unknown_sheet_is_refused_with_the_known_ones(workbook):
    with pytest.raises(Refusal, match=r"no sheet “3”.*Data, More"):
        read_file(workbook(Data=POINTS, More=POINTS), ReadOptions(sheet="3"))


def test_text_that_reads_two_ways_is_asked_about(workbook):
    table = read_file(workbook(Data=[["x", "y"], ["1,234", 2.5], ["2,345", 3.5]])).table
    assert "“1,234” on line 2" in str(table.columns[0].doubt)


def test_the_content_decides_the_format(workbook):
    path = workbook(Data=POINTS)
    assert read_file(path.rename(path.with_suffix(".csv"))).table.rows == 3


def test_a_cut_off_workbook_is_called_damaged(workbook):
    path = workbook(Data=POINTS)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(Refusal, match="damaged"):
        read_file(path)


def test_a_workbook_can_be_cancelled(workbook):
    def cancel(_):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read_file(workbook(Data=POINTS), progress=cancel)


def test_errors_are_missing_and_times_are_parts_of_a_day(tmp_path):
    rows = [["t", "y"], [datetime(2020, 1, 1, 6), "#DIV/0!"], [datetime(2020, 1, 2, 12), 4]]
    write_xlsx(tmp_path / "a.xlsx", {"Data": rows})
    table = read_file(tmp_path / "a.xlsx").table
    assert_array_equal([column.values for column in table.columns], [[0.25, 1.5], [nan, 4]])


def test_a_far_off_cell_in_xlsx_is_refused_before_loading(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["CA1000000"] = 1, 2
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(Refusal, match="row 1,000,000 and column 79"):
        read_file(tmp_path / "a.xlsx")


def test_a_far_off_cell_with_only_a_format_does_no_harm(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([1, 2])
    book.active["CA1000000"].number_format = "0.00"
    book.save(tmp_path / "a.xlsx")
    assert read_file(tmp_path / "a.xlsx").table.rows == 1


def test_empty_runs_in_ods_count_only_before_a_value(tmp_path):
    rows = '<table:table-row table:number-rows-repeated="999996">{0}</table:table-row>'
    gap = '<table:table-cell table:number-columns-repeated="78"/>'
    write_ods(tmp_path / "a.ods", {"Data": POINTS}, rows.format(gap))
    assert read_file(tmp_path / "a.ods").table.rows == 3
    write_ods(tmp_path / "a.ods", {"Data": POINTS}, rows.format(gap + ods_cell(1)))
    with pytest.raises(Refusal, match="row 1,000,000 and column 79"):
        read_file(tmp_path / "a.ods")


def test_repeated_text_in_ods_counts_at_its_full_size(tmp_path):
    row = f'<table:table-row table:number-rows-repeated="1000000">{ods_cell("a" * 2000)}</table:table-row>'
    write_ods(tmp_path / "a.ods", {"Data": POINTS}, row)
    with pytest.raises(Refusal, match="1 GB"):
        read_file(tmp_path / "a.ods")


def test_a_date_far_out_of_range_is_refused_with_its_row(tmp_path):
    book = openpyxl.Workbook()
    book.active["A2"] = -1e300
    book.active["A2"].number_format = "yyyy-mm-dd"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(Refusal, match="Row 2"):
        read_file(tmp_path / "a.xlsx")


def test_the_limit_holds_for_the_unpacked_size(tmp_path, monkeypatch):
    path = tmp_path / "a.xlsx"
    write_xlsx(path, {"Data": POINTS})
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(200_000))
    monkeypatch.setattr("core.data.reading.limits.MAX_BYTES", 100_000)
    assert path.stat().st_size < 100_000
    with pytest.raises(Refusal, match="too large"):
        read_file(path)
