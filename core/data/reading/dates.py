"""Dates in cells. Until the order of day and month is settled, a date is yyyymmdd·86400 + seconds."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.data.reading.units import Units

DAY = 86_400
FIRST_SHORT_YEAR = 1930  # as in Excel
_LAST_SHORT_YEAR = 2068  # as in POSIX
_UTC = 10_000  # a zone's code is this plus its minutes east
_HALF_YEAR = 180  # days
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:cut]: at for at, name in enumerate(_MONTHS.split(), 1) for cut in (3, 4, 9)}
_NAME = rf"(?P<name>{'|'.join(_MONTH_NUMBERS)})\.?"
_TIME = r"(?:(?:T|,? +)(?P<hour>99?):(?P<minute>99)(?::(?P<second>99(?:\.9+)?))? ?(?P<half>[AP]M)?"
_ZONE = r" ?(?P<zone>(?:Z|UTC|GMT)?(?:(?P<east>[-+]99?)(?::?(?P<east_minute>99))?)?))?"
_YEAR_LAST = r"(?P<day>99?)(?P<gap>[-/.])(?P<month>99?)(?P=gap)(?P<year>9999|99)"
_FORMS = (
    _YEAR_LAST,
    r"(?P<year>9999)([-/.])(?P<month>99?)\2(?P<day>99?)",
    r"(?P<year>9999)[-/](?P<month>99)",
    r"(?P<year>9999) ?年 ?(?P<month>99?) ?月(?: ?(?P<day>99?) ?[日号])?",
    rf"(?P<day>99?)(?:st|nd|rd|th|\.)?[- /]?{_NAME}[- /,]*(?P<year>9999|99)",
    rf"{_NAME}[- ](?:(?P<day>99?)(?:st|nd|rd|th)?(?:, ?|[- ]))?(?P<year>9999)",
    rf"{_NAME}-(?P<year>99)",
    rf"(?P<day>99?)(?:st|nd|rd|th|\.)?[- /]?{_NAME}",
    rf"{_NAME} (?P<day>99?)(?:st|nd|rd|th)?",
    r"(?P<month>99?) ?月 ?(?P<day>99?) ?[日号]",
)
_WEEKDAY = r"(?:,? ?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:星期|周).),? ?)?"
_MAYBE_DATE = re.compile(r"9[-/.]99?[-/.]9|9999[-/]9|月|[a-z]{3}", re.IGNORECASE)


class Year(Enum):
    FULL = auto()
    SHORT = auto()
    NONE = auto()


class DateForm(NamedTuple):
    """How to read the cells of one shape."""

    read: Callable[[str], float]
    zone: Callable[[str], int] | None
    year: Year
    loose: bool  # day and month could swap


def date_form(shape: str) -> DateForm | None:
    if not _MAYBE_DATE.search(shape):
        return None
    for form in _FORMS:
        if match := re.fullmatch(
            rf"\s*{_WEEKDAY}{form}{_WEEKDAY}{_TIME}{_ZONE}\s*", shape, re.IGNORECASE | re.ASCII
        ):
            return _form(match, loose=form is _YEAR_LAST)
    return None


def _form(match: re.Match[str], loose: bool) -> DateForm:
    found = {name: slice(*match.span(name)) for name, text in match.groupdict().items() if text}
    named_month = _MONTH_NUMBERS[match["name"].lower()] if "name" in found else 0
    written = {"9999": Year.FULL, "99": Year.SHORT}[match["year"]] if "year" in found else Year.NONE

    def read(cell: str) -> float:
        year = int(cell[found["year"]]) if "year" in found else 0
        if written is Year.SHORT:
            year = FIRST_SHORT_YEAR + (year - FIRST_SHORT_YEAR) % 100
        month = named_month or int(cell[found["month"]])
        day = int(cell[found["day"]]) if "day" in found else 1
        return (year * 10_000 + month * 100 + day) * DAY + (seconds(cell) if "hour" in found else 0)

    def zone(cell: str) -> int:
        if "east" not in found:
            return _UTC
        hours = cell[found["east"]]
        minutes = 60 * int(hours[1:]) + (int(cell[found["east_minute"]]) if "east_minute" in found else 0)
        return _UTC - minutes if hours[0] == "-" else _UTC + minutes

    def seconds(cell: str) -> float:
        hour = int(cell[found["hour"]])
        if "half" in found:
            hour = hour % 12 + (12 if match["half"].upper() == "PM" else 0)
        time = hour * 3600 + int(cell[found["minute"]]) * 60
        return time + float(cell[found["second"]]) if "second" in found else time

    return DateForm(read, zone if "zone" in found else None, written, loose)


def days_since_1970(stamps: Array, swap: bool = False) -> Array:
    """NaN where there is no such date. `swap` exchanges day and month."""
    whole, seconds = np.divmod(stamps, DAY)
    year, rest = np.divmod(whole.astype(np.int64), 10_000)
    month, day = np.divmod(rest, 100)[:: -1 if swap else 1]
    months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (day - 1).astype("timedelta64[D]")
    real = (year >= 1) & (year <= 9999) & (month >= 1) & (month <= 12) & (days.astype(months.dtype) == months)
    return np.asarray(np.where(real, days.astype(np.int64) + seconds / DAY, np.nan))


def days_ahead(zones: Units) -> Array:
    """Of the first zone that is given. A time with no zone is in that one."""
    first = int(zones[(zones > 0).argmax()])
    return np.asarray(np.where(zones > 0, zones.astype(float) - first, 0) / (24 * 60))


def in_one_century(stamps: Array) -> Array | None:
    """Two-digit years, with the century turning where their order or a wide gap shows. None if in doubt."""
    years = year_of(stamps)
    distinct = np.unique(years)
    if len(distinct) < 2:
        return stamps
    steps = (np.diff(years) + 50) % 100 - 50
    if len(distinct) > 2 and _one_way(steps) and np.abs(steps).max() <= 25 and abs(steps.sum()) < 100:
        passed = np.append(0, np.cumsum(steps))
        running = years[passed.argmin()] + passed - passed.min()
        if running.max() > _LAST_SHORT_YEAR:
            running -= 100
        return np.asarray(stamps + _years(1) * (running - years))
    gaps = np.diff(distinct)
    wider = gaps.max() / (distinct[0] + 100 - distinct[-1])  # than the gap in which Excel's century turns
    plain = wider >= 10
    if wider <= 2 or (_one_way(np.diff(years)) and len(distinct) > (3 if plain else 2)):
        return stamps
    return np.where(years <= distinct[gaps.argmax()], stamps + _years(100), stamps) if plain else None


def _one_way(steps: Array) -> bool:
    return bool((steps >= 0).all() or (steps <= 0).all())


def with_years(stamps: Array) -> Array:
    """Dates with no year that are in order, either way, pass New Year where they jump back by half a year."""
    days = days_since_1970(stamps + _years(2000))
    real = np.isfinite(days)
    steps = np.diff(days[real])
    shortest = (steps + 183) % 366 - 183
    back, on = int((shortest < 0).sum()), int((shortest > 0).sum())
    way = -1 if back > max(1, on) else 1
    new_year = way * steps < -_HALF_YEAR
    in_order = 10 * np.count_nonzero((way * steps < 0) & ~new_year) <= len(steps)
    years = np.zeros(len(stamps))
    if in_order:
        years[np.flatnonzero(real)[1:]] = way * np.cumsum(new_year)
    leap_days = stamps // DAY == 229
    first = 2000 - years[leap_days][0] if leap_days.any() else 2001 - years.min()
    return np.asarray(stamps + _years(1) * (first + years))


def year_of(stamps: Array) -> Array:
    return stamps // _years(1)


def _years(count: int) -> int:
    return count * 10_000 * DAY
