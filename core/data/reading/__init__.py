"""Files and pastes, read as tables of numbers. docs/tables.md gives the rules."""

from core.data.reading.choice import Columns, choose_columns, numeric_columns, side_by_side
from core.data.reading.options import Ambiguity, Reading, ReadOptions
from core.data.reading.sources import read_file, read_text

__all__ = [
    "Ambiguity",
    "Columns",
    "ReadOptions",
    "Reading",
    "choose_columns",
    "numeric_columns",
    "read_file",
    "read_text",
    "side_by_side",
]
