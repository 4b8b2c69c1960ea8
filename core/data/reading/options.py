"""What the reader is told, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass

from core.data.table import Table
from core.text.messages import Message, Refusal

# Told the share that is done, and may raise to cancel. progress(0) only offers that chance.
type Progress = Callable[[float], None]

PREVIEW_ROWS = 50


@dataclass(frozen=True)
class ReadOptions:
    """None means: work it out from the file."""

    separator: str | None = None  # " " stands for runs of white space
    decimal: str | None = None
    encoding: str | None = None
    header_row: int | None = None  # a line of the file from 1, or 0 for no header
    sheet: str | None = None  # a name, or a number from 1
    day_first: bool | None = None
    transpose: bool | None = None
    skip_unusable: bool = False  # a number in another unit than its column is a missing value


@dataclass(frozen=True)
class Reading:
    table: Table
    options: ReadOptions  # as used; None where the file gave no occasion to decide
    sheets: tuple[str, ...]
    head: tuple[tuple[str, ...], ...]  # the raw cells of the first lines, for a preview
    header_line: int | None  # in `head`, from 1
    first_data_line: int  # likewise
    notes: tuple[Message, ...]


class Ambiguity(Refusal):
    """The file reads in more than one way. Each choice is a label and the options that settle it."""

    def __init__(self, message: Message, choices: tuple[tuple[Message, ReadOptions], ...]) -> None:
        super().__init__(message)
        self.choices = choices
