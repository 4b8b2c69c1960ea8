"""A sheet of an xlsx, xls or ods workbook."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from itertools import islice
from threading import Thread
from typing import BinaryIO

import numpy as np

from core.data.reading.assembly import assemble, no_numbers
from core.data.reading.block import Block, Rows, find_block, size
from core.data.reading.cells import Grid, Kind, gather, read_rows
from core.data.reading.limits import HEAD_LINES, check_shape, check_sheet
from core.data.reading.options import Progress, Reading, ReadOptions
from core.data.reading.raw_table import RawTable
from core.data.reading.sheet import Locked, Sheet, Tab
from core.text.messages import Refusal, say

_BATCH = 10_000  # cells
_HEAD_CELLS = 200_000


def read_workbook(file: BinaryIO, name: str, options: ReadOptions, progress: Progress) -> Reading:
    tabs = {tab.name: tab for tab in _load(name, partial(_open, file), progress)}
    names = tuple(tabs)
    visible_first = sorted(names, key=lambda title: tabs[title].hidden)
    best = searched = None
    for title in visible_first if options.sheet is None else [_named(options.sheet, names)]:
        sheet = _load(name, tabs[title].load, progress)
        check_sheet(sheet.height, sheet.width)
        check_shape(1, sheet.width)
        lines = min(HEAD_LINES, _HEAD_CELLS // max(1, sheet.width)) + (options.header_row or 0)
        rows = list(islice(_rows(sheet, progress), lines))
        head, grid = [[_text(cell) for cell in row] for row in rows], _read(rows)
        if block := find_block(grid, head, options.header_row):
            plottable = size(grid.kinds[block.lines])[0]
            if plottable or best is None:
                best = title, sheet, head, block
            if plottable:
                break
        elif sheet.height > lines:
            searched = lines
    if best is None:
        raise no_numbers(name, options, searched)
    title, sheet, head, block = best
    page = _page(name, sheet, head, block, progress)
    reading = assemble(page, replace(options, sheet=title, separator=None, encoding=None), progress)
    if len(names) > 1:
        which = say("Of {count} sheets, “{sheet}” is read.", count=len(names), sheet=title)
        reading = replace(reading, notes=(which, *reading.notes))
    return replace(reading, sheets=names)


def _open(file: BinaryIO) -> list[Tab]:
    packed = file.read(2) == b"PK"
    file.seek(0)
    if packed:
        from core.data.reading.packed import tabs_of
    else:
        from core.data.reading.xls import tabs_of
    return tabs_of(file)


def _page(name: str, sheet: Sheet, head: Rows, block: Block, progress: Progress) -> RawTable:
    width = len(head[0])
    rest = islice(_rows(sheet, progress), block.start, None)
    batches = iter(lambda: list(islice(rest, _BATCH // width)), [])
    body = gather((_read(rows) for rows in batches), sheet.height - block.start, width, progress)

    def rows_from(line: int) -> Iterator[list[str]]:
        return (list(map(_text, row)) for row in islice(_rows(sheet, progress), line, None))

    return RawTable(name, head, block, body, rows_from)


def _load[Result](name: str, call: Callable[[], Result], progress: Progress) -> Result:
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
    if isinstance(error, Locked):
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


def _rows(sheet: Sheet, progress: Progress) -> Iterator[list[object]]:
    rows = sheet.rows()
    for line in range(sheet.height):
        if line % 500 == 0:
            progress(0)
        try:
            row = next(rows)
        except KeyboardInterrupt:
            raise
        except BaseException:  # on a date far out of range, xlrd overflows and calamine panics
            raise Refusal(say("Row {line} of the sheet has a damaged cell.", line=line + 1)) from None
        yield row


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
