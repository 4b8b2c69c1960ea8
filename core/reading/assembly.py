"""From a grid of cells to a table, with a note for all that is left out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from core.reading.block import Block, Rows, any_in_row, lacking_rows, numeric, runs
from core.reading.cells import Grid, Indices, Kind, Mask, kind_of, numbers, read_rows, words
from core.reading.conventions import Cells, Conventions, sift
from core.reading.limits import check_shape
from core.reading.options import Progress, Reading, ReadOptions, Tick
from core.reading.totals import summary_rows
from core.table import Column, Table
from core.words import Message, Refusal, say

Item = TypeVar("Item")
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


@dataclass(frozen=True)
class _Data:
    """The rows of the block, and the way back from a row to the file."""

    page: Page
    kept: Mask  # of the body's lines

    def lines(self, marked: Mask) -> Indices:
        return np.flatnonzero(self.kept)[marked] + self.page.block.start + 1

    def example(self, place: int, marked: Mask) -> dict[str, object]:
        line = int(self.lines(marked)[0])
        return {"line": line, "value": " ".join(self.page.cell(line - 1, place).split())[:40]}

    def listed(self, marked: Mask) -> str:
        lines = self.lines(marked)
        return ", ".join(map(str, lines[:_LISTED])) + (", …" if len(lines) > _LISTED else "")


def assemble(page: Page, options: ReadOptions, progress: Progress) -> Reading:
    def each(items: Iterable[Item], done: float) -> Iterator[Item]:
        for item in items:
            progress(done)
            yield item

    stop = _stop(page, lambda: progress(0.9))
    kept, grid = _without_blanks(page.body[:stop])
    check_shape(*grid.kinds.shape)
    if options.header_row is None:
        _refuse_sideways(page, grid)
    data = _Data(page, kept)
    names = _names(page, grid)
    sifted = [sift(place, grid[:, place]) for place in each(range(len(names)), 0.93)]
    conventions = Conventions(options, sifted, data.example)
    read = [conventions.read(cells) for cells in each(sifted, 0.96)]
    totals = summary_rows(grid.kinds, [read[c.place][0] for c in sifted if c.kinds and not c.dated])

    units = {code: unit for unit, code in page.units.items()}
    columns: list[Column] = []
    unread: list[Message] = []
    for cells, name, (values, first_date) in each(zip(sifted, names, read, strict=True), 0.99):
        unread += _unread(data, cells, np.isnan(values) & ~totals) if len(unread) < _LISTED else []
        if name and len(unread) < _LISTED and (cells.grid.kinds <= Kind.MISSING.value).all():
            unread.append(say("Column “{column}” has no values.", column=name))
        name = _with_unit(name, units.get(cells.unit, "") if cells.kinds else "")
        columns.append(Column(name, values[~totals] if totals.any() else values, first_date))
    if all(np.isnan(column.values).all() for column in columns):
        raise no_numbers(page.name, options)
    block = page.block
    return Reading(
        Table(page.name, tuple(columns)),
        replace(conventions.filled_in(), header_row=0 if block.header is None else block.header + 1),
        (),
        tuple(tuple(row) for row in page.head[: block.start + _PREVIEW_ROWS]),
        block.start + 1,
        (*_outside(page, stop), *conventions.notes, *_inside(data, grid, totals), *unread),
    )


def _stop(page: Page, tick: Tick) -> int:
    kinds = page.body.kinds
    start, stop = next(runs(kinds, tick), (0, 0))
    return stop + lacking_rows(kinds[stop:], numeric(kinds[start:stop][:1000]))


def _refuse_sideways(page: Page, grid: Grid) -> None:
    """Textbooks print "x 1 2 3" above "y 3 5 7". Read downwards, that is a wrong fit and no error."""
    two_lines = len(grid.kinds) == (2 if page.block.header is None else 1 if _header_numbers(page) > 2 else 0)
    if two_lines and words(grid.kinds[:, 0]).all() and numeric(grid.kinds).sum() > 2:
        raise Refusal(
            say(
                "In {name} the values run along two rows: transpose them into columns, "
                "or give --header-row 0 to read them as they are.",
                name=page.name,
            )
        )


def _header_numbers(page: Page) -> int:
    header = page.block.header
    return 0 if header is None else int(numbers(read_rows([page.head[header]], {}).kinds).sum())


def _without_blanks(grid: Grid) -> tuple[Mask, Grid]:
    """In a single column a blank line is a missing value, so that rows keep their place beside a y file."""
    kept = any_in_row(grid.kinds > 0)
    if kept.all() or np.count_nonzero(grid.kinds.any(axis=0)) == 1:
        return np.ones_like(kept), grid
    return kept, Grid(*(part.T.compress(kept, axis=1).T for part in (grid.kinds, grid.units, grid.values)))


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
    if block.header is not None and _header_numbers(page):
        notes.append(say("Line {line} is read as the header, though it has numbers.", line=block.header + 1))
    if len(below):
        notes.append(say("Lines left out below the data: {lines}.", lines=_span(below[0], below[-1])))
    return notes


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _inside(data: _Data, grid: Grid, totals: Mask) -> Iterator[Message]:
    if totals.any():
        yield say("Lines left out as totals or summaries: {lines}.", lines=data.listed(totals))
    if (misfits := any_in_row(grid.kinds == Kind.MISFIT.value)).any():
        yield say(
            "Lines read as missing, since their cells do not match the columns: {lines}.",
            lines=data.listed(misfits),
        )


def _unread(data: _Data, cells: Cells, missing: Mask) -> list[Message]:
    """Words in a column of numbers, or numbers in a column of words."""
    lost = missing & (cells.grid.kinds >= (Kind.WORD if cells.kinds else Kind.NUMBER).value)
    if not lost.any():
        return []
    where = {"column": cells.place + 1, "count": int(lost.sum()), **data.example(cells.place, lost)}
    if cells.kinds:
        return [
            say(
                "Cells of column {column} read as missing: {count}, such as “{value}” on line {line}.",
                **where,
            )
        ]
    return [say("Column {column} is read as text, though it has “{value}” on line {line}.", **where)]


def _names(page: Page, grid: Grid) -> list[str]:
    """One for each column, up to the last that holds anything."""
    width = grid.kinds.shape[1]

    def cells(line: int | None) -> list[str]:
        row = () if line is None else page.head[line]
        return [" ".join(cell.replace("\0", "").split()) for cell in row[:width]] + [""] * (width - len(row))

    names = list(map(_with_unit, cells(page.block.header), cells(page.block.units)))
    while names and not names[-1] and not grid.kinds[:, len(names) - 1].any():
        names.pop()
    return names


def _with_unit(name: str, unit: str) -> str:
    if unit[:1] + unit[-1:] in ("()", "[]", "（）"):
        unit = unit[1:-1]
    if not unit.strip("-") or f"({unit})" in name:
        return name
    return f"{name} ({unit})" if name else unit
