"""A sheet of an xlsx, xls or ods workbook."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core.reading.assembly import Page, assemble, no_numbers
from core.reading.block import find_block, numeric
from core.reading.cells import Grid, Kind, empty_grid, read_rows
from core.reading.limits import HEAD_LINES, check_bytes, check_shape
from core.reading.options import Progress, Reading, ReadOptions
from core.words import Refusal, say

Result = TypeVar("Result")
_BATCH = 10_000  # cells


def read_workbook(path: Path, options: ReadOptions, progress: Progress) -> Reading:
    with path.open("rb") as file:
        book = _guarded(path, lambda: CalamineWorkbook.from_filelike(file))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = tuple(sheet.name for sheet in sheets)
    if options.sheet is None:
        wanted = [sheet.name for sheet in sorted(sheets, key=lambda s: s.visible != SheetVisibleEnum.Visible)]
    else:
        wanted = [_named(options.sheet, names)]
    best = None
    for name in wanted:
        progress(0.0)
        sheet = _guarded(path, lambda name=name: book.get_sheet_by_name(name, load_merged_cells=False))
        check_shape(sheet.total_height, sheet.total_width + 1)
        rows = list(islice(_rows(sheet), (options.header_row or 0) + HEAD_LINES))
        head = [[_text(cell) for cell in row] for row in rows]
        grid = _read(rows, {})
        if block := find_block(grid, head, options.header_row):
            plottable = block.stop - block.start > 1 and numeric(grid.kinds[block.lines]).sum() > 1
            if plottable or best is None:
                best = sheet, head, block
            if plottable:
                break
    if best is None:
        raise no_numbers(path.name, options)
    sheet, head, block = best

    units: dict[str, int] = {}
    width = len(head[0])
    body = empty_grid(sheet.total_height + 1 - block.start, width)
    rest, done = islice(_rows(sheet), block.start, None), 0
    while rows := list(islice(rest, _BATCH // width)):
        body.put(slice(done, done + len(rows)), _read(rows, units))
        done += len(rows)
        progress(0.9 * done / len(body.kinds))

    def cell(line: int, place: int) -> str:
        return _text(next(islice(_rows(sheet), line, None))[place])

    options = replace(options, sheet=sheet.name, separator=None, encoding=None)
    reading = assemble(Page(path.name, head, block, body, units, cell), options, progress)
    notes = reading.notes
    if len(names) > 1:
        notes = (say("Of {count} sheets, “{sheet}” is read.", count=len(names), sheet=sheet.name), *notes)
    return replace(reading, sheets=names, notes=notes)


def _guarded(path: Path, call: Callable[[], Result]) -> Result:
    try:
        return call()
    except PasswordError:
        raise Refusal(say("{name} is protected by a password.", name=path.name)) from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in calamine is not an Exception
        raise Refusal(
            say("{name} is damaged, or is not an xlsx, xls or ods workbook.", name=path.name)
        ) from None


def _named(sheet: str, names: Sequence[str]) -> str:
    spellings = {str(number): name for number, name in enumerate(names, 1)}
    spellings |= {name.casefold(): name for name in names}
    if sheet.casefold() not in spellings:
        raise Refusal(
            say("There is no sheet “{sheet}”. The sheets are: {names}.", sheet=sheet, names=", ".join(names))
        )
    return spellings[sheet.casefold()]


def _rows(sheet: CalamineSheet) -> Iterator[list[object]]:
    """From A1, so that lines and columns count as the spreadsheet shows them."""
    if sheet.start is None:
        return
    for row in sheet.iter_rows(preserve_errors=True):
        yield [""] * (sheet.total_width + 1 - len(row)) + list(row)


def _text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(getattr(cell, "value", cell))


def _read(rows: Sequence[Sequence[object]], units: dict[str, int]) -> Grid:
    """Stored numbers are taken as they are. All else, dates too, goes through the rule for text."""
    grid = read_rows([["" if type(cell) is float else _text(cell) for cell in row] for row in rows], units)
    stored = np.array([[cell if type(cell) is float else np.nan for cell in row] for row in rows])
    stored = stored.reshape(grid.values.shape)
    finite = np.isfinite(stored)
    grid.kinds[finite], grid.values[finite] = Kind.NUMBER, stored[finite]
    return grid
