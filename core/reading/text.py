"""A text file, read in short batches so that memory stays low and the user can cancel."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TextIO

import numpy as np

from core.reading.assembly import Page, assemble, no_numbers
from core.reading.cells import Grid, Kind, empty_grid, kind_of, numbers, read_cells, read_rows
from core.reading.limits import HEAD_LINES, MAX_LINE, check_shape
from core.reading.options import Progress, Reading, ReadOptions
from core.reading.splitting import QUOTED_LINES, Layout, find_layout, fit, split
from core.words import Refusal, say

_BATCH = 1 << 16  # characters
_HEAD_CELLS = 200_000


def read_lines(
    stream: TextIO, line_count: int, name: str, options: ReadOptions, progress: Progress
) -> Reading:
    """`line_count` need only be close."""
    head = _head(stream, options)
    if not any(map(str.strip, head)):
        raise Refusal(say("{name} is empty.", name=name))
    progress(0.0)
    layout = find_layout(head, options, lambda: progress(0.0))
    if layout is None:
        raise no_numbers(name, options)
    start = layout.block.start
    check_shape(line_count - start - HEAD_LINES, layout.width)

    units: dict[str, int] = {}
    body = empty_grid(0, layout.width)
    done = 0
    marks = {options.decimal} - {None}
    plain: list[int] = []
    for lines in _batches(stream, start):
        grid = _read_plain(lines, layout, plain, marks, units) or _read_any(lines, layout, units)
        marks |= {
            mark for mark, kind in ((".", Kind.POINT), (",", Kind.COMMA)) if (grid.kinds == kind.value).any()
        }
        odd = (grid.kinds < Kind.NUMBER.value) | (grid.kinds >= Kind.DATE.value) | (grid.units > 0)
        plain = np.flatnonzero(~odd.any(axis=0) if odd.any() else np.ones(layout.width)).tolist()
        if done + len(lines) > len(body.kinds):
            check_shape(done - HEAD_LINES, layout.width)
            longer = empty_grid(max(line_count - start, 2 * done + len(lines)), layout.width)
            longer.put(slice(done), body[:done])
            body = longer
        body.put(slice(done, done + len(lines)), grid)
        done += len(lines)
        progress(0.9 * min(1.0, done / line_count))

    def cell(line: int, place: int) -> str:
        lines = next(_batches(stream, line, lambda: progress(0.96)))[:QUOTED_LINES]
        return "".join(_rows(lines, layout)[0][place : place + 1])

    page = Page(name, layout.rows, layout.block, body[:done], units, cell)
    return assemble(page, replace(options, separator=layout.separator), progress)


def _head(stream: TextIO, options: ReadOptions) -> list[str]:
    head: list[str] = []
    skipped, size = options.header_row or 0, 0
    for lines in _batches(stream, 0):
        head += lines
        size += sum(map(len, lines)) if len(head) > skipped else 0
        if len(head) >= skipped + HEAD_LINES or (size > 2 * _HEAD_CELLS and len(head) > skipped + 10):
            break
    return head[: skipped + HEAD_LINES]


def _batches(stream: TextIO, start: int, tick=lambda: None) -> Iterator[list[str]]:  # type: ignore[no-untyped-def]
    """Whole lines, from line `start` on. A batch does not end inside quotes."""
    stream.seek(0)
    while text := stream.read(_BATCH):
        rest = stream.readline(MAX_LINE)
        if len(rest) == MAX_LINE:
            raise Refusal(say("A line is too long: the limit is {limit:,} characters.", limit=MAX_LINE))
        text += rest
        if '"' in text and text.count('"') % 2:
            for _ in range(QUOTED_LINES):
                text += (rest := stream.readline(MAX_LINE))
                if rest.count('"') % 2:
                    break
        text = text.removesuffix("\n")
        if start and start >= (count := text.count("\n") + 1):
            start -= count
            tick()
            continue
        yield text.replace("\ufeff", "").split("\n")[start:]
        start = 0


def _rows(lines: Sequence[str], layout: Layout) -> list[list[str]]:
    rows = split(lines, layout.separator)
    return fit(rows, lines, layout) if layout.separator == " " else rows


def _read_any(lines: Sequence[str], layout: Layout, units: dict[str, int]) -> Grid:
    rows, width = _rows(lines, layout), layout.width
    grid = read_rows(rows, units, width)
    # A cell too many, or in aligned text one too few, may have moved numbers into the wrong column.
    for line in [line for line, row in enumerate(rows) if len(row) != width and row]:
        row = rows[line]
        if layout.separator == " " or any(kind_of(cell) >= Kind.NUMBER for cell in row[width:]):
            grid.kinds[line, numbers(grid.kinds[line])] = Kind.MISFIT
    return grid


def _read_plain(
    lines: list[str], layout: Layout, plain: list[int], marks: set[str | None], units: dict[str, int]
) -> Grid | None:
    """The fast way for columns that held only numbers in the last batch, or None if they do so no longer."""
    if not plain or len(marks) > 1 or not lines[0].strip():
        return None
    commas = marks == {","}
    if marks != {"."} and (commas or layout.separator != ","):
        text = "\n".join(lines)
        if "." in text or (commas and layout.separator == ","):
            return None
        if commas:
            lines = text.replace(",", ".").split("\n")
    floats = set(plain)
    fields = [(str(place), float if place in floats else object) for place in range(layout.width)]
    delimiter = None if layout.separator == " " else layout.separator
    try:
        loaded = np.loadtxt(lines, fields, comments=None, delimiter=delimiter, quotechar='"', ndmin=1)
    except ValueError:
        return None
    if len(loaded) != len(lines):
        return None
    grid = empty_grid(len(lines), layout.width)
    for place in range(layout.width):
        column = loaded[str(place)]
        if place in floats:
            grid.values[:, place] = column
            grid.kinds[:, place] = np.where(np.isfinite(column), Kind.NUMBER.value, Kind.MISSING.value)
        else:
            cells = [cell.replace(".", ",") for cell in column] if commas else column.tolist()
            grid.put((slice(None), place), read_cells(cells, units))
    return grid
