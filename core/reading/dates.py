"""Dates in cells. Until the order of day and month is settled, a date is yyyymmdd·86400 + seconds."""

from __future__ import annotations

import re
from collections.abc import Callable

import numpy as np

from core.table import Array

DAY = 86_400
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:cut]: at for at, name in enumerate(_MONTHS.split(), 1) for cut in (3, 4, 9)}
_NAME = rf"(?P<name>{'|'.join(_MONTH_NUMBERS)})\.?"
_TIME = r"(?:(?:T|,? +)(?P<hour>99?):(?P<minute>99)(?::(?P<second>99(?:\.9+)?))? ?(?P<half>[AP]M)?"
_ZONE = r" ?(?:Z|UTC|[-+]99(?::?99)?)?)?"  # passed over, so that the axis shows the dates as written
_YEAR_LAST = r"(?P<day>99?)(?P<gap>[-/.])(?P<month>99?)(?P=gap)(?P<year>9999|99)"
_FORMS = (
    _YEAR_LAST,
    r"(?P<year>9999)([-/.])(?P<month>99?)\2(?P<day>99?)",
    r"(?P<year>9999)[-/](?P<month>99)",
    r"(?P<year>9999) ?年 ?(?P<month>99?) ?月(?: ?(?P<day>99?) ?[日号])?",
    rf"(?P<day>99?)(?:st|nd|rd|th|\.)?[- /]?{_NAME}[- /,]*(?P<year>9999|99)",
    rf"{_NAME}[- ](?:(?P<day>99?)(?:st|nd|rd|th)?(?:, ?|[- ]))?(?P<year>9999)",
    rf"{_NAME}-(?P<year>99)",
)
_WEEKDAY = r"(?:,? ?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:星期|周).),? ?)?"
_MAYBE_DATE = re.compile(r"9[-/.]99?[-/.]9|9999[-/]9|年|[a-z]{3}", re.IGNORECASE)


def date_reader(shape: str) -> tuple[Callable[[str], float], bool, bool] | None:
    """How to read cells of this shape; whether day and month could swap; and whether the year is short."""
    if not _MAYBE_DATE.search(shape):
        return None
    for form in _FORMS:
        if match := re.fullmatch(
            rf"\s*{_WEEKDAY}{form}{_WEEKDAY}{_TIME}{_ZONE}\s*", shape, re.IGNORECASE | re.ASCII
        ):
            return _reader(match), form is _YEAR_LAST, len(match["year"]) == 2
    return None


def _reader(match: re.Match[str]) -> Callable[[str], float]:
    found = {name: slice(*match.span(name)) for name, text in match.groupdict().items() if text}
    named_month = _MONTH_NUMBERS[match["name"].lower()] if "name" in found else 0
    short_year = len(match["year"]) == 2

    def read(cell: str) -> float:
        year = int(cell[found["year"]])
        if short_year:
            year += 2000 if year < 69 else 1900
        month = named_month or int(cell[found["month"]])
        day = int(cell[found["day"]]) if "day" in found else 1
        return (year * 10_000 + month * 100 + day) * DAY + (seconds(cell) if "hour" in found else 0)

    def seconds(cell: str) -> float:
        hour = int(cell[found["hour"]])
        if "half" in found:
            hour = hour % 12 + (12 if match["half"].upper() == "PM" else 0)
        time = hour * 3600 + int(cell[found["minute"]]) * 60
        return time + float(cell[found["second"]]) if "second" in found else time

    return read


def days_since_1970(stamps: Array, swap: bool = False) -> Array:
    """NaN where there is no such date. `swap` exchanges day and month."""
    whole, seconds = np.divmod(stamps, DAY)
    year, rest = np.divmod(whole.astype(np.int64), 10_000)
    month, day = np.divmod(rest, 100)[:: -1 if swap else 1]
    months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (day - 1)
    real = (year >= 1) & (year <= 9999) & (month >= 1) & (month <= 12) & (days.astype(months.dtype) == months)
    return np.where(real, days.astype(np.int64) + seconds / DAY, np.nan)
