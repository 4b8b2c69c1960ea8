"""Which separator a text has, and how wide its table is, judged from the first lines."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from core.data.reading.block import Block, find_block, numeric, used_width
from core.data.reading.cells import (
    Codes,
    Grid,
    Kind,
    kind_of,
    numbers,
    read_rows,
    rows_with,
    shapes_of,
    words,
)
from core.data.reading.limits import MAX_COLUMNS, check_shape
from core.data.reading.options import Ambiguity, Progress, ReadOptions
from core.data.reading.splitting import Spans, aligned_spans, fit, fit_names, phrases, split
from core.text.messages import say

_SEVERAL_NUMBERS = re.compile(r"[-+]?\d\S*\s\D*\d")
_SEPARATORS = "\t;；|,，、 "  # where two do equally well, the earlier is the less likely to be part of a cell


@dataclass(frozen=True)
class Layout:
    """The first lines, as one separator cuts them."""

    separator: str
    rows: list[list[str]]
    grid: Grid
    block: Block
    width: int = 0
    spans: Spans = ()

    @property
    def kinds(self) -> Codes:
        return self.grid.kinds[self.block.lines]

    @property
    def names(self) -> list[str]:
        return [] if self.block.header is None else self.rows[self.block.header]

    @cached_property
    def data_lines(self) -> list[int]:
        return [int(line) + self.block.start for line in np.flatnonzero(rows_with(numbers(self.kinds)))]

    @cached_property
    def lengths(self) -> Counter[int]:
        return Counter(len(self.rows[line]) for line in self.data_lines)

    @cached_property
    def numbers_end(self) -> int:
        return used_width((numbers(self.kinds) & numeric(self.kinds))[:, : self.width])

    def split(self, lines: Sequence[str]) -> list[list[str]]:
        rows = split(lines, self.separator)
        if self.separator != " ":
            return rows
        return [fit(row, line, self.width, self.spans) for row, line in zip(rows, lines, strict=True)]


def find_layout(lines: Sequence[str], options: ReadOptions, progress: Progress) -> Layout | None:
    """The right separator is the one that leaves the most digits inside numbers."""
    layouts: list[Layout] = []
    for separator in options.separator or _candidates("\n".join(lines), options.decimal):
        if separator == " " and any(map(_is_regular, layouts)):
            continue  # the spaces lie inside labels, such as "Plot 12"
        rows = [row[: MAX_COLUMNS + 1] for row in split(lines, separator)]
        check_shape(len(rows), min(MAX_COLUMNS, max(map(len, rows))))
        if separator == " ":
            # Until the columns are known, "New York 8 300" must look like "Paris 2 40".
            kinds = read_rows(rows).kinds
            for line in np.flatnonzero(rows_with(numbers(kinds)) & (words(kinds).sum(axis=1) > 1)).tolist():
                rows[line] = phrases(lines[line])[: MAX_COLUMNS + 1]
        if layout := _layout(separator, rows, options):
            layouts.append(layout)
        progress(0)
    if not layouts:
        return None
    layout = max(layouts, key=_merit)
    _doubt_wrapping(layout, options)
    if layout.separator == " ":
        layout = _align(layout, lines, options)
    if layout.separator == "," and options.separator is None and options.decimal is None:
        _doubt_commas(layout, lines, options)
    return _shift_header(layout, options)


def _candidates(text: str, decimal: str | None) -> list[str]:
    text = text.replace("\t\t", "\t ")  # runs of tabs may be there only to align
    if decimal == "," and not re.search('",|,"', text):
        text = text.replace(",", "")
    return [mark for mark in _SEPARATORS if mark in text] + ([] if "\t" in text else ["\t"])


def _layout(separator: str, rows: list[list[str]], options: ReadOptions) -> Layout | None:
    grid = read_rows(rows)
    block = find_block(grid, rows, options.header_row)
    if block is None:
        return None
    layout = Layout(separator, rows, grid, block)
    usual, named = _usual_length(layout), len(layout.names)
    # Under a full header, longer rows are misfits even when they are the majority.
    return replace(layout, width=named if named > usual or (named > 1 and named in layout.lengths) else usual)


def _usual_length(layout: Layout) -> int:
    return max(layout.lengths, key=lambda length: (layout.lengths[length], length))


def _is_regular(layout: Layout) -> bool:
    """Whether all rows are alike, and no cell may be the halves of two numbers, as in "1,5 200,5"."""
    cells = (cell for line in layout.data_lines for cell in layout.rows[line])
    spaced = (cell for cell in cells if " " in cell and _SEVERAL_NUMBERS.match(cell.strip()))
    named_by_tabs = layout.separator == "\t" and len(layout.names) > 1 and len(layout.names) in layout.lengths
    return bool(
        len(layout.lengths) == 1
        and (numeric(layout.kinds).sum() > 1 or named_by_tabs)
        and not any(layout.separator == "," or kind_of(cell) == Kind.WORD for cell in spaced)
    )


def _merit(layout: Layout) -> tuple[int, bool, int]:
    """Ties: "1,5" is two cells rather than one, "5 kg" is one, and "1,5 200,5" is two rather than three."""
    kinds = layout.kinds[:, : layout.width]
    columns = numeric(kinds)
    rows = layout.rows[layout.block.lines]
    cells = [rows[line][place] for line, place in np.argwhere(numbers(kinds) & columns).tolist()]
    cells += [name for name in layout.names if kind_of(name) is Kind.NUMBER]  # years
    splits = (columns.sum() if layout.separator == " " else len(columns)) > 1
    return "".join(shapes_of(cells)[1]).count("9"), bool(splits), -int(columns.sum())


def _doubt_wrapping(layout: Layout, options: ReadOptions) -> None:
    """Long and short lines of bare numbers, strictly in turn, are records that were too long for one line."""
    if len(layout.lengths) != 2 or options.header_row is not None or words(layout.kinds).any():
        return
    lengths = [len(layout.rows[line]) for line in layout.data_lines]
    in_turn = lengths[2:] == lengths[:-2] and lengths[0] > lengths[1]
    if len(lengths) > 5 and in_turn and len(layout.names) != lengths[0]:
        raise Ambiguity(
            say(
                "From line {line} on, each record seems to be wrapped over two lines. Put each on one line, "
                "or give --header-row 0 to read the lines as they are.",
                line=layout.data_lines[0] + 1,
            ),
            ((say("Read the lines as they are"), replace(options, header_row=0)),),
        )


def _doubt_commas(layout: Layout, lines: Sequence[str], options: ReadOptions) -> None:
    """One column of numbers such as 2,5 or 1,200 looks like two."""
    data = [lines[line] for line in layout.data_lines]
    if len(layout.names) > 1 or not any("," in line for line in data):
        return
    if not numbers(read_rows([[line] for line in data]).kinds).all():
        return
    titled = layout.block.start > 0 and bool(lines[layout.block.start - 1].strip())
    if titled or any("," not in line or re.search(",0[0-9]", line) for line in data):
        line = next(line for line in layout.data_lines if "," in lines[line])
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
    header, names, kinds = layout.block.header, layout.names, layout.kinds
    if header is None or len(names) >= used_width(kinds[:, : layout.width]):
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
    """Finds the columns of text that is laid out with spaces, and cuts the lines again by them."""
    block, width = layout.block, _usual_length(layout)
    check_shape(1, width)
    rows = [row[: MAX_COLUMNS + 1] for row in split(lines, " ")]
    # A footer must not shape the columns. It has words in place of numbers, or stands apart and lacks some.
    kinds = layout.grid.kinds
    columns = numeric(layout.kinds)
    apart = np.append(False, ~rows_with(kinds[:-1])) & rows_with(words(kinds))
    stray = rows_with(words(kinds) & columns) | (apart & rows_with(~numbers(kinds) & columns))
    data = [line for line in layout.data_lines if not stray[line]] or layout.data_lines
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
