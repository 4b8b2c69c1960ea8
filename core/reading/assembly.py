"""From a grid of cells to a table, with a note for all that is left out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.reading.block import Block, Rows, any_in_row, lacking_rows, numeric, runs
from core.reading.cells import Grid, Indices, Kind, Mask, kind_of, numbers, read_rows, words
from core.reading.conventions import Conventions, sift
from core.reading.limits import check_shape
from core.reading.options import Progress, Reading, ReadOptions, Tick
from core.reading.totals import summary_rows
from core.table import Column, Table
from core.words import Message, Refusal, say

_PREVIEW_ROWS = 50
_LISTED = 5  # of any one sort of note


@dataclass(frozen=True)
class Page:
    """A text file or a sheet, cut into cells."""

    name: str
    head: Rows
    block: Block  # as found in the head
    body: Grid  # every line from block.start on
    units: dict[str, int]
    cell: Callable[[int, int], str]  # the text at a line and a column, from 0


def no_numbers(name: str, options: ReadOptions) -> Refusal:
    if options.header_row:
        return Refusal(say("{name} has no numbers below line {line}.", name=name, line=options.header_row))
    return Refusal(say("{name} has no column of numbers.", name=name))


def assemble(page: Page, options: ReadOptions, progress: Progress) -> Reading:
    block = page.block
    stop = _stop(page, lambda: progress(0.9))
    progress(0.92)
    lines, grid = _without_blanks(page.body[:stop])
    lines += block.start + 1
    check_shape(*grid.kinds.shape)
    if options.header_row is None:
        _refuse_sideways(page, grid)

    def example(place: int, marked: Mask) -> dict[str, object]:
        line = int(lines[marked.argmax()])
        return {"line": line, "value": " ".join(page.cell(line - 1, place).split())[:40]}

    sifted = []
    for place in range(grid.kinds.shape[1]):
        sifted.append(sift(place, grid[:, place]))
        progress(0.94)
    conventions = Conventions(options, sifted, example)
    read = []
    for cells in sifted:
        read.append(conventions.dates(cells) if cells.dated else (conventions.numbers(cells), None))
        progress(0.96)
    totals = summary_rows(grid.kinds, [read[c.place][0] for c in sifted if c.kinds and not c.dated])
    progress(0.98)

    notes = _outside(page, stop) + conventions.notes
    if totals.any():
        notes.append(say("Lines left out as totals or summaries: {lines}.", lines=_listed(lines[totals])))
    if (misfits := any_in_row(grid.kinds == Kind.MISFIT.value)).any():
        notes.append(
            say(
                "Lines read as missing, since their cells do not match the columns: {lines}.",
                lines=_listed(lines[misfits]),
            )
        )
    names = _names(page, grid.kinds.shape[1])
    units = {code: unit for unit, code in page.units.items()}
    columns: list[Column] = []
    unread: list[Message] = []
    for cells, name, (values, first_date) in zip(sifted, names, read, strict=True):
        least = Kind.WORD if cells.kinds else Kind.NUMBER
        lost = np.isnan(values) & (cells.grid.kinds >= least.value) & ~totals
        if lost.any() and len(unread) < _LISTED:
            where = {"column": cells.place + 1, "count": int(lost.sum()), **example(cells.place, lost)}
            unread.append(
                say(
                    "Cells of column {column} read as missing: {count}, such as “{value}” on line {line}.",
                    **where,
                )
                if cells.kinds
                else say("Column {column} is read as text, though it has “{value}” on line {line}.", **where)
            )
        unit = units.get(cells.unit, "") if cells.kinds else ""
        columns.append(
            Column(_with_unit(name, unit), values[~totals] if totals.any() else values, first_date)
        )
        progress(0.99)
    while columns and not columns[-1].name and not grid.kinds[:, len(columns) - 1].any():
        columns.pop()
    if all(np.isnan(column.values).all() for column in columns):
        raise no_numbers(page.name, options)
    header_row = 0 if block.header is None else block.header + 1
    return Reading(
        Table(page.name, tuple(columns)),
        replace(conventions.filled_in(), header_row=header_row),
        (),
        tuple(tuple(row) for row in page.head[: block.start + _PREVIEW_ROWS]),
        block.start + 1,
        (*notes, *unread),
    )


def _stop(page: Page, tick: Tick) -> int:
    kinds = page.body.kinds
    start, stop = next(runs(kinds, tick), (0, 0))
    return stop + lacking_rows(kinds[stop:], numeric(kinds[start:stop][:1000]))


def _refuse_sideways(page: Page, grid: Grid) -> None:
    """Textbooks print "x 1 2 3" above "y 3 5 7". Read downwards, that is a wrong fit and no error."""
    header = page.block.header
    years = header is not None and numbers(read_rows([page.head[header]], {}).kinds).sum() > 2
    two_lines = len(grid.kinds) == (2 if header is None else 1 if years else 0)
    if two_lines and words(grid.kinds[:, 0]).all() and numeric(grid.kinds).sum() > 2:
        raise Refusal(
            say(
                "In {name} the values run along two rows: transpose them into columns, "
                "or give --header-row 0 to read them as they are.",
                name=page.name,
            )
        )


def _without_blanks(grid: Grid) -> tuple[Indices, Grid]:
    """In a single column a blank line is a missing value, so that rows keep their place beside a y file."""
    filled = any_in_row(grid.kinds > 0)
    if filled.all() or np.count_nonzero(grid.kinds.any(axis=0)) == 1:
        return np.arange(len(filled)), grid
    return np.flatnonzero(filled), Grid(grid.kinds[filled], grid.units[filled], grid.values[filled])


def _outside(page: Page, stop: int) -> list[Message]:
    block = page.block
    above = [
        line + 1
        for line, row in enumerate(page.head[: block.start])
        if line not in (block.header, block.units) and any(map(kind_of, row))
    ]
    below = np.flatnonzero(any_in_row(page.body.kinds[stop:] > 0)) + block.start + stop + 1
    notes = []
    if above:
        notes.append(say("Lines left out above the data: {lines}.", lines=_span(above[0], above[-1])))
    if len(below):
        notes.append(say("Lines left out below the data: {lines}.", lines=_span(below[0], below[-1])))
    return notes


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _listed(lines: Indices) -> str:
    return ", ".join(map(str, lines[:_LISTED])) + (", …" if len(lines) > _LISTED else "")


def _names(page: Page, width: int) -> list[str]:
    def cells(line: int | None) -> Sequence[str]:
        row = () if line is None else page.head[line]
        return [" ".join(cell.replace("\0", "").split()) for cell in row[:width]] + [""] * (width - len(row))

    return [_with_unit(*pair) for pair in zip(cells(page.block.header), cells(page.block.units), strict=True)]


def _with_unit(name: str, unit: str) -> str:
    if unit[:1] + unit[-1:] in ("()", "[]", "（）"):
        unit = unit[1:-1]
    if not unit.strip("-") or f"({unit})" in name:
        return name
    return f"{name} ({unit})" if name else unit
