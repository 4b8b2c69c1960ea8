"""Cells into columns: the decimal mark and the order of day and month, settled by the whole file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta

import numpy as np

from core.arrays import Array, Mask
from core.data.reading.cells import Kind
from core.data.reading.dates import days_ahead, days_since_1970, in_one_century, with_years, year_of
from core.data.reading.options import Ambiguity, ReadOptions
from core.data.reading.sifting import Cells
from core.text.messages import Message, say

type Example = Callable[[int, Mask], dict[str, object]]  # the line and value of a column's first marked cell
_TWO_WAYS = {".": Kind.POINT_OR_THOUSANDS.value, ",": Kind.COMMA_OR_THOUSANDS.value}


class Conventions:
    """A two-way cell follows the user's option, else its own column, else the rest of the file.

    Where nothing settles it, the column's place gets a question in `doubts`, and its values are a guess.
    """

    def __init__(self, options: ReadOptions, columns: Sequence[Cells], example: Example) -> None:
        self.options, self.example = options, example
        self.marks = {mark for cells in columns for mark in cells.marks}
        self.orders = {order for cells in columns for order in _orders(cells)}
        self.notes: dict[str, Message] = {}  # one of each sort
        self.doubts: dict[int, Ambiguity] = {}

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
        self.doubts[cells.place] = Ambiguity(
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
        return "."

    def _dates(self, cells: Cells) -> tuple[Array, date | None]:
        stamps = self._with_full_years(cells)
        days = np.full(len(cells.usable), np.nan)
        days[cells.usable] = days_since_1970(stamps[cells.usable])
        loose = _loose(cells)
        swapped = days_since_1970(stamps[loose], swap=True)
        if not np.array_equal(swapped, days[loose], equal_nan=True) and not self._day_first(cells):
            days[loose] = swapped
        if np.isnan(days).all():
            return days, None
        first = np.floor(np.nanmin(days))
        days -= first
        if (ahead := days_ahead(cells.grid.units[cells.usable])).any():
            days[cells.usable] -= ahead
            days -= np.nanmin(days)  # several zones share no midnight to count from
        return days, date(1970, 1, 1) + timedelta(days=float(first))

    def _with_full_years(self, cells: Cells) -> Array:
        """The column's stamps, changed in place."""
        stamps = cells.grid.values
        if (short := cells.where(Kind.SHORT_YEAR, Kind.SHORT_DAY_OR_MONTH_FIRST)).any():
            example = self.example(cells.place, short)
            if (placed := in_one_century(stamps[short])) is None:
                sentence = say(
                    "Dates such as “{value}” on line {line} could lie in either century, and their order "
                    "does not tell. Write the years with four digits.",
                    **example,
                )
                self.doubts[cells.place] = Ambiguity(sentence, ())
            else:
                stamps[short] = placed
                self.notes["year"] = say(
                    "“{value}” on line {line} is read with the year last, as {year}.",
                    year=int(year_of(placed)[0]),
                    **example,
                )
        if (bare := cells.where(Kind.NO_YEAR)).any():
            stamps[bare] = with_years(stamps[bare])
            years = year_of(stamps[bare])
            first, last = int(years.min()), int(years.max())
            self.notes["no year"] = say(
                "Dates such as “{value}” on line {line} have no year, so they are placed in {years}.",
                years=first if first == last else f"{first}–{last}",
                **self.example(cells.place, bare),
            )
        return stamps

    def _day_first(self, cells: Cells) -> bool:
        day_first = self.options.day_first
        if day_first is None:
            day_first = _only(_orders(cells) or self.orders)
        if day_first is None and cells.place not in self.doubts:
            self.doubts[cells.place] = Ambiguity(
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
        return bool(day_first)


def _loose(cells: Cells) -> Mask:
    return cells.where(Kind.DAY_OR_MONTH_FIRST, Kind.SHORT_DAY_OR_MONTH_FIRST)


def _orders(cells: Cells) -> set[bool]:
    """True if some date can only be day first, and False if some can only be month first."""
    if not cells.dated:
        return set()
    stamps = cells.grid.values[_loose(cells)]
    day, month = (np.isfinite(days_since_1970(stamps, swap)) for swap in (False, True))
    return {order for order, proof in ((True, day & ~month), (False, month & ~day)) if proof.any()}


def _only[Choice](choices: set[Choice]) -> Choice | None:
    return next(iter(choices)) if len(choices) == 1 else None
