"""Which columns are x and y."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from core.arrays import Array
from core.data.reading.limits import check_shape
from core.data.table import Column, Table, why_text
from core.text.messages import Refusal, say

type Columns = tuple[tuple[int, ...], int]  # the places of the features, and of the target

_COUNTER_NAME = re.compile(
    r"|#|id|.*[ _]id|idx|index|no\.?|nr\.?|n°|num|number|obs|observation|case|instant|unnamed: ?0"
    r"|row[ _.]?(?:id|no|number|names?)?|(?:sr?|sl|serial)[./]? ?no?\.?|序号|编号|行号|学号|序號|編號|次数"
)
_CALENDAR_NAME = re.compile(r"year|yr|quarter|month|mnth|week|weekday|day|hour|年份?|季度|月份?|星期|日")
_TIME_NAME = re.compile(
    r"(?:t|time|period|step|epoch|second|minute|hour|day|week|month|year|age)s?\b|.*[时天年月]"
)
_LONG_COUNT = 20  # rows; measurements seldom run 1, 2, 3 for so long


def numeric_columns(table: Table) -> tuple[int, ...]:
    """Those with numbers, or with a question to answer about their numbers."""
    return tuple(
        place
        for place, column in enumerate(table.columns)
        if column.doubt or not np.isnan(column.values).all()
    )


def choose_columns(table: Table, x: Sequence[str] = (), y: str | None = None, y_from: int = 0) -> Columns:
    """What is not named is the column called x or y, or else the first and the last of those that suit best.

    The default y is sought from the place `y_from` on, which is where a second file begins.
    """
    numeric = numeric_columns(table)
    features = tuple(_find(table, name, numeric) for name in x)
    target = None if y is None else _find(table, y, numeric)
    free = [place for place in numeric if place not in features and place != target]
    if len(free) < (target is None) + (not features):
        raise why_text(table.columns) or Refusal(
            say("{name} has too few columns of numbers: x and y need one each.", name=table.name)
        )
    if target is None:
        own_file = [place for place in free if place >= y_from > 0]
        target = _usual_y(table, own_file or free, leave_one=not features and not own_file)
        free.remove(target)
    if not features:
        features = (_suitable(table, _called(table, "x", free) or free, 1)[0],)
    return features, target


def _usual_y(table: Table, free: list[int], leave_one: bool) -> int:
    if called := _called(table, "y", free):
        return called[-1]
    if leave_one and (called := _called(table, "x", free)):
        free, leave_one = [place for place in free if place != called[0]], False
    # A time or a counter is an x, wherever it stands.
    timeless = [place for place in free if not _tells_time(table.columns[place])] or free
    suitable = _suitable(table, timeless, 2 if leave_one and timeless == free else 1)
    return next((place for place in reversed(suitable) if not _counts_rows(table, place)), suitable[-1])


def _called(table: Table, letter: str, places: list[int]) -> list[int]:
    """Such as "Y", "y (cm)" or "y值"."""
    name = re.compile(rf"{letter}(?:值| ?\(.*\))?")
    return [place for place in places if name.fullmatch(_folded(table.columns[place].name))]


def _suitable(table: Table, places: list[int], needed: int) -> list[int]:
    """The columns with the least against them: at least `needed`."""
    if len(places) <= needed:
        return places
    flaws = {place: _flaw(table, place) for place in places}
    allowed = sorted(flaws.values())[needed - 1]
    return [place for place in places if flaws[place] <= allowed]


def _flaw(table: Table, place: int) -> int:
    """0 for a measured quantity; the higher, the less sense a line makes of the column."""
    if table.columns[place].doubt:
        return 2 if _counts_rows(table, place) else 0
    values = _present(table.columns[place])
    low, high = values.min(), values.max()
    if _is_side_note(table, place, len(values)):
        return 4
    if low == high:
        return 3
    if _counts_rows(table, place):
        return 2
    is_code = len(values) > 3 and high <= low + 2 and ((values == low) | (values == high)).all()
    return 1 if is_code and _whole(values) else 0


def _present(column: Column) -> Array:
    missing = np.isnan(column.values)
    return column.values[~missing] if missing.any() else column.values


def _whole(values: Array) -> bool:
    """The first few values settle it for most columns, however long."""
    return all((part == np.floor(part)).all() for part in (values[:100], values))


def _is_side_note(table: Table, place: int, count: int) -> bool:
    """Such as a slope worked out beside the data."""
    gaps = (not (other.name or other.doubt or len(_present(other))) for other in table.columns[2:place])
    return 2 * count <= table.rows and (count == 1 or not table.columns[place].name or any(gaps))


def _tells_time(column: Column) -> bool:
    named = _CALENDAR_NAME.fullmatch(_folded(column.name))
    return bool(column.first_date or (named and _whole(_present(column))))


def _counts_rows(table: Table, place: int) -> bool:
    column = table.columns[place]
    name, values = _folded(column.name), _present(column)
    if column.first_date or not _whole(values):
        return False
    if column.doubt:  # such as 101, 102B, 103
        return bool(name and _COUNTER_NAME.fullmatch(name))
    by_ones = bool((values[1:] == values[:-1] + 1).all())
    from_the_start = by_ones and values[0] in (0, 1)
    if not _COUNTER_NAME.fullmatch(name):
        return from_the_start and len(values) >= _LONG_COUNT and not _TIME_NAME.match(name)
    if not any(other.name for other in table.columns):
        return from_the_start
    # Rows may have been filtered or sorted since they were counted, but "number" may be a real quantity.
    if name in ("number", "num", "index", "次数"):
        return by_ones
    return len(np.unique(values)) == len(values)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _find(table: Table, wanted: str, numeric: Sequence[int]) -> int:
    """An exact name, else a number, else a name in any case, with or without the part in brackets."""
    names = [column.name for column in table.columns]
    loose = _folded(wanted)
    found = (
        [place for place, name in enumerate(names) if name and name == wanted]
        or [place for place in range(len(names)) if str(place + 1) == loose]
        or [place for place, name in enumerate(names) if name and _folded(name) == loose]
        or [
            place for place, name in enumerate(names) if loose and loose in re.split(r" ?[()]", _folded(name))
        ]
    )
    if not found:
        listed = ", ".join(f"{place + 1} {names[place]}".strip() for place in numeric[:20])
        raise Refusal(
            say(
                "There is no column “{column}”. The numeric columns are: {names}.",
                column=wanted,
                names=listed,
            )
        )
    if len(found) > 1:
        raise Refusal(
            say(
                "Columns {first} and {second} are both called “{column}”: give the number of one.",
                first=found[0] + 1,
                second=found[1] + 1,
                column=wanted,
            )
        )
    if found[0] not in numeric:
        raise table.columns[found[0]].why_text or Refusal(
            say("Column “{column}” has no numbers.", column=wanted)
        )
    return found[0]


def side_by_side(x_table: Table, y_table: Table) -> Table:
    if x_table.rows != y_table.rows:
        raise Refusal(
            say(
                "{x_name} has {x_rows} rows but {y_name} has {y_rows}: they must match row for row.",
                x_name=x_table.name,
                x_rows=x_table.rows,
                y_name=y_table.name,
                y_rows=y_table.rows,
            )
        )
    columns = x_table.columns + y_table.columns
    check_shape(x_table.rows, len(columns))
    return Table(f"{x_table.name} + {y_table.name}", columns)
