"""What the reader asks of a workbook, whichever library opens it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass


class Locked(Exception):
    """The workbook needs a password."""


@dataclass(frozen=True)
class Sheet:
    """From A1, so that lines and columns count as the spreadsheet shows them."""

    height: int
    width: int
    rows: Callable[[], Iterator[list[object]]]  # numbers are floats; `str` gives the text of anything else


@dataclass(frozen=True)
class Tab:
    name: str
    hidden: bool
    load: Callable[[], Sheet]
