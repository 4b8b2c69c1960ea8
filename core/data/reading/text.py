"""A text, read in short batches so that memory stays low and the user can cancel."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import TextIO

import numpy as np

from core.data.reading.arff import with_attribute_names
from core.data.reading.assembly import assemble, no_numbers
from core.data.reading.cells import (
    MARKS,
    NUMBERS,
    UNDATED_NUMBERS,
    Grid,
    Kind,
    among,
    empty_grid,
    gather,
    kind_of,
    numbers,
    read_cells,
    read_rows,
)
from core.data.reading.layout import Layout, find_layout
from core.data.reading.limits import HEAD_LINES, MAX_HEADER_ROW, MAX_LINE, check_line, check_shape
from core.data.reading.options import Progress, Reading, ReadOptions
from core.data.reading.raw_table import RawTable
from core.data.reading.splitting import PHRASE
from core.text.messages import Refusal, say

_BATCH = 1 << 16  # characters
_HEAD_SIZE = 400_000
_DOCUMENT = re.compile(r"""\s*(?:<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf|[\[\s]*\{\s*")""", re.IGNORECASE)


def read_lines(stream: TextIO, name: str, options: ReadOptions, progress: Progress) -> Reading:
    count = _count_lines(stream, progress)
    head = _head(stream, options.header_row or 0, progress)
    if not any(map(str.strip, head)):
        raise Refusal(say("{name} is empty.", name=name))
    if _DOCUMENT.match("".join(head[:5])[:200]):
        raise Refusal(say("{name} is HTML, XML, JSON or a document, not a table: save it as CSV.", name=name))
    if arff := with_attribute_names(head):
        head, header_row = arff
        options = replace(options, header_row=options.header_row or header_row)
    layout = find_layout(head, options, progress)
    if layout is None:
        raise no_numbers(name, options, len(head) if count > len(head) else None)
    start = layout.block.start
    check_shape(count - start, layout.width)
    grids = _grids(_batches(stream, start, progress), layout, set(options.decimal or ""))
    body = gather(grids, count - start, layout.width, progress)

    def rows_from(line: int) -> Iterator[list[str]]:
        return chain.from_iterable(map(layout.split, _batches(stream, line, progress)))

    page = RawTable(name, layout.rows, layout.block, body, rows_from)
    return assemble(page, replace(options, separator=layout.separator, sheet=None), progress)


def _count_lines(stream: TextIO, progress: Progress) -> int:
    """A quick pass, so that a file over a limit is refused before any memory is set aside for it."""
    count = unfinished = 0
    while text := stream.read(_BATCH):
        count += int(np.count_nonzero(np.frombuffer(text.encode(errors="replace"), np.uint8) == ord("\n")))
        check_shape(count - MAX_HEADER_ROW, 1)
        check_line(unfinished + len(text.partition("\n")[0]))
        unfinished = len(text.rpartition("\n")[2]) if "\n" in text else unfinished + len(text)
        progress(0)
    return count + 1 if unfinished else count


def _head(stream: TextIO, header_row: int, progress: Progress) -> list[str]:
    """The lines down to the header, and enough below it to judge by."""
    lines = chain.from_iterable(_batches(stream, 0, progress))
    head, size = list(islice(lines, header_row + 10)), 0
    for line in islice(lines, HEAD_LINES - 10):
        head.append(line)
        if (size := size + len(line)) > _HEAD_SIZE:
            break
    return head


def _batches(stream: TextIO, start: int, progress: Progress) -> Iterator[list[str]]:
    """Whole lines, from line `start` on. A batch does not end inside quotes."""
    stream.seek(0)
    while text := stream.read(_BATCH):
        text += stream.readline(MAX_LINE + 1)
        if '"' in text and text.count('"') % 2:
            for _ in range(HEAD_LINES):
                text += (rest := stream.readline(MAX_LINE + 1))
                if rest.count('"') % 2 or len(text) > MAX_LINE:
                    break
        lines = text.removesuffix("\n").replace("\ufeff", "").split("\n")
        if start < len(lines):
            yield lines[start:]
        start = max(0, start - len(lines))
        progress(0)


def _grids(batches: Iterator[list[str]], layout: Layout, marks: set[str]) -> Iterator[Grid]:
    """Each batch shows which decimal marks the file uses, and which columns hold plain numbers."""
    plain: list[int] = []
    for lines in batches:
        grid = _read_plain(lines, layout, plain, marks) or _read_any(lines, layout)
        yield grid
        marks |= {mark for mark, kind in MARKS.items() if (grid.kinds == kind).any()}
        bare_numbers = among(grid.kinds, UNDATED_NUMBERS) & (grid.units == 0)
        plain = np.flatnonzero(bare_numbers.all(axis=0)).tolist()


def _read_any(lines: list[str], layout: Layout) -> Grid:
    """A cell too many, or between spaces one too few, may have moved numbers into the wrong column."""
    rows, width = layout.split(lines), layout.width
    grid = read_rows(rows, width)
    for line in [line for line, row in enumerate(rows) if row and len(row) != width]:
        past_the_numbers = rows[line][layout.numbers_end :] if len(rows[line]) > width else []
        if layout.separator == " " or any(kind_of(cell) in NUMBERS for cell in past_the_numbers):
            grid.kinds[line, numbers(grid.kinds[line])] = Kind.MISFIT
    return grid


def _read_plain(lines: list[str], layout: Layout, plain: list[int], marks: set[str]) -> Grid | None:
    """The fast way, through numpy, or None where it might not agree with `_read_any`."""
    if not plain or len(marks) > 1 or not lines[0].strip():
        return None
    if layout.spans and len(plain) < layout.width and PHRASE.search("\n".join(lines)):
        return None
    commas = marks == {","}
    points = marks == {"."} or (not marks and layout.separator == ",")
    if not points:
        text = "\n".join(lines)
        if "." in text or layout.separator == ",":
            return None
        lines = text.replace(",", ".").split("\n") if commas else lines
    types = dict.fromkeys(range(layout.width), "O") | dict.fromkeys(plain, "f8")
    fields = [(str(place), code) for place, code in types.items()]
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
        if column.dtype == float:
            grid.values[:, place] = column
            grid.kinds[:, place] = np.where(np.isfinite(column), Kind.NUMBER.value, Kind.MISSING.value)
        else:
            cells = [cell.replace(".", ",") for cell in column] if commas else column.tolist()
            if '"' in "".join(cells):  # a quote after a space, which the csv module reads differently
                return None
            grid.put((slice(None), place), read_cells(cells))
    return grid
