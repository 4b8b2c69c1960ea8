"""The one rule for finding the block of data, and the header above it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from core.reading.cells import Codes, Grid, Kind, Mask, numbers, words

_NEARBY = 5  # rows on each side of a gap that are compared
Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Block:
    """Lines, from 0."""

    start: int
    stop: int
    header: int | None
    units: int | None  # a second header line

    @property
    def lines(self) -> slice:
        return slice(self.start, self.stop)


def any_in_row(mask: Mask) -> Mask:
    """mask.any(axis=1), which is ten times slower on a long narrow table."""
    return np.asarray(np.ascontiguousarray(mask.T).any(axis=0))


def numeric(kinds: Codes) -> Mask:
    """The columns in which words do not outnumber numbers."""
    count = numbers(kinds).sum(axis=0)
    return np.asarray((count > 0) & (count >= words(kinds).sum(axis=0)))


def runs(kinds: Codes) -> Iterator[tuple[int, int]]:
    """Stretches of lines with numbers. A gap ends one only where another table seems to follow."""
    has_number, has_word = numbers(kinds), words(kinds)
    data = np.flatnonzero(any_in_row(has_number))
    if not len(data):
        return
    gaps = np.flatnonzero(np.diff(data) > 1)
    above, below = data[gaps], data[gaps + 1]
    blanks = _between(~any_in_row(kinds > 0), above, below)
    worded = _between(any_in_row(has_word & any_in_column(has_number)), above, below)
    changed = any_in_row(has_word[above] != has_word[below])
    first = 0
    for gap in np.flatnonzero(worded | (blanks & changed)):
        cut = gaps[gap] + 1
        before, after = kinds[data[max(first, cut - _NEARBY) : cut]], kinds[data[cut : cut + _NEARBY]]
        wanted = has_number[below[gap]]
        heading = 2 * (has_word[above[gap] + 1 : below[gap]].any(axis=0) & wanted).sum() > wanted.sum()
        if (heading and (blanks[gap] or cut == 1)) or ((heading or blanks[gap]) and _unlike(before, after)):
            yield int(data[first]), int(above[gap]) + 1
            first = cut
    yield int(data[first]), int(data[-1]) + 1


def any_in_column(mask: Mask) -> Mask:
    return np.asarray(np.ascontiguousarray(mask.T).any(axis=1))


def _between(flags: Mask, above: np.ndarray, below: np.ndarray) -> Mask:
    flagged = np.flatnonzero(flags)
    return np.asarray(np.searchsorted(flagged, below) > np.searchsorted(flagged, above, side="right"))


def _unlike(before: Codes, after: Codes) -> bool:
    filled_before, filled_after = before.any(axis=0), after.any(axis=0)
    return bool(
        (filled_before & filled_after & (numeric(before) != numeric(after))).any()
        or np.flatnonzero(filled_before)[-1] != np.flatnonzero(filled_after)[-1]
    )


def find_block(grid: Grid, rows: Rows, header_row: int | None) -> Block | None:
    """The first run under the given header, or else the run with the most numbers."""
    kinds = grid.kinds
    if header_row:
        run = next(runs(kinds[header_row:]), None)
        if run is None:
            return None
        start, stop = run[0] + header_row, run[1] + header_row
        columns = numeric(kinds[start:stop])
        under = [line for line in range(header_row, start) if (words(kinds[line]) & columns).any()]
        return _widen(kinds, Block(start, stop, header_row - 1, under[0] if under else None))
    run = max(runs(kinds), key=lambda run: _size(kinds[slice(*run)]), default=None)
    if run is None:
        return None
    start, stop = run
    if header_row == 0:
        return _widen(kinds, Block(start, stop, None, None))
    columns = numeric(kinds[start:stop])
    header = _header(kinds, rows, start, stop, columns)
    while header[0] is None and start + 1 < stop and _names_columns(grid[start:stop], columns):
        start += 1 + int(any_in_row(numbers(kinds[start + 1 : stop])).argmax())
        if not _names_columns(grid[start:stop], columns):
            header = _header(kinds, rows, start, stop, columns, numbers_allowed=True)
    return _widen(kinds, Block(start, stop, *header))


def _size(kinds: Codes) -> tuple[bool, int]:
    """Two columns of numbers outrank any list of settings."""
    columns = numeric(kinds)
    return len(kinds) > 1 and columns.sum() > 1, int(numbers(kinds[:, columns]).sum())


def _names_columns(grid: Grid, columns: Mask) -> bool:
    """Whether the first line is a header despite its numbers: "x,2020", years, or ",0,1" from pandas."""
    kinds, first, rest = grid.kinds[0], grid.values[0, numbers(grid.kinds[0])], grid.values[1:, columns]
    if not len(rest):
        return False
    if ((words(kinds) | (grid.units[0] != grid.units[1])) & columns).any():
        return True
    if len(first) < 2 or (np.diff(first) < 1).any() or (first % 1).any():
        return False
    if kinds[0] == Kind.EMPTY and columns[0] and first[0] == 0 and first[-1] == len(first) - 1:
        return True
    return bool(first[0] >= 1900 and first[-1] <= 2100 and not ((rest >= 1800) & (rest <= 2200)).any())


def _header(
    kinds: Codes, rows: Rows, start: int, stop: int, columns: Mask, numbers_allowed: bool = False
) -> tuple[int | None, int | None]:
    """Of the three lines above the data, the one that names most columns, and any units under it."""
    used = kinds[start:stop].any(axis=0)
    telling = columns.copy()
    telling[0] &= columns.sum() == 1  # a lone word in the first column is a title
    stack: list[int] = []
    for line in range(start - 1, -1, -1):
        if not words(kinds[line]).any() and not (numbers_allowed and numbers(kinds[line]).any()):
            if stack and not any(map(str.strip, rows[line])) and len(stack) > 0:
                break
            continue
        names = (kinds[line] > Kind.MISFIT) & telling
        if (
            not names.any()
            and not stack
            and used.sum() > 1
            and not columns[0]
            and words(kinds[line])[1:].sum() == 0
        ):
            continue
        if not names.any() or len(stack) == 3 or (stack and numbers(kinds[line]).any()):
            break
        stack.append(line)
    if not stack:
        return None, None

    def fit(line: int) -> tuple[int, bool, int]:
        filled = kinds[line] > 0
        remark = rows[line][0].lstrip().startswith("#") or rows[line][0].rstrip().endswith((":", "："))
        return int((filled & used).sum()) - int((filled & ~used).any()), not remark, -line

    header = max(stack, key=fit)
    under = stack.index(header) - 1
    return header, stack[under] if under >= 0 else None


def _widen(kinds: Codes, block: Block) -> Block:
    """Rows of missing values just above the first number belong to the data."""
    start = block.start
    columns = numeric(kinds[block.lines])
    top = max(line for line in (-1, block.header, block.units) if line is not None) + 1
    start -= lacks_values(kinds[top:start][::-1], columns)
    return Block(start, block.stop, block.header, block.units)


def lacks_values(kinds: Codes, columns: Mask) -> int:
    """How many rows at the start are like "Ann,NA,NA"."""
    cells = kinds[:, columns]
    lacking = any_in_row(cells > 0) & ~any_in_row(cells > Kind.MISFIT.value)
    return len(lacking) if lacking.all() else int(lacking.argmin())
