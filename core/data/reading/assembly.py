"""From a grid of cells to a table, with a note for all that is left out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from core.arrays import Indices, Mask
from core.data.reading.block import lacking_rows, numeric, runs
from core.data.reading.cells import (
    BLANKS,
    CONTENT,
    NUMBERS,
    Kind,
    among,
    kind_of,
    numbers,
    read_cells,
    rows_with,
    rule_of,
    words,
)
from core.data.reading.conventions import Conventions
from core.data.reading.limits import MAX_PREAMBLE, check_shape
from core.data.reading.options import PREVIEW_ROWS, Ambiguity, Progress, Reading, ReadOptions
from core.data.reading.raw_table import RawTable, header_numbers, turned
from core.data.reading.sifting import Cells, sift
from core.data.reading.totals import summary_rows
from core.data.reading.units import has_unit
from core.data.table import Column, Table, why_text
from core.text.messages import Message, Refusal, say

_LISTED = 5  # of any one sort of note


def no_numbers(name: str, options: ReadOptions, searched: int | None = None) -> Refusal:
    """`searched` is the number of lines that were looked at, if the file has more."""
    if options.header_row:
        return Refusal(say("{name} has no numbers below line {line}.", name=name, line=options.header_row))
    if searched is not None:
        return Refusal(
            say(
                "{name} has no table of numbers in its first {lines:,} lines, the limit for a preamble. "
                "If one starts later, give its line with --header-row.",
                name=name,
                lines=min(searched, MAX_PREAMBLE),
            )
        )
    return Refusal(say("{name} has no column of numbers.", name=name))


def assemble(page: RawTable, options: ReadOptions, progress: Progress) -> Reading:
    top = page.block.start if page.block.header is None else page.block.header
    if top > MAX_PREAMBLE and not options.header_row:
        raise no_numbers(page.name, options, top)
    kinds = page.body.kinds
    start, stop = next(runs(kinds, progress), (0, 0))
    if not stop:
        raise no_numbers(page.name, options)
    stop += lacking_rows(kinds[stop:], numeric(kinds[start:stop][:1000]))
    notes = list(_around(page, stop))
    page = replace(page, body=page.body[:stop])
    if sideways := turned(page, options):
        if not options.transpose:
            notes.append(
                say(
                    "The values run along rows, so each row is read as a column. "
                    "If that is wrong, give --no-transpose."
                )
            )
        page, options = sideways, replace(options, transpose=True)
    elif page.block.header is None:
        options = replace(options, header_row=0)
    else:
        options = replace(options, header_row=page.block.header + 1)
        if header_numbers(page):
            notes.append(
                say("Line {line} is read as the header, though it has numbers.", line=options.header_row)
            )
    table, options, remarks = _table(page, options, progress)
    head = tuple(tuple(row) for row in page.head[: page.block.start + PREVIEW_ROWS])
    header_line = None if page.block.header is None else page.block.header + 1
    return Reading(table, options, (), head, header_line, page.block.start + 1, (*notes, *remarks))


def _table(
    page: RawTable, options: ReadOptions, progress: Progress
) -> tuple[Table, ReadOptions, list[Message]]:
    kinds = page.body.kinds
    # In a single column a blank line is a missing value, so that rows keep their place beside a y file.
    kept = rows_with(kinds) | (np.count_nonzero(kinds.any(axis=0)) == 1)
    check_shape(np.count_nonzero(kept).item(), kinds.shape[1])
    names = _names(page)
    sifted = [sift(page, place) for place in range(len(names))]
    conventions = Conventions(options, sifted, page.example)
    columns = []
    for cells, name in zip(sifted, names, strict=True):
        progress(0.95)
        marked = cells.usable & has_unit(cells.grid.units)
        unit = rule_of(page.first(cells.place, marked)).unit if marked.any() else ""
        columns.append(Column(_with_unit(name, unit), *conventions.read(cells), why_text=_why_text(cells)))
    if all(np.isnan(column.values).all() for column in columns):
        raise why_text(columns) or no_numbers(page.name, options)
    totals = summary_rows(
        kinds, {c.place: columns[c.place].values for c in sifted if c.kinds and not c.dated}
    )
    kept &= ~totals
    for cells in sifted:
        if doubt := _unusable(page, cells, kept, options) or conventions.doubts.get(cells.place):
            unknown = np.full(len(kept), np.nan)
            columns[cells.place] = replace(columns[cells.place], values=unknown, doubt=doubt)
    unread = (_unread(page, c, columns[c.place], kept) for c in sifted if not columns[c.place].doubt)
    notes = [*conventions.notes.values(), *_within(page, totals), *islice(filter(None, unread), _LISTED)]
    if not kept.all():
        columns = [replace(column, values=column.values[kept]) for column in columns]
    return Table(page.name, tuple(columns)), conventions.filled_in(), notes


def _names(page: RawTable) -> list[str]:
    """One for each column, up to the last that holds anything."""
    kinds = page.body.kinds
    width = kinds.shape[1]

    def cells(line: int | None) -> list[str]:
        row = () if line is None else page.head[line]
        return [" ".join(cell.replace("\0", "").split()) for cell in row[:width]] + [""] * (width - len(row))

    names = list(map(_with_unit, cells(page.block.header), cells(page.block.units), strict=True))
    while names and not names[-1] and not kinds[:, len(names) - 1].any():
        names.pop()
    return names


def _with_unit(name: str, unit: str) -> str:
    if unit[:1] + unit[-1:] in ("()", "[]", "（）"):
        unit = unit[1:-1]
    if not unit.strip("-") or f"({unit})" in name:
        return name
    return f"{name} ({unit})" if name else unit


def _around(page: RawTable, stop: int) -> Iterator[Message]:
    block = page.block
    above = [
        line + 1
        for line, row in enumerate(page.head[: block.start])
        if line not in (block.header, block.units) and any(map(kind_of, row))
    ]
    below = page.lines(rows_with(page.body.kinds[stop:])) + stop
    if above:
        yield say("Lines left out above the data: {lines}.", lines=_span(above))
    if len(below):
        yield say("Lines left out below the data: {lines}.", lines=_span(below))


def _within(page: RawTable, totals: Mask) -> Iterator[Message]:
    if len(lines := page.lines(totals)):
        yield say("Lines left out as totals or summaries: {lines}.", lines=_listed(lines))
    labels = page.body.kinds[:, :2]  # further right, the word belongs to a sum beside the data
    called_total = rows_with(labels == Kind.TOTAL_OR_NAME.value) & ~totals
    if called_total.sum() == 1 and (called_total[0] or called_total[-1]):
        yield say(
            "Line {line} is called Total but is not the sum of the others, so it is read as data.",
            line=int(page.lines(called_total)[0]),
        )
    if len(lines := page.lines(rows_with(page.body.kinds == Kind.MISFIT.value))):
        yield say(
            "Lines read as missing, since their cells do not match the columns: {lines}.",
            lines=_listed(lines),
        )


def _span(lines: Sequence[int] | Indices) -> str:
    return str(lines[0]) if len(lines) == 1 else f"{lines[0]}–{lines[-1]}"


def _listed(lines: Indices) -> str:
    return ", ".join(map(str, lines[:_LISTED])) + (", …" if len(lines) > _LISTED else "")


def _unusable(page: RawTable, cells: Cells, kept: Mask, options: ReadOptions) -> Ambiguity | None:
    """The rows in another unit tend to be the largest or the smallest, so leaving them out biases a fit."""
    odd = kept & numbers(cells.grid.kinds) & ~cells.usable
    if options.skip_unusable or not cells.kinds or not odd.any():
        return None
    # A number that stands alone on its line, such as "(3 rows)", costs no row that could be used.
    counts = numbers(page.body.kinds).sum(axis=1)
    odd &= counts >= min(2, counts.max())
    if not odd.any():
        return None
    return Ambiguity(
        say(
            "“{value}” on line {line} is not in the same unit or currency as “{usual}”. Write the column "
            "in one unit, or give --skip-unusable to leave such rows out ({count} in all).",
            usual=page.example(cells.place, cells.usable)["value"],
            count=int(odd.sum()),
            **page.example(cells.place, odd),
        ),
        ((say("Leave those rows out"), replace(options, skip_unusable=True)),),
    )


def _why_text(cells: Cells) -> Refusal | None:
    if not cells.endings:
        return None
    return Refusal(
        say(
            "Column {column} is read as text, since its numbers do not all end alike ({endings}). "
            "If those are units, write the column in one unit.",
            column=cells.place + 1,
            endings=", ".join(cells.endings),
        )
    )


def _unread(page: RawTable, cells: Cells, column: Column, kept: Mask) -> Message | None:
    """A name with nothing under it, words in a column of numbers, or numbers in a column of words."""
    if column.why_text:
        return column.why_text.message
    if column.name and among(cells.grid.kinds, BLANKS).all():
        return say("Column “{column}” has no values.", column=column.name)
    lost = kept & np.isnan(column.values) & among(cells.grid.kinds, CONTENT if cells.kinds else NUMBERS)
    if not lost.any():
        return None if cells.kinds else _garbled(page, cells)
    where = {"column": cells.place + 1, "count": int(lost.sum()), **page.example(cells.place, lost)}
    if cells.kinds:
        return say(
            "Cells of column {column} read as missing: {count}, such as “{value}” on line {line}.", **where
        )
    return say("Column {column} is read as text, though it has “{value}” on line {line}.", **where)


def _garbled(page: RawTable, cells: Cells) -> Message | None:
    """Text that would be a number but for a strange sign, as € is in the wrong encoding."""
    worded = words(cells.grid.kinds)
    if not worded.any():
        return None
    example = page.example(cells.place, worded)
    text = str(example["value"])
    strange = re.sub("[ -~]", "", text)
    if not strange or strange.isalpha() or not numbers(read_cells([re.sub("[^ -~]", "", text)]).kinds).all():
        return None
    return say(
        "Column {column} is read as text because of the signs in “{value}” on line {line}. "
        "If they look garbled, give --encoding.",
        column=cells.place + 1,
        **example,
    )
