"""A sheet of an xlsx, xls or ods workbook."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from itertools import islice
from threading import Thread
from typing import BinaryIO, TypeVar, cast

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core.reading.assembly import assemble, no_numbers
from core.reading.block import Block, Rows, find_block, size
from core.reading.cells import Grid, Kind, gather, read_rows
from core.reading.extent import check_extent
from core.reading.limits import HEAD_LINES, check_shape, check_sheet
from core.reading.options import Progress, Reading, ReadOptions
from core.reading.page import Page
from core.words import Refusal, say

Result = TypeVar("Result")
_BATCH = 10_000  # cells
_HEAD_CELLS = 200_000


def read_workbook(file: BinaryIO, name: str, options: ReadOptions, progress: Progress) -> Reading:
    book = _load(name, partial(_open, file), progress)
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = tuple(sheet.name for sheet in sheets)
    visible_first = [
        each.name for each in sorted(sheets, key=lambda s: s.visible != SheetVisibleEnum.Visible)
    ]
    best = None
    for title in visible_first if options.sheet is None else [_named(options.sheet, names)]:
        sheet = _load(name, partial(book.get_sheet_by_name, title, load_merged_cells=False), progress)
        check_sheet(sheet.total_height + 1, sheet.total_width + 1)
        check_shape(1, sheet.total_width + 1)
        lines = min(HEAD_LINES, _HEAD_CELLS // (sheet.total_width + 1)) + (options.header_row or 0)
        rows = list(islice(_rows(sheet, progress), lines))
        head, grid = [[_text(cell) for cell in row] for row in rows], _read(rows)
        if block := find_block(grid, head, options.header_row):
            plottable, _ = size(grid.kinds[block.lines])
            if plottable or best is None:
                best = sheet, head, block
            if plottable:
                break
    if best is None:
        raise no_numbers(name, options)
    page = _page(name, *best, progress)
    reading = assemble(page, replace(options, sheet=best[0].name, separator=None, encoding=None), progress)
    which = say("Of {count} sheets, “{sheet}” is read.", count=len(names), sheet=best[0].name)
    return replace(reading, sheets=names, notes=(which,) * (len(names) > 1) + reading.notes)


def _open(file: BinaryIO) -> CalamineWorkbook:
    if file.read(2) == b"PK":
        check_extent(file)
    file.seek(0)
    return CalamineWorkbook.from_filelike(file)


def _page(name: str, sheet: CalamineSheet, head: Rows, block: Block, progress: Progress) -> Page:
    width = len(head[0])
    rest = islice(_rows(sheet, progress), block.start, None)
    batches = iter(lambda: list(islice(rest, _BATCH // width)), [])
    body = gather((_read(rows) for rows in batches), sheet.total_height + 1 - block.start, width, progress)

    def row(line: int) -> list[str]:
        return list(map(_text, next(islice(_rows(sheet, progress), line, None))))

    return Page(name, head, block, body, row)


def _load(name: str, call: Callable[[], Result], progress: Progress) -> Result:
    """The call cannot be stopped, so it runs in a thread that the user can leave behind."""
    outcome: Future[Result] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:  # a panic in calamine is not an Exception
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    while wait([outcome], timeout=0.02).not_done:
        progress(0)
    error = outcome.exception()
    if isinstance(error, PasswordError):
        raise Refusal(say("{name} is protected by a password.", name=name))
    if error and not isinstance(error, Refusal):
        raise Refusal(say("{name} is damaged, or is not an xlsx, xls or ods workbook.", name=name))
    return outcome.result()


def _named(sheet: str, names: Sequence[str]) -> str:
    spellings = {str(number): name for number, name in enumerate(names, 1)}
    spellings |= {name.casefold(): name for name in names}
    if sheet.casefold() not in spellings:
        raise Refusal(
            say("There is no sheet “{sheet}”. The sheets are: {names}.", sheet=sheet, names=", ".join(names))
        )
    return spellings[sheet.casefold()]


def _rows(sheet: CalamineSheet, progress: Progress) -> Iterator[list[object]]:
    """From A1, so that lines and columns count as the spreadsheet shows them."""
    if sheet.start is None:
        return
    margin: list[object] = [""] * sheet.start[1]
    rows = cast("Iterator[list[object]]", sheet.iter_rows(preserve_errors=True))
    for line in range(sheet.total_height + 1):
        if line % 500 == 0:
            progress(0)
        try:
            row = next(rows)
        except KeyboardInterrupt:
            raise
        except BaseException:  # calamine panics on a date far out of range
            raise Refusal(say("Row {line} of the sheet has a damaged cell.", line=line + 1)) from None
        yield margin + row


def _text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(getattr(cell, "value", cell))


def _read(rows: Sequence[Sequence[object]]) -> Grid:
    """Stored numbers are taken as they are. All else, dates too, goes through the rule for text."""
    grid = read_rows([["" if type(cell) is float else _text(cell) for cell in row] for row in rows])
    stored = np.array([[cell if type(cell) is float else np.nan for cell in row] for row in rows])
    stored = stored.reshape(grid.values.shape)
    finite = np.isfinite(stored)
    grid.kinds[finite], grid.values[finite] = Kind.NUMBER, stored[finite]
    return grid
