"""The most that is read."""

from core.data.table import MAX_ROWS
from core.text.messages import Refusal, say

MAX_BYTES = 10**9
MAX_COLUMNS = 2_000
MAX_CELLS = 10**8
MAX_SHEET_CELLS = 3 * 10**7  # 1 GB, at the 32 bytes that a loaded cell takes
MAX_HEADER_ROW = 100_000
MAX_LINE = 10**6  # characters
MAX_PREAMBLE = 2_000  # lines above the table, unless the user names the header row
MAX_QUOTED_LINES = 100  # in one cell
HEAD_LINES = MAX_PREAMBLE + 100  # by which a file is judged


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(say("The file is too large: the limit is 1 GB, packed or unpacked."))


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise Refusal(say("The table is too large: the limit is {limit:,} rows.", limit=MAX_ROWS))
    if columns > MAX_COLUMNS:
        raise Refusal(say("The table is too large: the limit is {limit:,} columns.", limit=MAX_COLUMNS))
    if rows * columns > MAX_CELLS:
        raise Refusal(say("The table is too large: the limit is {limit:,} cells.", limit=MAX_CELLS))


def check_line(length: int) -> None:
    if length > MAX_LINE:
        raise Refusal(say("A line is too long: the limit is {limit:,} characters.", limit=MAX_LINE))


def check_sheet(rows: int, columns: int) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        raise Refusal(
            say(
                "A sheet is too large: it reaches row {rows:,} and column {columns:,}, "
                "and the limit is {limit:,} cells.",
                rows=rows,
                columns=columns,
                limit=MAX_SHEET_CELLS,
            )
        )
