"""The sheets of an xls workbook, from Excel 2 on."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any, BinaryIO

import xlrd

from core.data.reading.sheet import Locked, Sheet, Tab

_LOCKED_XLSX = "EncryptedPackage".encode("utf-16-le")  # which is kept in the same container as an xls


def tabs_of(file: BinaryIO) -> list[Tab]:
    contents = file.read()
    try:
        book = xlrd.open_workbook(
            file_contents=contents, logfile=io.StringIO(), ragged_rows=True, ignore_workbook_corruption=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error) or _LOCKED_XLSX in contents:
            raise Locked from None
        raise
    return [Tab(sheet.name, bool(sheet.visibility), partial(_load, sheet)) for sheet in book.sheets()]


def _load(sheet: Any) -> Sheet:
    def rows() -> Iterator[list[object]]:
        for row in sheet.get_rows():
            yield [_value(cell, sheet.book.datemode) for cell in row] + [""] * (sheet.ncols - len(row))

    return Sheet(sheet.nrows, sheet.ncols, rows)


def _value(cell: Any, datemode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return float(cell.value)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(cell.value, datemode)
        if 0 <= cell.value < 1:
            return moment.time()
        return moment if cell.value % 1 else moment.date()
    return cell.value
