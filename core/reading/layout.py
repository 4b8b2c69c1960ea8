"""Which separator a text has, and how wide its table is, judged from the first lines."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.reading.block import Block, any_in_row, find_block, numeric
from core.reading.cells import Grid, Kind, kind_of, numbers, read_rows, shapes_of, words
from core.reading.limits import MAX_COLUMNS, check_shape
from core.reading.options import Ambiguity, ReadOptions, Tick
from core.reading.splitting import Spans, aligned_spans, fit, fit_names, join_words, split
from core.words import say

_SEVERAL_NUMBERS = re.compile(r"[-+]?\d\S*\s\D*\d")
_SEPARATORS = "\t;|,， "  # where two do equally well, the earlier is the less likely to be part of a cell


@dataclass(frozen=True)
class Layout:
    separator: str
    rows: list[list[str]]
    grid: Grid
    block: Block
    width: int = 0
    spans: Spans = ()


def find_layout(lines: Sequence[str], options: ReadOptions, tick: Tick) -> Layout | None:
    """The right separator is the one that leaves the most digits inside numbers."""
    text = "\n".join(lines).replace("\t\t", "\t ")  # runs of tabs may be there only to align
    present = [mark for mark in _SEPARATORS if mark in text and (mark, options.decimal) != (",", ",")]
    candidates = [options.separator] if options.separator else list(dict.fromkeys([*present, "\t"]))
    if options.decimal == "," and not options.separator and '",' in text.replace(',"', '",'):
        candidates.append(",")
    layouts: list[Layout] = []
    for separator in candidates:
        if separator == " " and any(map(_is_regular, layouts)):
            continue  # the spaces lie inside labels, such as "Plot 12"
        rows = [row[: MAX_COLUMNS + 1] for row in split(lines, separator)]
        check_shape(len(rows), min(MAX_COLUMNS, max(map(len, rows))))
        if layout := _layout(separator, _with_names_joined(rows) if separator == " " else rows, options):
            layouts.append(layout)
        tick()
    if not layouts:
        return None
    best = max(layouts, key=_merit)
    layout = _align(best, lines, options) if best.separator == " " else _measure(best)
    if layout.separator == "," and options.separator is None and options.decimal is None:
        _doubt_commas(layout, lines, options)
    return _shift_header(layout, options)


def _with_names_joined(rows: list[list[str]]) -> list[list[str]]:
    """Until the columns are known, "New York 8 300" must look like "Paris 2 40"."""
    kinds = read_rows(rows, {}).kinds
    mixed = numbers(kinds).any(axis=1) & (words(kinds).sum(axis=1) > 1)
    return [join_words(row) if join else row for row, join in zip(rows, mixed, strict=True)]


def _layout(separator: str, rows: list[list[str]], options: ReadOptions) -> Layout | None:
    grid = read_rows(rows, {})
    block = find_block(grid, rows, options.header_row)
    return Layout(separator, rows, grid, block) if block else None


def _data_lines(layout: Layout) -> list[int]:
    found = np.flatnonzero(numbers(layout.grid.kinds[layout.block.lines]).any(axis=1))
    return [int(line) + layout.block.start for line in found]


def _is_regular(layout: Layout) -> bool:
    """Whether all rows are alike, and no cell may be the halves of two numbers, as in "1,5 200,5"."""
    rows = [layout.rows[line] for line in _data_lines(layout)]
    spaced = (cell for row in rows for cell in row if " " in cell and _SEVERAL_NUMBERS.match(cell.strip()))
    return bool(
        len(set(map(len, rows))) == 1
        and numeric(layout.grid.kinds[layout.block.lines]).sum() > 1
        and not any(layout.separator == "," or kind_of(cell) == Kind.WORD for cell in spaced)
    )


def _merit(layout: Layout) -> tuple[int, bool, int]:
    """Ties: "1,5" is two cells rather than one, "5 kg" is one, and "1,5 200,5" is two rather than three."""
    kinds = layout.grid.kinds[layout.block.lines, : _measure(layout).width]
    columns = numeric(kinds)
    lines, places = np.nonzero(numbers(kinds) & columns)
    rows = layout.rows[layout.block.lines]
    cells = [rows[line][place] for line, place in zip(lines.tolist(), places.tolist(), strict=True)]
    splits = (columns.sum() if layout.separator == " " else len(columns)) > 1
    return "".join(shapes_of(cells)[1]).count("9"), bool(splits), -int(columns.sum())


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
    row_names = not numeric(kinds)[0] or (first[0] in (0, 1) and (first[1:] == first[:-1] + 1).all())
    if len(names) == layout.width - 1 and row_names:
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
    block, width = layout.block, _usual_length(layout)
    check_shape(1, width)
    rows = [row[: MAX_COLUMNS + 1] for row in split(lines, " ")]
    # A footer must not shape the columns. It has words in place of numbers, or stands apart and lacks some.
    kinds = layout.grid.kinds
    columns = numeric(kinds[block.lines])
    stray = any_in_row(words(kinds) & columns)
    stray[1:] |= (
        ~any_in_row(kinds[:-1] > 0) & any_in_row(words(kinds[1:])) & any_in_row(~numbers(kinds[1:]) & columns)
    )
    data = [line for line in _data_lines(layout) if not stray[line]] or _data_lines(layout)
    spans = aligned_spans([lines[line] for line in data])
    if len(lengths := {len(rows[line]) for line in data}) == 1:
        width = lengths.pop()
        spans = spans if len(spans) == width else ()
    elif spans:
        width = len(spans)
    for line in range(max(0, (block.start if block.header is None else block.header) - 2), len(rows)):
        rows[line] = (fit_names if line < block.start else fit)(rows[line], lines[line], width, spans)
    again = _layout(" ", rows, options) if rows != layout.rows else None
    return replace(again or layout, width=width, spans=spans)
