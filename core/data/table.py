"""A table of numbers, as read, typed or generated."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from core.arrays import Array
from core.text.messages import Refusal

MAX_ROWS = 10_000_000


@dataclass(frozen=True, eq=False)
class Column:
    """NaN marks a cell that holds no number, so a column of text is all NaN."""

    name: str
    values: Array
    first_date: date | None = None  # in a column of dates, the values are days since this one
    doubt: Refusal | None = None  # a question about the file; until it is answered, the values are all NaN
    why_text: Refusal | None = None  # in a column of text that may have been meant as numbers

    def __post_init__(self) -> None:
        if self.values.flags.writeable:  # a view, so that the caller's own array stays as it was
            object.__setattr__(self, "values", self.values.view())
            self.values.flags.writeable = False


@dataclass(frozen=True, eq=False)
class Origin:
    """One reading of some files, or of a paste. A name cannot stand for it, as two files may share one."""

    paths: tuple[Path, ...]


@dataclass(frozen=True, eq=False)
class Moved:
    """Tables that share one differ in this row alone, so what was worked out from the others still holds."""

    row: int
    known: dict[object, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Table:
    """Never changed in place, so identity stands for equality and edits share their unchanged columns."""

    name: str
    columns: tuple[Column, ...]
    origin: Origin | None = None  # outlives edits, but is not saved
    moved: Moved | None = None

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)


def why_text(columns: Iterable[Column]) -> Refusal | None:
    """The likely cause of there being too few columns of numbers, if one is known."""
    return next((column.why_text for column in columns if column.why_text), None)
