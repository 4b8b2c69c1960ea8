"""The part of a table that is fitted."""

from dataclasses import dataclass

from core.data.table import Table
from core.text.messages import Message, Refusal, built_in_text, say, verbatim


@dataclass(frozen=True)
class Dataset:
    """A table, the columns in use, and the rows kept back for testing."""

    table: Table
    x: tuple[int, ...]
    y: int
    test_fraction: float = 0.0
    test_seed: int = 0
    test_table: Table | None = None
    built_in: bool = False  # its names are ours, and so are translated
    edited: bool = False  # typed or changed here, so no other file has these numbers

    def __post_init__(self) -> None:
        used = (*self.x, self.y)
        if not self.x:
            raise Refusal(say("Choose at least one feature."))
        if not all(0 <= column < len(self.table.columns) for column in used):
            raise Refusal(say("The table has no such column."))
        if not 0 <= self.test_fraction < 1 or self.test_seed < 0:
            raise Refusal(say("The share of test rows must be at least 0 and less than 1."))

    @property
    def title(self) -> Message:
        if not self.built_in:
            return verbatim(self.table.name)
        return (
            say("{name}, edited", name=built_in_text(self.table.name))
            if self.edited
            else built_in_text(self.table.name)
        )

    def label(self, column: int) -> Message:
        name = self.table.columns[column].name
        if not name:
            return say("column {number}", number=column + 1)
        return built_in_text(name) if self.built_in else verbatim(name)
