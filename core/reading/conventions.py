"""Cells into columns: the decimal mark and the order of day and month, settled by the whole file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TypeVar

import numpy as np

from core.reading.cells import MARKS, Grid, Kind, Mask, numbers, words
from core.reading.dates import days_since_1970
from core.reading.options import Ambiguity, ReadOptions
from core.table import Array
from core.words import Message, say

Example = Callable[[int, Mask], dict[str, object]]  # the line and value of a column's first marked cell
Choice = TypeVar("Choice")
_TWO_WAYS = {".": Kind.POINT_OR_THOUSANDS.value, ",": Kind.COMMA_OR_THOUSANDS.value}


@dataclass(frozen=True)
class Cells:
    """A column, and those of its cells that count: all numbers in one unit, or all dates."""

    place: int
    grid: Grid
    usable: Mask
    kinds: frozenset[int]

    @property
    def dated(self) -> bool:
        return any(kind >= Kind.DATE for kind in self.kinds)

    @property
    def marks(self) -> set[str]:
        return {mark for mark, kind in MARKS.items() if kind in self.kinds}

    def where(self, kind: int) -> Mask:
        return np.asarray(self.usable & (self.grid.kinds == kind))


def sift(place: int, grid: Grid) -> Cells:
    """A column is what most of its cells are; the other cells are missing values."""
    usable = numbers(grid.kinds)
    filled = np.count_nonzero(usable) + np.count_nonzero(words(grid.kinds))
    dates = grid.kinds >= Kind.DATE.value
    usable = dates if 2 * np.count_nonzero(dates) > np.count_nonzero(usable) else usable & ~dates
    unit = int(np.bincount(grid.units[usable], minlength=1).argmax()) if grid.units.any() else 0
    usable &= grid.units == unit
    if 2 * np.count_nonzero(usable) < filled + bool(unit):
        usable[:] = False
    kinds = grid.kinds * usable
    present = frozenset(kind for kind in range(Kind.NUMBER, len(Kind)) if (kinds == kind).any())
    return Cells(place, grid, usable, present)


class Conventions:
    """A two-way cell follows the user's option, else its own column, else the rest of the file."""

    def __init__(self, options: ReadOptions, columns: Sequence[Cells], example: Example) -> None:
        self.options, self.example = options, example
        self.marks = {mark for cells in columns for mark in cells.marks}
        self.orders = {order for cells in columns for order in _orders(cells)}
        self.notes: dict[str, Message] = {}  # one of each sort

    def filled_in(self) -> ReadOptions:
        decimal = self.options.decimal or _only(self.marks or {"."})
        day_first = _only(self.orders) if self.options.day_first is None else self.options.day_first
        return replace(self.options, decimal=decimal, day_first=day_first)

    def read(self, cells: Cells) -> tuple[Array, date | None]:
        return self._dates(cells) if cells.dated else (self._numbers(cells), None)

    def _numbers(self, cells: Cells) -> Array:
        """The column's values, changed in place."""
        values = cells.grid.values
        values[~cells.usable] = np.nan
        for written, kind in _TWO_WAYS.items():
            if kind in cells.kinds:
                mark = self.options.decimal or _only(cells.marks or self.marks) or self._usual(cells, written)
                if mark != written:
                    values[cells.where(kind)] = np.round(values[cells.where(kind)] * 1000)
        return values

    def _usual(self, cells: Cells, written: str) -> str:
        """Nothing settles 1.234 or 1,234. Three decimals are common, so points need a reason for doubt."""
        if self.options.separator in (",", "，"):
            return "."
        unsettled = cells.where(_TWO_WAYS[written])
        example = self.example(cells.place, unsettled)
        mixed = cells.kinds & {Kind.NUMBER, Kind.COMMA}  # 950, 1.234
        rounded = not (np.round(cells.grid.values[unsettled] * 1000) % 10).any()  # 1.200, 250.000
        if written == "." and not (self.options.separator == ";" or mixed or rounded):
            self.notes["point"] = self.notes.get("point") or say(
                "The point in “{value}” on line {line} is read as a decimal point. "
                "If it marks thousands, give --decimal ,",
                **example,
            )
            return "."
        raise Ambiguity(
            say(
                "“{value}” on line {line} could have decimals or thousands: "
                "give the decimal mark with --decimal . or --decimal ,",
                **example,
            ),
            (
                (say("Decimal point (1,234.5)"), replace(self.options, decimal=".")),
                (say("Decimal comma (1.234,5)"), replace(self.options, decimal=",")),
            ),
        )

    def _dates(self, cells: Cells) -> tuple[Array, date | None]:
        days = np.full(len(cells.usable), np.nan)
        days[cells.usable] = days_since_1970(cells.grid.values[cells.usable])
        loose = _loose(cells)
        swapped = days_since_1970(cells.grid.values[loose], swap=True)
        if not np.array_equal(swapped, days[loose], equal_nan=True) and not self._day_first(cells):
            days[loose] = swapped
        if np.isnan(days).all():
            return days, None
        if short := cells.kinds & {Kind.SHORT_YEAR, Kind.SHORT_DAY_OR_MONTH_FIRST}:
            example = self.example(cells.place, cells.where(min(short)))
            self.notes["year"] = say(
                "“{value}” on line {line} is read with the year last, from 1969 to 2068.", **example
            )
        first = np.floor(np.nanmin(days))
        return days - first, date(1970, 1, 1) + timedelta(days=float(first))

    def _day_first(self, cells: Cells) -> bool:
        day_first = self.options.day_first
        if day_first is None:
            day_first = _only(_orders(cells) or self.orders)
        if day_first is None:
            raise Ambiguity(
                say(
                    "The date “{value}” on line {line} could start with the day or the month: "
                    "say which with --day-first or --month-first.",
                    **self.example(cells.place, _loose(cells)),
                ),
                (
                    (say("Day first (31/12/2020)"), replace(self.options, day_first=True)),
                    (say("Month first (12/31/2020)"), replace(self.options, day_first=False)),
                ),
            )
        return day_first


def _loose(cells: Cells) -> Mask:
    return np.asarray(cells.usable & (cells.grid.kinds > Kind.SHORT_YEAR.value))


def _orders(cells: Cells) -> set[bool]:
    """True if some date can only be day first, and False if some can only be month first."""
    if not cells.dated:
        return set()
    stamps = cells.grid.values[_loose(cells)]
    day, month = (np.isfinite(days_since_1970(stamps, swap)) for swap in (False, True))
    return {order for order, proof in ((True, day & ~month), (False, month & ~day)) if proof.any()}


def _only(choices: set[Choice]) -> Choice | None:
    return next(iter(choices)) if len(choices) == 1 else None
