"""A text file, read in short batches so that memory stays low and the user can cancel."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TextIO

import numpy as np

from core.reading.assembly import Page, assemble, no_numbers
from core.reading.cells import MARKS, Grid, Kind, empty_grid, kind_of, numbers, read_cells, read_rows
from core.reading.layout import Layout, find_layout
from core.reading.limits import HEAD_LINES, MAX_LINE, check_shape
from core.reading.options import Progress, Reading, ReadOptions, Tick
from core.reading.splitting import PHRASE, QUOTED_LINES, fit, split
from core.words import Refusal, say

_BATCH = 1 << 16  # characters
_HEAD_SIZE = 400_000
_DOCUMENT = re.compile(r"""\s*(?:<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf|[\[\s]*\{\s*")""", re.IGNORECASE)


def read_lines(
    stream: TextIO, line_count: int, name: str, options: ReadOptions, progress: Progress
) -> Reading:
    """`line_count` need only be close."""
    head = _head(stream, options)
    if not any(map(str.strip, head)):
        raise Refusal(say("{name} is empty.", name=name))
    if _DOCUMENT.match("".join(head[:5])[:200]):
        raise Refusal(say("{name} is HTML, XML, JSON or a document, not a table: save it as CSV.", name=name))
    layout = find_layout(head, options, lambda: progress(0.0))
    if layout is None:
        raise no_numbers(name, options)
    start = layout.block.start
    check_shape(line_count - start - HEAD_LINES, layout.width)

    units: dict[str, int] = {}
    body = _body(stream, line_count - start, layout, options, units, progress)

    def cell(line: int, place: int) -> str:
        lines = next(_batches(stream, line, lambda: progress(0.0)))[:QUOTED_LINES]
        return "".join(_rows(lines, layout)[0][place : place + 1])

    page = Page(name, layout.rows, layout.block, body, units, cell)
    return assemble(page, replace(options, separator=layout.separator), progress)


def _body(
    stream: TextIO,
    expected: int,
    layout: Layout,
    options: ReadOptions,
    units: dict[str, int],
    progress: Progress,
) -> Grid:
    body, done = empty_grid(max(expected, 1), layout.width), 0
    marks = set(options.decimal or "")
    plain: set[int] = set()
    for lines in _batches(stream, layout.block.start):
        if done + len(lines) > len(body.kinds):  # mixed line ends were undercounted
            check_shape(done + len(lines) - HEAD_LINES, layout.width)
            body, shorter = empty_grid(2 * done + len(lines), layout.width), body[:done]
            body.put(slice(done), shorter)
        grid = _read_plain(lines, layout, plain, marks, units) or _read_any(lines, layout, units)
        body.put(slice(done, done + len(lines)), grid)
        done += len(lines)
        marks |= {mark for mark, kind in MARKS.items() if (grid.kinds == kind).any()}
        odd = (grid.kinds < Kind.NUMBER.value) | (grid.kinds >= Kind.DATE.value) | (grid.units > 0)
        plain = set(np.flatnonzero(~np.ascontiguousarray(odd.T).any(axis=1)).tolist())
        progress(0.9 * done / max(expected, done))
    return body[:done]


def _head(stream: TextIO, options: ReadOptions) -> list[str]:
    head: list[str] = []
    skipped, size = options.header_row or 0, 0
    for lines in _batches(stream, 0):
        head += lines
        size += sum(map(len, lines)) if len(head) > skipped else 0
        if len(head) >= skipped + HEAD_LINES or (size > _HEAD_SIZE and len(head) > skipped + 10):
            break
    return head[: skipped + HEAD_LINES]


def _batches(stream: TextIO, start: int, tick: Tick = lambda: None) -> Iterator[list[str]]:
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
    if layout.separator != " ":
        return rows
    return [fit(row, line, layout.width, layout.spans) for row, line in zip(rows, lines, strict=True)]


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
    lines: list[str], layout: Layout, plain: set[int], marks: set[str], units: dict[str, int]
) -> Grid | None:
    """The fast way for columns that held only numbers in the last batch, or None if they do so no longer."""
    if not plain or len(marks) > 1 or not lines[0].strip():
        return None
    if layout.spans and len(plain) < layout.width and PHRASE.search("\n".join(lines)):
        return None
    commas = marks == {","}
    if marks != {"."} and (commas or layout.separator != ","):
        text = "\n".join(lines)
        if "." in text or (commas and layout.separator == ","):
            return None
        if commas:
            lines = text.replace(",", ".").split("\n")
    fields = [(str(place), float if place in plain else object) for place in range(layout.width)]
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
        if place in plain:
            grid.values[:, place] = column
            grid.kinds[:, place] = np.where(np.isfinite(column), Kind.NUMBER.value, Kind.MISSING.value)
        else:
            cells = [cell.replace(".", ",") for cell in column] if commas else column.tolist()
            if '"' in "".join(cells):  # a quote after a space, which the csv module reads differently
                return None
            grid.put((slice(None), place), read_cells(cells, units))
    return grid
