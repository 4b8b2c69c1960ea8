"""Where a table came from and how it is read, so that it can be read again another way."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from core.reading import Reading, ReadOptions, read_file, read_text, side_by_side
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
