"""The one rule for a cell.

A cell's shape is its text with every digit turned into 9. A million cells have only a few shapes,
so the rule is worked out once for each shape and then applied to the digits.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.arrays import Array, Mask
from core.data.reading.dates import Year, date_form
from core.data.reading.options import Progress
from core.data.reading.units import CURRENCY, Units, unit_code

type Codes = NDArray[np.uint8]


class Kind(IntEnum):
    EMPTY = 0
    MISSING = 1  # NA, #DIV/0!, inf
    MISFIT = 2  # a number in a line whose cells do not match the columns
    WORD = 3
    TOTAL = 4  # this and the next six are words that may label a summary row
    TOTAL_OR_NAME = 5  # Total is a company too
    MEAN = 6
    MEDIAN = 7
    MINIMUM = 8
    MAXIMUM = 9
    DEVIATION = 10
    NUMBER = 11  # says nothing about the decimal mark
    POINT = 12  # 1.5 or 1,234,567: the mark must be a point
    COMMA = 13
    POINT_OR_THOUSANDS = 14  # 1.234, held as 1.234
    COMMA_OR_THOUSANDS = 15  # 1,234, held as 1.234
    DATE = 16
    SHORT_YEAR = 17  # Mar-20
    DAY_OR_MONTH_FIRST = 18  # 03/04/2020, held day first
    SHORT_DAY_OR_MONTH_FIRST = 19  # 03/04/20, likewise
    NO_YEAR = 20  # 1-Mar, held in the year 0


# Kinds that stand together, so that a million cells are tested against a group in one or two passes.
BLANKS = range(Kind.EMPTY, Kind.MISFIT)
CONTENT = range(Kind.WORD, len(Kind))
WORDS = range(Kind.WORD, Kind.NUMBER)
SUMMARY_LABELS = range(Kind.TOTAL, Kind.NUMBER)
NUMBERS = range(Kind.NUMBER, len(Kind))  # and dates
UNDATED_NUMBERS = range(Kind.NUMBER, Kind.DATE)
MARKS = {".": Kind.POINT.value, ",": Kind.COMMA.value}


@dataclass(frozen=True)
class Grid:
    """Lines by columns. A value counts only where the kind is a number or a date.

    A number's unit is the code of its "kg" or "$", and a date's is that of its time zone. 0 is none.
    """

    kinds: Codes
    units: Units
    values: Array

    def __getitem__(self, where: Mask | slice | tuple[slice, int]) -> Grid:
        return Grid(self.kinds[where], self.units[where], self.values[where])

    def put(self, where: Mask | slice | tuple[slice, int], cells: Grid) -> None:
        self.kinds[where], self.units[where], self.values[where] = cells.kinds, cells.units, cells.values


def empty_grid(lines: int, columns: int) -> Grid:
    """Column by column in memory, so that a column of the table is a view and not a copy."""
    shape = (lines, columns)
    return Grid(np.zeros(shape, np.uint8, "F"), np.zeros(shape, np.uint16, "F"), np.zeros(shape, order="F"))


def gather(batches: Iterable[Grid], lines: int, columns: int, progress: Progress) -> Grid:
    """The batches, one under another. A file that grows meanwhile is cut at the lines that were counted."""
    grid, done = empty_grid(lines, columns), 0
    for batch in batches:
        stop = min(lines, done + len(batch.kinds))
        grid.put(slice(done, stop), batch[: stop - done])
        done = stop
        progress(0.9 * done / lines)
    return grid[:done]


def rows_with(cells: Mask | Codes) -> Mask:
    return np.asarray(cells.any(axis=1))


def among(kinds: Codes, group: range) -> Mask:
    return kinds >= group.start if group.stop == len(Kind) else (kinds >= group.start) & (kinds < group.stop)


def numbers(kinds: Codes) -> Mask:
    return among(kinds, NUMBERS)


def words(kinds: Codes) -> Mask:
    return among(kinds, WORDS)


def _named(kind: Kind, names: str) -> dict[str, Kind]:
    return dict.fromkeys(names.replace(" ", "").split("|"), kind)


_KNOWN_WORDS = {
    **_named(Kind.MISSING, "na|n/a|n.a|<na>|nan|-nan|+nan|nat|null|none|nil|missing|?|-|--|—|——|…|*|\\n||无"),
    **_named(Kind.MISSING, "inf|-inf|+inf|infinity|-infinity|+infinity|∞|-∞|缺失|#n/a|#div/9!|#value!"),
    **_named(Kind.MISSING, "#ref!|#name?|#num!|#null!"),
    **_named(Kind.TOTAL, "totals|grand total|subtotal|sum|summe|gesamt|somme|totale|totaal|suma|σ|∑"),
    **_named(Kind.TOTAL, "合计|总计|小计|共计|总和|求和|汇总|全国|合計|總計|小計"),
    **_named(Kind.TOTAL_OR_NAME, "total"),
    **_named(Kind.MEAN, "mean|average|avg|mittelwert|moyenne|平均|平均值|平均数|均值"),
    **_named(Kind.MEDIAN, "median|中位数"),
    **_named(Kind.MINIMUM, "min|minimum|最小值"),
    **_named(Kind.MAXIMUM, "max|maximum|最大值"),
    **_named(Kind.DEVIATION, "sd|std|stdev|std dev|standard deviation|标准差"),
}
_RULED_LINE = re.compile(r"[-=_+:`]{3,}")

# Full-width forms, and typographic minus signs, apostrophes and spaces. NFKC would turn 10² into 102.
_PLAIN = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_PLAIN |= {"−": "-", "–": "-", "’": "'", "。": "."} | dict.fromkeys(
    "\xa0\u2007\u2009\u202f\u3000\u200b\ufeff", " "
)
_FANCY = re.compile(f"[{''.join(_PLAIN)}]")
_NINES = bytes.maketrans(b"012345678", b"9" * 9)

_NUMBER = re.compile(
    rf"""[\s']* (?P<open>\()? (?P<sign>[-+])? \ ? (?:(?P<before>{CURRENCY})\ *)? (?P<inner_sign>[-(])?
    (?P<digits>[.,]?9(?:[9.,' ]*9)?\.?) (?P<exponent>[eE][-+]?9+|D[-+]9+)?
    (?P<trailing_sign>-)? \ * (?!(?:st|nd|rd|th)\b)
    (?:(?P<after>{CURRENCY})|(?P<unit>(?:[^\W\d_]|[%‰°℃℉㎡])(?:[^\W\d_]|[/·]){{0,9}}))?
    (?P<close>\))? [\s';]*""",
    re.VERBOSE,
)
# Excel's accounting formats write zero as a dash: beside the currency, or padded to where cents would be.
_NO_MONEY = re.compile(rf"\s*(?:({CURRENCY}) *-|- *({CURRENCY}))\s*")
_PADDED_DASH = re.compile(" *-   ?")
_DIGITS = {
    mark: re.compile(rf"(?:9*|9{{1,3}}([{other}' ])(?:99\1|999\1)*999)(?:[{mark}]9*)?")
    for mark, other in (".,", ",.")
}


class Rule(NamedTuple):
    kind: Kind
    read: Callable[[str], float] = lambda _: math.nan
    unit: str = ""
    currency: str = ""
    zone: Callable[[str], int] | None = None


_DATE_KINDS = {
    (Year.FULL, False): Kind.DATE,
    (Year.SHORT, False): Kind.SHORT_YEAR,
    (Year.NONE, False): Kind.NO_YEAR,
    (Year.FULL, True): Kind.DAY_OR_MONTH_FIRST,
    (Year.SHORT, True): Kind.SHORT_DAY_OR_MONTH_FIRST,
}
DATES = frozenset(_DATE_KINDS.values())


@lru_cache(maxsize=4096)
def _rule_for(shape: str) -> Rule:
    if "9" in shape and len(shape.strip()) < 80:
        if form := date_form(shape):
            return Rule(_DATE_KINDS[form.year, form.loose], form.read, zone=form.zone)
        if (match := _NUMBER.fullmatch(shape)) and (rule := _number_rule(match)):
            return rule
    if match := _NO_MONEY.fullmatch(shape):
        return Rule(Kind.NUMBER, lambda _: 0.0, currency=match[1] or match[2])
    if _PADDED_DASH.fullmatch(shape):
        return Rule(Kind.MISSING, lambda _: 0.0)  # the rest of its column shows whether the 0 counts
    word = "".join(shape.lower().split())
    if not word or _RULED_LINE.fullmatch(word):
        return Rule(Kind.EMPTY)
    return Rule(_KNOWN_WORDS.get(word.rstrip(".:"), Kind.WORD))


def _number_rule(match: re.Match[str]) -> Rule | None:
    digits, exponent = match["digits"], match["exponent"] or ""
    marks = [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits)]
    signs = [sign for sign in match.group("open", "sign", "inner_sign", "trailing_sign") if sign]
    if not marks or len(signs) > 1 or ("(" in signs) != bool(match["close"]):
        return None
    mark = marks[0]
    if len(marks) == 1:
        kind = Kind.POINT if mark == "." else Kind.COMMA
    elif "," in digits:
        mark, kind = ",", Kind.COMMA if exponent else Kind.COMMA_OR_THOUSANDS
    elif "." in digits:
        kind = Kind.POINT if exponent else Kind.POINT_OR_THOUSANDS
    else:
        kind = Kind.NUMBER
    if re.fullmatch(r" *[-+]?9*\.?9*(?:[eE][-+]?9+)? *", match.string):
        return Rule(kind, float)
    start, stop = match.start("digits"), match.end("digits") + len(exponent)
    sign = -1.0 if signs and signs != ["+"] else 1.0
    group = re.sub(f"[9{mark}]", "", digits)[:1]

    def read(cell: str) -> float:
        return sign * float(cell[start:stop].replace(group, "").replace(mark, ".").replace("D", "e"))

    return Rule(kind, read, match["unit"] or "", match["before"] or match["after"] or "")


def shapes_of(cells: Sequence[str]) -> tuple[Sequence[str], list[str]]:
    """The cells in plain characters, and their shapes."""
    joined = "\0".join(cells)
    if joined.count("\0") >= len(cells):
        return shapes_of([cell.replace("\0", "") for cell in cells]) if cells else ([], [])
    if not joined.isascii():
        joined = _FANCY.sub(lambda match: _PLAIN[match[0]], joined)
        cells = joined.split("\0")
    return cells, joined.encode(errors="replace").translate(_NINES).decode().split("\0")


def rule_of(cell: str) -> Rule:
    return _rule_for(shapes_of([cell])[1][0])


def kind_of(cell: str) -> Kind:
    return rule_of(cell).kind


def read_cells(cells: Sequence[str]) -> Grid:
    """A flat grid."""
    cells, shapes = shapes_of(cells)
    places = {shape: place for place, shape in enumerate(dict.fromkeys(shapes))}
    rules = [_rule_for(shape) for shape in places]
    which = list(map(places.__getitem__, shapes))
    readers = [rule.read for rule in rules]
    values = np.array([readers[place](cell) for place, cell in zip(which, cells, strict=True)], float)
    index = np.array(which, np.intp)
    units = np.array([unit_code(rule.unit, rule.currency) for rule in rules], np.uint16)[index]
    for place, rule in enumerate(rules):
        if rule.zone:
            zoned = np.flatnonzero(index == place)
            units[zoned] = [rule.zone(cells[at]) for at in zoned.tolist()]
    kinds = np.array([rule.kind for rule in rules], np.uint8)[index]
    # No thousands start with 0, so 0.123 and 0,123 do tell the mark.
    small = np.abs(values) < 1
    kinds[small & (kinds == Kind.POINT_OR_THOUSANDS.value)] = Kind.POINT
    kinds[small & (kinds == Kind.COMMA_OR_THOUSANDS.value)] = Kind.COMMA
    kinds[np.isinf(values)] = Kind.MISSING
    return Grid(kinds, units, values)


def read_rows(rows: Sequence[Sequence[str]], width: int | None = None) -> Grid:
    """Short rows are padded with empty cells, and long ones are cut at `width`."""
    lengths = np.fromiter(map(len, rows), np.intp, len(rows))
    longest = int(lengths.max(initial=1))
    if width is not None and longest > width:
        rows = [row[:width] for row in rows]
    grid = empty_grid(len(rows), longest if width is None else width)
    present = np.arange(grid.kinds.shape[1]) < lengths[:, None]
    grid.put(present, read_cells([cell for row in rows for cell in row]))
    return grid
