"""Changes to the data itself: cells, rows and points."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

import numpy as np

from core.arrays import Array, Indices
from core.data.dataset import Dataset
from core.data.table import MAX_ROWS, Column, Moved, Table
from core.document.document import Document
from core.document.edits import fresh, regression, with_dataset, with_panels
from core.model.problem import Regression
from core.text.messages import Refusal, say
from core.text.number_format import typeable
from core.text.number_parsing import parse_number


def cell_text(column: Column, value: float) -> str:
    if math.isnan(value):
        return ""
    if (
        column.first_date
        and value == int(value)
        and 1 <= column.first_date.toordinal() + value <= date.max.toordinal()
    ):
        return (column.first_date + timedelta(value)).isoformat()
    return typeable(value, 15)


def parse_cell(column: Column, text: str) -> float:
    if not text.strip():
        return math.nan
    if column.first_date is None:
        return parse_number(text)
    try:
        return (date.fromisoformat(text.strip()) - column.first_date).days
    except ValueError as error:
        raise Refusal(say("Type a date as 2020-12-31.")) from error


def empty(name: str) -> Document:
    table = Table(name, (Column("x", np.zeros(0)), Column("y", np.zeros(0))))
    return with_panels(fresh(Regression(Dataset(table, (0,), 1))).with_run(alpha=0.01), "table")


def with_cells(document: Document, cells: Mapping[tuple[int, int], float]) -> Document:
    """Sets (row, column) cells; NaN empties one. The table grows to reach a row past its end."""
    rows = max([regression(document).dataset.table.rows, *(row + 1 for row, _ in cells)])
    if rows > MAX_ROWS:
        raise Refusal(say("The table cannot grow past {most} rows.", most=f"{MAX_ROWS:,}"))

    def change(index: int, values: Array) -> Array:
        own = {row: value for (row, column), value in cells.items() if column == index}
        if not own and len(values) == rows:
            return values
        values = np.append(values, np.full(rows - len(values), np.nan))
        values[list(own)] = list(own.values())
        return values

    return _with_values(document, change, _moved(regression(document).dataset.table, cells))


def _moved(table: Table, cells: Mapping[tuple[int, int], float]) -> Moved | None:
    rows = {row for row, _ in cells}
    if len(rows) != 1 or max(rows) > table.rows:
        return None
    return table.moved if table.moved and table.moved.row in rows else Moved(rows.pop())


def with_point(document: Document, row: int, x: float, y: float) -> Document:
    """Moves the point of a one-feature plot that stands in this row of the table, or adds one."""
    dataset = regression(document).dataset
    return with_cells(document, {(row, dataset.x[0]): x, (row, dataset.y): y})


def without_rows(document: Document, rows: Sequence[int] | Indices) -> Document:
    return _with_values(document, lambda _, values: np.delete(values, rows))


def with_column_name(document: Document, index: int, name: str) -> Document:
    columns = list(regression(document).dataset.table.columns)
    columns[index] = replace(columns[index], name=name)
    return _with_columns(document, columns)


def _with_values(
    document: Document, change: Callable[[int, Array], Array], moved: Moved | None = None
) -> Document:
    columns = regression(document).dataset.table.columns
    return _with_columns(
        document, [replace(old, values=change(i, old.values)) for i, old in enumerate(columns)], moved
    )


def _with_columns(document: Document, columns: list[Column], moved: Moved | None = None) -> Document:
    table = regression(document).dataset.table
    return with_dataset(document, table=replace(table, columns=tuple(columns), moved=moved), edited=True)
