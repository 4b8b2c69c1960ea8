"""The rows that a dataset really uses: complete ones, split into training and test."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from core.arrays import Array, Indices, Mask
from core.data.dataset import Dataset
from core.data.table import Moved, Table
from core.text.messages import Refusal, say
from core.text.number_format import LARGEST, short

_WORTH_REMEMBERING = 3000  # rows


@dataclass(frozen=True, eq=False)
class Rows:
    """Columns are kept apart, so that they can be the table's own arrays and not copies."""

    x: tuple[Array, ...]
    y: Array
    places: Indices | None  # where each row stands in its table; None when all rows are used
    moved: Moved | None = None

    @property
    def m(self) -> int:
        return len(self.y)

    def place(self, row: int) -> int:
        return row if self.places is None else int(self.places[row])

    def inputs(self, rows: slice | Indices) -> Array:
        return np.array([column[rows] for column in self.x]).T

    def in_parts[Found](self, work: Callable[[Rows], Found], task: str, given: object = None) -> list[Found]:
        """What the work finds in each part of the rows. While one is being dragged, only that is read again.

        `given` is all else that the work depends on.
        """
        if self.moved is None or self.m < _WORTH_REMEMBERING:
            return [work(self)]

        def found(*parts: slice) -> list[Found]:
            cut = (Rows(tuple(x[part] for x in self.x), self.y[part], None) for part in parts)
            return [work(rows) for rows in cut if rows.m]

        row, known = self.moved.row, self.moved.known
        if task not in known or known[task][0] != given:
            known[task] = given, found(slice(row), slice(row + 1, None))
        return [*known[task][1], *found(slice(row, row + 1))]

    def subset(self, chosen: Mask) -> Rows:
        rows = np.flatnonzero(chosen)
        places = rows if self.places is None else self.places[rows]
        return Rows(tuple(column[rows] for column in self.x), self.y[rows], places)


@dataclass(frozen=True, eq=False)
class Split:
    train: Rows
    test: Rows | None
    skipped: Indices  # the table's rows that lack a value in a column in use
    low: Array  # of each x and then y, over the training rows
    high: Array


@lru_cache(maxsize=2)
def split_of(dataset: Dataset) -> Split:
    used = (*dataset.x, dataset.y)
    train, skipped, low, high = _complete_rows(dataset.table, used)
    test = None
    if dataset.test_table is not None:
        test = _complete_rows(dataset.test_table, _matching(dataset, dataset.test_table))[0]
    elif dataset.test_fraction > 0 and train.m > 1:
        held = min(max(round(dataset.test_fraction * train.m), 1), train.m - 1)
        chosen = np.zeros(train.m, dtype=bool)
        chosen[np.random.default_rng(dataset.test_seed).permutation(train.m)[:held]] = True
        train, test = train.subset(~chosen), train.subset(chosen)
        low, high = _bounds(train)
    return Split(train, test if test and test.m else None, skipped, low, high)


def complete_rows(dataset: Dataset) -> Rows:
    """Before any are held out for testing."""
    return split_of(replace(dataset, test_fraction=0.0)).train


def _bounds(rows: Rows) -> tuple[Array, Array]:
    if not rows.m:
        return np.zeros(len(rows.x) + 1), np.zeros(len(rows.x) + 1)
    ends = np.array(
        rows.in_parts(lambda part: [(its.min(), its.max()) for its in (*part.x, part.y)], "bounds")
    )
    return ends[..., 0].min(axis=0), ends[..., 1].max(axis=0)


def _complete_rows(table: Table, used: tuple[int, ...]) -> tuple[Rows, Indices, Array, Array]:
    columns = [table.columns[index].values for index in used]
    moved = table.moved and Moved(table.moved.row, table.moved.known.setdefault(used, {}))
    rows, skipped = Rows(tuple(columns[:-1]), columns[-1], None, moved), np.zeros(0, dtype=np.int64)
    low, high = _bounds(rows)
    if np.isnan(low).any():
        missing = np.logical_or.reduce([np.isnan(column) for column in columns])
        rows, skipped = rows.subset(~missing), np.flatnonzero(missing)
        low, high = _bounds(rows)
    for size in np.maximum(-low, high):
        if size > LARGEST or 0 < size < 1 / LARGEST:
            raise Refusal(
                say(
                    "Values near {size} are too large or too small to square. "
                    "Change their unit so that they lie between 1e-100 and 1e100.",
                    size=short(min(size, 1e308), 2),
                )
            )
    return rows, skipped, low, high


def _matching(dataset: Dataset, other: Table) -> tuple[int, ...]:
    """A test file's columns are found by name, or by position where either file has no names."""
    names = [column.name for column in other.columns]
    found = []
    for index in (*dataset.x, dataset.y):
        name = dataset.table.columns[index].name
        same_place = index < len(names) and (names[index] == name or not (name and any(names)))
        if not same_place and not (name and name in names):
            raise Refusal(
                say(
                    "The test file {file} has no column “{name}”.", file=other.name, name=dataset.label(index)
                )
            )
        found.append(index if same_place else names.index(name))
    return tuple(found)
