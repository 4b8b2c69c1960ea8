"""Which columns are x and y."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from core.reading.limits import check_shape
from core.table import Table
from core.words import Refusal, say

_COUNTER_NAME = re.compile(
    r"|#|id|.*[ _]id|idx|index|no\.?|nr\.?|n°|num|number|obs|observation|case|unnamed: ?0"
    r"|row[ _.]?(?:id|no|number|names?)?|(?:sr?|sl|serial)[./]? ?no?\.?|序号|编号|行号|学号|序號|編號|次数"
)


def numeric_columns(table: Table) -> tuple[int, ...]:
    return tuple(place for place, column in enumerate(table.columns) if not np.isnan(column.values).all())


def choose_columns(table: Table, x: Sequence[str] = (), y: str | None = None) -> tuple[tuple[int, ...], int]:
    """By default y is the last numeric column, and x the first other one that is not a row counter."""
    numeric = numeric_columns(table)
    features = tuple(_find(table, name, numeric) for name in x)
    target = None if y is None else _find(table, y, numeric)
    free = [place for place in numeric if place not in features and place != target]
    needed = (target is None) + (not features)
    if len(free) < needed:
        raise Refusal(say("{name} has too few columns of numbers: x and y need one each.", name=table.name))
    if len(kept := [place for place in free if not _is_side_note(table, place)]) >= needed:
        free = kept
    if target is None:
        # A date is an x, wherever it stands.
        target = next((place for place in reversed(free) if not table.columns[place].first_date), free[-1])
        free.remove(target)
    if not features:
        features = (next((place for place in free if not _counts_rows(table, place)), free[-1]),)
    return features, target


def _is_side_note(table: Table, place: int) -> bool:
    """Such as a slope worked out beside the data."""
    column = table.columns[place]
    count = int(np.count_nonzero(~np.isnan(column.values)))
    gaps = (not other.name and np.isnan(other.values).all() for other in table.columns[2:place])
    return 2 * count <= table.rows and (count == 1 or not column.name or any(gaps))


def _counts_rows(table: Table, place: int) -> bool:
    column = table.columns[place]
    name, values = _folded(column.name), column.values[~np.isnan(column.values)]
    if column.first_date or not _COUNTER_NAME.fullmatch(name) or (values % 1).any():
        return False
    if not any(other.name for other in table.columns):
        return bool(values[0] in (0, 1) and (values[1:] == values[:-1] + 1).all())
    # Rows may have been filtered or sorted since they were counted, but "number" may be a real quantity.
    if name in ("number", "num", "index", "次数"):
        return bool((values[1:] == values[:-1] + 1).all())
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
        raise Refusal(say("Column “{column}” has no numbers.", column=wanted))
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
    for table in (x_table, y_table):
        if _may_be_one_column(table):
            raise Refusal(
                say(
                    "{name} could be one column with decimal commas: if so give --decimal , "
                    "and if not give its two columns a header.",
                    name=table.name,
                )
            )
    columns = x_table.columns + y_table.columns
    check_shape(x_table.rows, len(columns))
    return Table(f"{x_table.name} + {y_table.name}", columns)


def _may_be_one_column(table: Table) -> bool:
    """Alone, lines such as "2,5" can only be x and y. As one of two files they may well be 2.5."""
    if len(table.columns) != 2 or any(column.name or column.first_date for column in table.columns):
        return False
    whole, fraction = (column.values for column in table.columns)
    return bool(((whole % 1 == 0) & (fraction % 1 == 0) & (fraction >= 0)).all())
