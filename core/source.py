"""Where a table came from and how it is read, so that it can be read again another way."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from core.reading import (
    Reading,
    ReadOptions,
    choose_columns,
    numeric_columns,
    read_file,
    read_text,
    side_by_side,
)
from core.table import Table
from core.words import Message


@dataclass(frozen=True)
class Source:
    """One file; two, with x in the first and y in the second; or pasted text."""

    name: str
    paths: tuple[Path, ...] = ()
    text: str = ""
    options: ReadOptions = ReadOptions()

    def read(self, progress: Callable[[float], None] = lambda share: None) -> Result:
        if not self.paths:
            return Result([read_text(self.text, self.name, self.options, progress)])
        return Result([read_file(path, self.options, progress) for path in self.paths])


class Result:
    def __init__(self, readings: list[Reading]) -> None:
        self.first = readings[0]
        self.table: Table = (
            side_by_side(self.first.table, readings[1].table) if readings[1:] else self.first.table
        )
        self.notes: list[Message] = [note for reading in readings for note in reading.notes]

    def usual_columns(self) -> tuple[tuple[int, ...], int]:
        """As on the command line, except that a column called y is y wherever it stands."""
        called_y = [
            place for place in numeric_columns(self.table) if self.table.columns[place].name.lower() == "y"
        ]
        return choose_columns(
            self.table, y=self.table.columns[called_y[0]].name if len(called_y) == 1 else None
        )
