"""The one rule for finding the block of data, and the header above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from core.arrays import Array, Indices, Mask
from core.data.reading.cells import CONTENT, Codes, Grid, Kind, among, kind_of, numbers, rows_with, words
from core.data.reading.options import Progress
from core.data.reading.units import has_unit

type Rows = Sequence[Sequence[str]]
_NEARBY = 5  # rows on each side of a gap that are compared
_HEADER_LINES = 3
_ABOUT_THE_FILE = re.compile(
    "author|title|name|source|student|operator|project|experiment|notes?|作者|标题|姓名|来源|班级|备注",
    re.IGNORECASE,
)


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


def numeric(kinds: Codes) -> Mask:
    """The columns in which words do not outnumber numbers."""
    count = numbers(kinds).sum(axis=0)
    return np.asarray((count > 0) & (count >= words(kinds).sum(axis=0)))


def lacking_rows(kinds: Codes, columns: Mask) -> int:
    """How many rows at the start are like "Ann,NA,NA"."""
    cells = kinds[:, columns]
    lacking = rows_with(cells) & ~rows_with(among(cells, CONTENT))
    return len(lacking) if lacking.all() else int(lacking.argmin())


def runs(kinds: Codes, progress: Progress = lambda _: None) -> Iterator[tuple[int, int]]:
    """Stretches of lines with numbers. A gap ends one only where another table seems to follow.

    That takes two of three signs: a blank line, a line of names, and a change in the columns.
    """
    has_number, has_word = numbers(kinds), words(kinds)
    data = np.flatnonzero(rows_with(has_number))
    if not len(data):
        return
    gaps = np.flatnonzero(np.diff(data) > 1)
    above, below = data[gaps], data[gaps + 1]
    blank = _between(~rows_with(kinds), above, below)
    worded = _between(rows_with(has_word), above, below)
    changed = rows_with((has_word[above] & has_number[below]) | (has_number[above] & has_word[below]))
    first = 0
    for gap in np.flatnonzero(worded | (blank & changed)):
        progress(0)
        wanted = has_number[below[gap]]
        named = 2 * (has_word[above[gap] + 1 : below[gap]].any(axis=0) & wanted).sum() > wanted.sum()
        if not (named or blank[gap]):
            continue
        cut = gaps[gap] + 1
        before, after = kinds[data[max(first, cut - _NEARBY) : cut]], kinds[data[cut : cut + _NEARBY]]
        if (
            (named and blank[gap])
            or _clash(before, after)
            or (named and used_width(before) != used_width(after))
        ):
            yield int(data[first]), int(above[gap]) + 1
            first = int(cut)
    yield int(data[first]), int(data[-1]) + 1


def _between(flags: Mask, above: Indices, below: Indices) -> Mask:
    flagged = np.flatnonzero(flags)
    return np.asarray(np.searchsorted(flagged, below) > np.searchsorted(flagged, above, side="right"))


def _clash(before: Codes, after: Codes) -> bool:
    """Whether some column is mostly numbers on one side and mostly words on the other."""
    leads = [numbers(kinds).sum(axis=0) - words(kinds).sum(axis=0) for kinds in (before, after)]
    return bool((leads[0] * leads[1] < 0).any())


def used_width(cells: Codes | Mask) -> int:
    """The number of columns, up to the last that holds anything."""
    return int(np.flatnonzero(cells.any(axis=0)).max(initial=-1)) + 1


def find_block(grid: Grid, rows: Rows, header_row: int | None) -> Block | None:
    """The first run under the given header, or else the run with the most numbers."""
    kinds = grid.kinds
    top = header_row or 0
    found = [(start + top, stop + top) for start, stop in runs(kinds[top:])]
    if not found:
        return None
    start, stop = found[0] if top else max(found, key=lambda run: size(kinds[slice(*run)]))
    columns = numeric(kinds[start:stop])
    header = units = None
    if top:
        header = top - 1
        units = next((line for line in range(top, start) if (words(kinds[line]) & columns).any()), None)
    elif header_row == 0:
        start, _ = _first_data(grid[:stop], rows, start, columns, seek_header=False)
    else:
        header, units = _header(kinds, rows, start, stop, columns)
        if header is None or _is_remark(rows[header]):
            first, numbered = _first_data(grid[:stop], rows, start, columns, seek_header=True)
            if first > start:
                start = first
                header, units = _header(kinds, rows, start, stop, columns, numbered)
    if header is not None and units is None and set(map(str.strip, rows[header + 1])) - {""} == {"-"}:
        units = header + 1  # a dash for each column that has no unit
    top = max(line for line in (-1, header, units) if line is not None) + 1
    return Block(start - lacking_rows(kinds[top:start][::-1], columns), stop, header, units)


def size(kinds: Codes) -> tuple[bool, int, int]:
    """Two columns of numbers outrank any list of settings. Data repeats, so a first row only breaks ties."""
    columns = numeric(kinds)
    counts = numbers(kinds[:, columns]).sum(axis=1)
    return bool(len(kinds) > 1 and columns.sum() > 1), int(counts[1:].sum()), int(counts[0])


def runs_sideways(grid: Grid) -> bool:
    """Textbooks print "x 1 2 3" above "y 3 5 7": a few lines, each a series."""
    lines, count = len(grid.kinds), numeric(grid.kinds).sum()
    first = grid.kinds.any(axis=0).argmax()
    if not words(grid.kinds[:, first]).all():
        return bool(lines <= 2 and count > 3)
    top = grid.values[0, numbers(grid.kinds[0])]
    rising = (top[1:] > top[:-1]).all()  # as a counter, years and most x do
    return bool(count > max(2, lines) and (lines <= 2 or rising or _are_years(top) or count >= 2 * lines))


def _first_data(grid: Grid, rows: Rows, start: int, columns: Mask, seek_header: bool) -> tuple[int, bool]:
    """Passes over lines that have numbers and yet are no data, and says whether the last is a header."""
    data = (np.flatnonzero(rows_with(numbers(grid.kinds[start:]))) + start).tolist()
    numbered = False
    for line, below in pairwise(data):
        kinds = grid.kinds[line]
        title = words(kinds).any() and not numbers(kinds)[columns].all() and not grid.kinds[line + 1].any()
        if title or (_is_remark(rows[line]) and not _is_remark(rows[data[-1]])):
            numbered = False
        elif seek_header and _names_columns(grid[line : line + 1], grid[below:], columns):
            numbered = True
        else:
            return line, numbered
    return data[-1], numbered


def _is_remark(row: Sequence[str]) -> bool:
    first = row[0].strip()
    return (first.startswith("#") or first.endswith((":", "："))) and kind_of(first) != Kind.MISSING


def _names_columns(line: Grid, rest: Grid, columns: Mask) -> bool:
    """Such as "x,2020", "Country,2019,2020", or the ",0,1" of pandas."""
    kinds = line.kinds[0]
    if ((words(kinds) | (has_unit(line.units[0]) & ~has_unit(rest.units).any(axis=0))) & columns).any():
        return True
    names, values = line.values[0, numbers(kinds)], rest.values[numbers(rest.kinds)]
    if len(names) < 2:
        return False
    if kinds[0] == Kind.EMPTY and columns[0] and np.array_equal(names, np.arange(len(names))):
        return True
    return bool(_are_years(names) and ((values >= 1800) & (values <= 2200)).mean() < 0.25)


def _are_years(values: Array) -> bool:
    """In order, oldest or newest first."""
    if not ((values >= 1900) & (values <= 2100)).all() or (values % 1).any():
        return False
    steps = np.diff(values)
    return bool(((steps > 0).all() or (steps < 0).all()) and (np.abs(steps) <= 10).all())


def _header(
    kinds: Codes, rows: Rows, start: int, stop: int, columns: Mask, numbered: bool = False
) -> tuple[int | None, int | None]:
    """Of the lines just above the data, the one that names most columns, and any units under it."""
    used = kinds[start:stop].any(axis=0)
    telling = columns.copy()
    telling[0] &= columns.sum() == 1  # a lone word in the first column is a title
    stack: list[int] = []
    apart = False
    for line in range(start - 1, -1, -1):
        has_number = numbers(kinds[line]).any()
        if len(stack) == _HEADER_LINES or (has_number and (stack or not numbered)):
            break
        # A line that stands apart from the data is a title, unless it spans the data.
        reaches = bool(stack) or not apart or not columns[len(rows[line]) :].any()
        apart |= not kinds[line].any()
        if reaches and (among(kinds[line], CONTENT) & telling).any():
            stack.append(line)
        elif (kinds[line].any() and (stack or apart)) or (stack and not "".join(rows[line]).strip()):
            break
    if not stack:
        return None, None

    def fit(line: int) -> tuple[int, bool, int]:
        filled = kinds[line] > 0
        # "Author,Bob" does not name a column of numbers.
        remark = _is_remark(rows[line]) or (columns[0] and _ABOUT_THE_FILE.fullmatch(rows[line][0].strip()))
        return int((filled & columns).sum()) - int((filled & ~used).any()), not remark, -line

    header = max(stack, key=fit)
    return header, next((line for line in reversed(stack) if line > header), None)
