"""The sheets of an xlsx or ods workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core.data.reading.extent import check_extent
from core.data.reading.sheet import Locked, Sheet, Tab

_ODS_CELLS = "content.xml"
_ODS_TRUTH = re.compile(rb"""office:value=["']([01])["'](?=[^<>]*(?:boolean|>\s*<text:p>(?:TRUE|FALSE)<))""")


def tabs_of(file: BinaryIO) -> list[Tab]:
    check_extent(file)
    file = _with_truths_as_words(file)
    file.seek(0)
    try:
        book = CalamineWorkbook.from_filelike(file)
    except PasswordError:
        raise Locked from None
    return [
        Tab(sheet.name, sheet.visible != SheetVisibleEnum.Visible, partial(_load, book, sheet.name))
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    ]


def _load(book: CalamineWorkbook, name: str) -> Sheet:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)

    def rows() -> Iterator[list[object]]:
        margin: list[object] = [""] * (sheet.start or (0, 0))[1]
        for row in sheet.iter_rows(preserve_errors=True):
            yield [*margin, *row]

    return Sheet(sheet.total_height + 1 if sheet.start else 0, sheet.total_width + 1, rows)


def _with_truths_as_words(file: BinaryIO) -> BinaryIO:
    """An ods file may hold TRUE as a 1 that is shown as TRUE, and calamine gives only the 1."""
    with zipfile.ZipFile(file) as archive:
        cells = archive.read(_ODS_CELLS) if _ODS_CELLS in archive.namelist() else b""
        if not _ODS_TRUTH.search(cells):
            return file
        words = {b"0": b'office:string-value="FALSE"', b"1": b'office:string-value="TRUE"'}
        cells = _ODS_TRUTH.sub(lambda match: words[match[1]], cells)
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as changed:
            for name in archive.namelist():
                changed.writestr(name, cells if name == _ODS_CELLS else archive.read(name))
    return copy
