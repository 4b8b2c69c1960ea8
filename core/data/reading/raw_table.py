"""A text or a sheet as cells, with the way back from a cell to its line."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, islice

import numpy as np

from core.arrays import Indices, Mask
from core.data.reading.block import Block, Rows, find_block, numeric, runs_sideways, used_width
from core.data.reading.cells import Grid, empty_grid, numbers, read_rows, rows_with
from core.data.reading.limits import check_shape
from core.data.reading.options import ReadOptions
from core.text.messages import Refusal, say

_SIDEWAYS_LINES = 10
_LABEL_AND_VALUE = re.compile(r"[^\W\d] ?[:：=][\s\[(-]*\d")  # as "x: 1, 2, 3" is cut at its commas


@dataclass(frozen=True)
class RawTable:
    name: str
    head: Rows
    block: Block  # as found in the head
    body: Grid  # every line from block.start on
    rows_from: Callable[[int], Iterator[Sequence[str]]]  # goes back to the file; lines count from 0
    turned_from: Sequence[int] = ()  # the line that each column came from, if the page was turned

    def cells(self, line: int) -> Sequence[str]:
        return self.head[line] if line < len(self.head) else next(self.rows_from(line))

    def rows(self) -> Iterator[Sequence[str]]:
        """The text of the body."""
        return islice(self.rows_from(self.block.start), len(self.body.kinds))

    def lines(self, marked: Mask) -> Indices:
        """The numbers that an editor shows for these lines of the body."""
        return np.flatnonzero(marked) + self.block.start + 1

    def example(self, place: int, marked: Mask) -> dict[str, object]:
        line = self.turned_from[place] if self.turned_from else int(self.lines(marked)[0])
        return {"line": line, "value": " ".join(self.first(place, marked).split())[:40]}

    def first(self, place: int, marked: Mask) -> str:
        """The text of the first marked cell in a column."""
        row = self.cells(self.block.start + int(marked.argmax()))
        return row[place] if place < len(row) else ""


def turned(page: RawTable, options: ReadOptions) -> RawTable | None:
    """The page with rows for columns: on request, or if its table has no names on top and runs sideways."""
    block, body = page.block, page.body
    named = block.header is not None and header_numbers(page) < 3
    could_be = options.header_row is None and len(body.kinds) <= _SIDEWAYS_LINES and not named
    if not (could_be if options.transpose is None else options.transpose):
        return None
    filled = rows_with(body.kinds)
    above = [line for line in (block.header, block.units) if line is not None]
    check_shape(body.kinds.shape[1], len(above) + int(filled.sum()))
    top = [page.head[line] for line in above]
    rows = [*top, *compress(page.rows(), filled)]
    lines = [line + 1 for line in above] + page.lines(filled).tolist()
    grid = empty_grid(len(rows), body.kinds.shape[1])
    grid.put(slice(len(top)), read_rows(top, body.kinds.shape[1]))
    grid.put(slice(len(top), None), body[filled])
    if len(rows) == 2 and numeric(grid.kinds).sum() > 1 and _LABEL_AND_VALUE.search(rows[0][0]):
        raise Refusal(
            say(
                "In {name} the values run along two rows: transpose them into columns, "
                "or give --no-transpose to read them as they are.",
                name=page.name,
            )
        )
    if not (options.transpose or runs_sideways(grid)):
        return None
    head = [
        [row[place] if place < len(row) else "" for row in rows] for place in range(used_width(grid.kinds))
    ]
    grid = Grid(grid.kinds.T, grid.units.T, grid.values.T)[: len(head)]
    found = find_block(grid, head, None)
    if found is None:
        return None
    return RawTable(page.name, head, found, grid[found.start :], lambda line: iter(head[line:]), lines)


def header_numbers(page: RawTable) -> int:
    header = page.block.header
    return 0 if header is None else int(numbers(read_rows([page.head[header]]).kinds).sum())
