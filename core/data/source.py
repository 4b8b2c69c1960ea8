"""Where a table came from and how it is read, so that it can be read again another way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from core.data.dataset import Dataset
from core.data.reading import (
    Ambiguity,
    Columns,
    Reading,
    ReadOptions,
    choose_columns,
    read_file,
    read_text,
    side_by_side,
)
from core.data.reading.encodings import ENCODINGS
from core.data.table import Origin, Table
from core.text.messages import Message, Refusal, say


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
        readings = [read_file(path, self.options, progress) for path in self.paths]
        if len(readings) > 1:
            for reading in readings:
                self._doubt_commas(reading)
        return Result(readings, self.paths)

    def _doubt_commas(self, reading: Reading) -> None:
        """Alone, lines such as "2,5" can only be x and y. As one of two files they may well be 2.5."""
        columns = reading.table.columns
        if self.options.separator or self.options.decimal or reading.options.separator != ",":
            return
        if len(columns) != 2 or any(column.name or column.first_date for column in columns):
            return
        whole, fraction = (column.values for column in columns)
        if ((whole % 1 == 0) & (fraction % 1 == 0) & (fraction >= 0)).all():
            raise Ambiguity(
                say(
                    "{name} could be one column with decimal commas: if so give --decimal , "
                    "and if not give --separator ,",
                    name=reading.table.name,
                ),
                (
                    (say("Commas separate columns"), replace(self.options, separator=",")),
                    (say("Decimal comma (1.234,5)"), replace(self.options, decimal=",")),
                ),
            )


class Result:
    def __init__(self, readings: list[Reading], paths: tuple[Path, ...] = ()) -> None:
        self.first = readings[0]
        table = side_by_side(self.first.table, readings[1].table) if readings[1:] else self.first.table
        self.table: Table = replace(table, origin=Origin(paths))
        self.notes: list[Message] = [note for reading in readings for note in reading.notes]
        self._y_from = len(self.table.columns) - len(readings[-1].table.columns)

    @property
    def guessed_encoding(self) -> str | None:
        """The encoding of a text, if another would show other words. A byte-order mark leaves no doubt."""
        plain = all(cell.isascii() for row in self.first.head for cell in row)
        encoding = self.first.options.encoding
        return encoding if encoding in ENCODINGS and encoding != "utf-16" and not plain else None

    def columns(self, x: Sequence[str] = (), y: str | None = None) -> Columns:
        """Those that are named, and the usual ones for the rest."""
        return choose_columns(self.table, x, y, self._y_from)


def doubt_about(dataset: Dataset) -> Refusal | None:
    """The first open question about a column in use, in the table or in its test rows."""
    places = (*dataset.x, dataset.y)
    used = [dataset.table.columns[place] for place in places]
    names = [column.name for column in used]
    for place, column in enumerate(dataset.test_table.columns if dataset.test_table else ()):
        if column.name in names if column.name and all(names) else place in places:
            used.append(column)
    return next((column.doubt for column in used if column.doubt), None)


def settled(dataset: Dataset) -> Dataset:
    """The same dataset, unless a question about it must be answered first."""
    if doubt := doubt_about(dataset):
        raise doubt
    return dataset


def with_x(dataset: Dataset, x: int) -> Columns:
    """One feature. The target, if it is chosen, swaps with the old feature."""
    return (x,), dataset.x[0] if x == dataset.y else dataset.y


def with_y(dataset: Dataset, y: int) -> Columns:
    """A feature that becomes the target gives its place to the old target."""
    return tuple(dataset.y if place == y else place for place in dataset.x), y
