"""Changes to the data itself: cells, rows and points."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from core.document import Document
from core.edits import fresh, regression, with_dataset
from core.problem import Dataset, Regression
from core.table import MAX_ROWS, Array, Column, Table
from core.words import Refusal, say


def empty(name: str) -> Document:
    table = Table(name, (Column("x", np.zeros(0)), Column("y", np.zeros(0))))
    return fresh(Regression(Dataset(table, (0,), 1))).with_run(alpha=0.01)


def with_cells(document: Document, cells: Mapping[tuple[int, int], float]) -> Document:
    """Sets (row, column) cells; NaN empties one. The table grows to reach a row past its end."""
    rows = max(regression(document).dataset.table.rows, *(row + 1 for row, _ in cells))
    if rows > MAX_ROWS:
        raise Refusal(say("The table cannot grow past {most} rows.", most=f"{MAX_ROWS:,}"))

    def change(index: int, values: Array) -> Array:
        own = {row: value for (row, column), value in cells.items() if column == index}
        if not own and len(values) == rows:
            return values
        values = np.append(values, np.full(rows - len(values), np.nan))
        values[list(own)] = list(own.values())
        return values

    return _with_values(document, change)


def with_point(document: Document, row: int, x: float, y: float) -> Document:
    """Moves the point of a one-feature plot that stands in this row of the table, or adds one."""
    dataset = regression(document).dataset
    return with_cells(document, {(row, dataset.x[0]): x, (row, dataset.y): y})


def without_rows(document: Document, rows: Sequence[int]) -> Document:
    return _with_values(document, lambda _, values: np.delete(values, rows))


def with_column_name(document: Document, index: int, name: str) -> Document:
    columns = list(regression(document).dataset.table.columns)
    columns[index] = replace(columns[index], name=name)
    return _with_columns(document, columns)


def _with_values(document: Document, change: Callable[[int, Array], Array]) -> Document:
    columns = regression(document).dataset.table.columns
    return _with_columns(
        document, [replace(old, values=change(i, old.values)) for i, old in enumerate(columns)]
    )


def _with_columns(document: Document, columns: list[Column]) -> Document:
    table = regression(document).dataset.table
    return with_dataset(document, table=replace(table, columns=tuple(columns)), edited=True)
