import pytest

from core.data.reading import read_file, read_text
from core.text.messages import Refusal
from tests.core.data.reading.workbook_files import write_xlsx

TABLE = "x,y\n1,3\n2,5\n4,7\n"


@pytest.mark.parametrize("lines", [2001, 5000])
def test_a_preamble_is_read_up_to_the_limit_and_refused_past_it(lines):
    assert read_text("remark\n" * 2000 + TABLE, "paste").table.rows == 3
    with pytest.raises(Refusal, match=r"2,000 lines.*--header-row"):
        read_text("remark\n" * lines + TABLE, "paste")


def test_a_long_preamble_in_a_sheet_names_the_limit(tmp_path):
    write_xlsx(tmp_path / "a.xlsx", {"Data": [["remark"]] * 2500 + [[1, 3], [2, 5]]})
    with pytest.raises(Refusal, match="2,000 lines"):
        read_file(tmp_path / "a.xlsx")


@pytest.mark.parametrize("rows_above", [1, 10_900, 30_000])
def test_a_quoted_cell_is_read_up_to_the_limit_and_refused_past_it(rows_above):
    def text(lines):
        return "x,y,n\n" + "1,2,a\n" * rows_above + '3,4,"' + "\n".join(["word"] * lines) + '"\n5,6,b\n'

    assert read_text(text(100), "paste").table.rows == rows_above + 2
    with pytest.raises(Refusal, match="spans 101 lines: the limit is 100"):
        read_text(text(101), "paste")


def test_a_line_is_read_up_to_the_limit_and_refused_past_it():
    assert read_text(TABLE + "5,9,".ljust(10**6, "a") + "\n", "paste").table.rows == 4
    with pytest.raises(Refusal, match="1,000,000 characters"):
        read_text(TABLE + "5,9,".ljust(10**6 + 1, "a") + "\n", "paste")


def test_one_row_too_many_cells_is_refused_before_any_row_is_read(monkeypatch):
    monkeypatch.setattr("core.data.reading.limits.MAX_CELLS", 30_000)
    assert read_text("a,b,c\n" + "1,2,3\n" * 10_000, "paste").table.rows == 10_000
    shares = []
    with pytest.raises(Refusal, match="30,000 cells"):
        read_text("a,b,c\n" + "1,2,3\n" * 10_001, "paste", progress=shares.append)
    assert max(shares) == 0
