"""What a column holds: numbers in one unit, dates, or text."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Mask
from core.data.reading.cells import DATES, MARKS, Grid, Kind, numbers, rule_of, words
from core.data.reading.raw_table import RawTable
from core.data.reading.units import are_labels, has_unit, in_usual_unit

_NAMED_ENDINGS = 4


@dataclass(frozen=True)
class Cells:
    """A column, and those of its cells that count: all numbers in one unit, or all dates."""

    place: int
    grid: Grid
    usable: Mask
    kinds: frozenset[int]  # of the usable cells
    endings: tuple[str, ...] = ()  # a few of those for which its numbers are taken for labels

    @property
    def dated(self) -> bool:
        return bool(self.kinds & DATES)

    @property
    def marks(self) -> set[str]:
        return {mark for mark, kind in MARKS.items() if kind in self.kinds}

    def where(self, *kinds: int) -> Mask:
        return self.usable & np.isin(self.grid.kinds, kinds)


def sift(page: RawTable, place: int) -> Cells:
    """A column is what most of its cells are."""
    grid = page.body[:, place]
    usable = numbers(grid.kinds)
    if np.count_nonzero(usable) < np.count_nonzero(words(grid.kinds)):
        usable[:] = False
    if _kinds(grid, usable) & DATES:
        dates, yearless = np.isin(grid.kinds, list(DATES)), grid.kinds == Kind.NO_YEAR.value
        usable = max(usable & ~dates, dates & ~yearless, yearless, key=np.count_nonzero)
    if usable.any() and not _kinds(grid, usable) & DATES:
        if grid.units.any() and are_labels(grid.units[usable]) and not (grid.values[usable] % 1).any():
            return Cells(place, grid, np.zeros_like(usable), frozenset(), _endings(page, place, usable))
        usable = _in_one_unit(grid, usable)
        usable |= _accounting_zeros(page, place, usable)
    return Cells(place, grid, usable, _kinds(grid, usable))


def _kinds(grid: Grid, usable: Mask) -> frozenset[int]:
    kinds = grid.kinds * usable
    return frozenset(kind for kind in range(Kind.NUMBER, int(kinds.max()) + 1) if (kinds == kind).any())


def _endings(page: RawTable, place: int, counted: Mask) -> tuple[str, ...]:
    units, found = page.body.units[:, place], list[str]()
    left = counted & has_unit(units)
    while left.any() and len(found) < _NAMED_ENDINGS:
        found.append(rule_of(page.first(place, left)).unit)
        left &= units != units[left.argmax()]
    return (*found, "…") if left.any() else tuple(found)


def _in_one_unit(grid: Grid, counted: Mask) -> Mask:
    if not grid.units.any():
        return counted
    usable = counted.copy()
    telling = counted & ((grid.values != 0) | (grid.units != 0))  # a bare 0 suits any unit
    if telling.any():
        usable[telling] = in_usual_unit(grid.units[telling])
    return usable


def _accounting_zeros(page: RawTable, place: int, usable: Mask) -> Mask:
    """A padded dash is 0 where the numbers have the one space that accounts keep for a closing bracket."""
    grid = page.body[:, place]
    dashes = (grid.kinds == Kind.MISSING.value) & (grid.values == 0)
    if dashes.any() and usable.any():
        # In text that is padded to line up, a dash is as wide as the numbers, and is a missing value.
        amounts = [page.first(place, cells) for cells in (usable, _largest(grid, usable))]
        widths = {len(text) for text in (page.first(place, dashes), *amounts)}
        if len(widths) > 1 and all(text.endswith((" ", ")")) for text in amounts):
            return np.asarray(dashes)
    return np.zeros_like(usable)


def _largest(grid: Grid, usable: Mask) -> Mask:
    return np.asarray(usable & (grid.values == grid.values[usable].max()))
