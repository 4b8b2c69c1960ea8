"""A text or a sheet as cells, with the way back from a cell to its line."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from core.reading.block import Block, Rows, find_block, numeric, runs_sideways, used_width
from core.reading.cells import (
    Grid,
    Indices,
    Mask,
    empty_grid,
    numbers,
    read_rows,
    rows_with,
)
from core.words import Refusal, say

_SIDEWAYS_LINES = 10
_LABEL_AND_VALUE = re.compile(r"[^\W\d] ?[:：=][\s\[(-]*\d")  # as "x: 1, 2, 3" is cut at its commas


@dataclass(frozen=True)
class Page:
    name: str
    head: Rows
    block: Block  # as found in the head
    body: Grid  # every line from block.start on
    row: Callable[[int], Sequence[str]]  # fetches a line past the head, from 0
    turned_from: Sequence[int] = ()  # the line that each column came from, if the page was turned

    def cells(self, line: int) -> Sequence[str]:
        return self.head[line] if line < len(self.head) else self.row(line)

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


def turned(page: Page) -> Page | None:
    """The page with rows for columns, if its table has no names on top and runs sideways."""
    block, body = page.block, page.body
    if len(body.kinds) > _SIDEWAYS_LINES or (block.header is not None and header_numbers(page) < 3):
        return None
    filled = rows_with(body.kinds)
    lines = ([] if block.header is None else [block.header + 1]) + page.lines(filled).tolist()
    rows = [page.cells(line - 1) for line in lines]
    top = [] if block.header is None else rows[:1]
    grid = empty_grid(len(rows), body.kinds.shape[1])
    grid.put(slice(len(top)), read_rows(top, body.kinds.shape[1]))
    grid.put(slice(len(top), None), body[filled])
    if len(rows) == 2 and numeric(grid.kinds).sum() > 1 and _LABEL_AND_VALUE.search(rows[0][0]):
        raise Refusal(
            say(
                "In {name} the values run along two rows: transpose them into columns, "
                "or give --header-row 0 to read them as they are.",
                name=page.name,
            )
        )
    if not runs_sideways(grid):
        return None
    head = [
        [row[place] if place < len(row) else "" for row in rows] for place in range(used_width(grid.kinds))
    ]
    grid = Grid(grid.kinds.T, grid.units.T, grid.values.T)[: len(head)]
    found = find_block(grid, head, None)
    if found is None:
        return None
    return Page(page.name, head, found, grid[found.start :], head.__getitem__, lines)


def header_numbers(page: Page) -> int:
    header = page.block.header
    return 0 if header is None else int(numbers(read_rows([page.head[header]]).kinds).sum())
