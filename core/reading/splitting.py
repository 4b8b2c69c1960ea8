"""Lines into cells, and which separator does it."""

from __future__ import annotations

import csv
import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from core.reading.block import Block, find_block, numeric
from core.reading.cells import Grid, Kind, kind_of, numbers, read_rows, shapes_of
from core.reading.limits import MAX_COLUMNS
from core.reading.options import Ambiguity, ReadOptions
from core.words import say

SEPARATORS = "\t;|,， "  # where two do equally well, the earlier is the less likely to be part of a cell
QUOTED_LINES = 100  # the most lines in one quoted cell
_TOKEN = re.compile(r'"([^"]*)"(?!\S)|\S+')


@dataclass(frozen=True)
class Layout:
    separator: str
    rows: list[list[str]]
    grid: Grid
    block: Block
    width: int = 0
    spans: tuple[tuple[int, int], ...] = ()  # where the columns of aligned text lie


def split(lines: Sequence[str], separator: str) -> list[list[str]]:
    """One row for each line: a row that spans several lines is followed by empty ones."""
    if not any('"' in line for line in lines):
        return [line.split(None if separator == " " else separator) for line in lines]
    if separator == " ":
        return [[_text(token) for token in _TOKEN.finditer(line)] for line in lines]
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
        if len(rows) == len(lines):
            return rows
    except csv.Error:
        pass
    rows = []
    while len(rows) < len(lines):
        rows += _record(lines[len(rows) : len(rows) + QUOTED_LINES], separator)
    return rows


def _record(lines: Sequence[str], separator: str) -> list[list[str]]:
    """A stray quote, such as a ditto mark, must not swallow the rows below it."""
    for strict, offered in ((True, lines), (False, lines[:1])):
        reader = csv.reader(
            (line + "\n" for line in offered), delimiter=separator, skipinitialspace=True, strict=strict
        )
        try:
            row = next(reader)
        except csv.Error:
            continue
        whole_rows = all(line.count(separator) == len(row) - 1 for line in islice(lines, reader.line_num))
        if not (row and row[-1].endswith("\n") and not strict) and not (reader.line_num > 1 and whole_rows):
            return [row] + [[] for _ in range(reader.line_num - 1)]
    return [lines[0].split(separator)]


def _text(token: re.Match[str]) -> str:
    return token[0] if token[1] is None else token[1]


def find_layout(lines: Sequence[str], options: ReadOptions, tick: Callable[[], None]) -> Layout | None:
    """The right separator is the one that leaves the most digits inside numbers."""
    text = "\n".join(lines)
    present = [mark for mark in SEPARATORS if mark in text and (mark, options.decimal) != (",", ",")]
    candidates = [options.separator] if options.separator else list(dict.fromkeys([*present, "\t"]))
    if options.decimal == "," and not options.separator and '",' in text.replace(',"', '",'):
        candidates.append(",")
    layouts = []
    for separator in candidates:
        if layout := _layout(separator, split(lines, separator), options):
            layouts.append(layout)
        tick()
    if not layouts:
        return None
    best = max(layouts, key=_merit)
    layout = _align(best, lines, options) if best.separator == " " else _measure(best)
    if layout.separator == "," and options.separator is None and options.decimal is None:
        _doubt_commas(layout, lines, options)
    return _shift_header(layout, options)


def _layout(separator: str, rows: list[list[str]], options: ReadOptions) -> Layout | None:
    rows = [row[: MAX_COLUMNS + 1] for row in rows]
    grid = read_rows(rows, {})
    block = find_block(grid, rows, options.header_row)
    return Layout(separator, rows, grid, block) if block else None


def _data_lines(layout: Layout) -> list[int]:
    found = np.flatnonzero(numbers(layout.grid.kinds[layout.block.lines]).any(axis=1))
    return [int(line) + layout.block.start for line in found]


def _merit(layout: Layout) -> tuple[int, bool]:
    kinds = layout.grid.kinds[layout.block.lines]
    lines, places = np.nonzero(numbers(kinds) & numeric(kinds))
    rows = layout.rows[layout.block.lines]
    cells = [rows[line][place] for line, place in zip(lines.tolist(), places.tolist(), strict=True)]
    # "5 kg" is one cell, but "1,5" is two unless something says otherwise.
    splits = bool(kinds[:, 1:].any()) and (layout.separator != " " or numeric(kinds).sum() > 1)
    return "".join(shapes_of(cells)[1]).count("9"), splits


def _usual_length(layout: Layout) -> int:
    counts = Counter(len(layout.rows[line]) for line in _data_lines(layout))
    return max(counts, key=lambda length: (counts[length], length))


def _measure(layout: Layout) -> Layout:
    header = layout.block.header
    named = 0 if header is None else len(layout.rows[header])
    width = _usual_length(layout)
    # Under a full header, longer rows are misfits even when they are the majority.
    if named > width or (named > 1 and any(len(layout.rows[line]) == named for line in _data_lines(layout))):
        width = named
    return replace(layout, width=width)


def _doubt_commas(layout: Layout, lines: Sequence[str], options: ReadOptions) -> None:
    """One column of numbers such as 2,5 or 1,200 looks like two."""
    data = [lines[line] for line in _data_lines(layout)]
    header = layout.block.header
    if (header is not None and len(layout.rows[header]) > 1) or not any("," in line for line in data):
        return
    if not numbers(read_rows([[line] for line in data], {}).kinds).all():
        return
    titled = layout.block.start > 0 and bool(lines[layout.block.start - 1].strip())
    if titled or any("," not in line or re.search(",0[0-9]", line) for line in data):
        line = next(line for line in _data_lines(layout) if "," in lines[line])
        raise Ambiguity(
            say(
                "“{value}” on line {line} could be one number or several: say which with "
                "--separator , (several), --decimal , (one, with decimals) or --separator tab --decimal . "
                "(one, with thousands).",
                value=lines[line].strip()[:40],
                line=line + 1,
            ),
            (
                (say("Commas separate columns"), replace(options, separator=",")),
                (say("Decimal comma (1.234,5)"), replace(options, decimal=",")),
                (say("Decimal point (1,234.5)"), replace(options, separator="\t", decimal=".")),
            ),
        )


def _shift_header(layout: Layout, options: ReadOptions) -> Layout:
    """R leaves the column of row names out of its header. Any other short header is suspect."""
    header, kinds = layout.block.header, layout.grid.kinds[layout.block.lines]
    if header is None:
        return layout
    names, used = layout.rows[header], int(np.flatnonzero(kinds.any(axis=0))[-1]) + 1
    if len(names) >= min(used, layout.width):
        return layout
    first = layout.grid.values[layout.block.lines, 0]
    quoted = not numeric(kinds)[0] or (first[0] in (0, 1) and (np.diff(first) == 1).all())
    if len(names) == layout.width - 1 and quoted:
        return replace(layout, rows=[*layout.rows[:header], ["", *names], *layout.rows[header + 1 :]])
    if layout.separator == "," and options.header_row is None and numeric(kinds)[len(names) :].any():
        raise Ambiguity(
            say(
                "Line {line} names {names} columns but the rows have {cells} cells, so a comma may lie "
                "inside a number. If not, give --header-row {line}, or --header-row 0 for no header.",
                line=header + 1,
                names=len(names),
                cells=layout.width,
            ),
            (
                (say("Line {line} is the header", line=header + 1), replace(options, header_row=header + 1)),
                (say("There is no header"), replace(options, header_row=0)),
            ),
        )
    return layout


def _align(layout: Layout, lines: Sequence[str], options: ReadOptions) -> Layout:
    """White space cannot show an empty cell or a name of two words, but a cell's position can."""
    data = _data_lines(layout)
    tokens = [[token.span() for token in _TOKEN.finditer(lines[line])] for line in data]
    spans: list[tuple[int, int]] = []
    for start, stop in sorted({span for row in tokens for span in row}):
        if spans and start <= spans[-1][1]:
            start, stop = spans[-1][0], max(stop, spans.pop()[1])
        spans.append((start, stop))
    counts = numbers(layout.grid.kinds[data]).sum(axis=1)
    ragged = len({len(row) for row in tokens}) > 1
    aligned = len(spans) >= counts.max() and not (
        ragged
        and any(
            sum(kind_of(cell) >= Kind.NUMBER for cell in _by_position(lines[line], spans)) < count
            for line, count in zip(data, counts, strict=True)
        )
    )
    if aligned and (ragged or len(spans) == len(tokens[0])):
        layout = replace(layout, width=len(spans), spans=tuple(spans))
    else:
        joined = Counter(len(_join_words(layout.rows[line])) for line in data) if ragged else Counter()
        width = next(iter(joined)) if len(joined) == 1 else _usual_length(layout)
        layout = replace(layout, width=width)
    top = max(
        0,
        min(layout.block.start - 3, layout.block.header or 0)
        if layout.block.header
        else layout.block.start - 3,
    )
    rows = list(layout.rows)
    for line in range(top, layout.block.start):
        rows[line] = _fit_names(rows[line], lines[line], layout)
    below = slice(layout.block.start, None)
    rows[below] = fit(rows[below], lines[below], layout)
    if rows == layout.rows:
        return layout
    again = _layout(" ", rows, options)
    return replace(again, width=layout.width, spans=layout.spans) if again else layout


def fit(rows: list[list[str]], lines: Sequence[str], layout: Layout) -> list[list[str]]:
    """Rows split at white space, brought to the table's width where that can be done safely."""
    return [
        row
        if len(row) in (0, layout.width)
        else _by_position(line, layout.spans)
        if layout.spans
        else _join_words(row)
        for row, line in zip(rows, lines, strict=True)
    ]


def _fit_names(row: list[str], line: str, layout: Layout) -> list[str]:
    if not row or len(row) == layout.width:
        return row
    unprefixed = re.sub(r"^\s*(?:[#%]+|\S+:)", lambda prefix: " " * len(prefix[0]), line)
    for gap in (r"\s+", r"\s\s+|\t", r"\s+(?![(\[])"):
        if len(names := re.split(gap, unprefixed.strip())) == layout.width:
            return names
    return _by_position(unprefixed, layout.spans) if layout.spans and "  " in line else row


def _by_position(line: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    cells = [""] * len(spans)
    starts = [start for start, _ in spans]
    for token in _TOKEN.finditer(line):
        after = bisect(starts, token.start())
        near = range(max(0, after - 1), min(len(spans), after + 1))
        place = max(near, key=lambda at: min(token.end(), spans[at][1]) - max(token.start(), spans[at][0]))
        cells[place] = f"{cells[place]} {_text(token)}".lstrip()
    return cells


def _join_words(row: Sequence[str]) -> list[str]:
    cells: list[str] = []
    after_word = False
    for cell in row:
        word = Kind.WORD <= kind_of(cell) < Kind.NUMBER
        cells.append(f"{cells.pop()} {cell}" if word and after_word else cell)
        after_word = word
    return cells
