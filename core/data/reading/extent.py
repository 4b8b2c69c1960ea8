"""How large a packed workbook is, measured before it is loaded.

A sheet is loaded as a full rectangle, so one far-off cell in a tiny file can take gigabytes.
"""

import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import IO, BinaryIO

from core.data.reading.limits import MAX_LINE, check_bytes, check_sheet

_BLOCK = 1 << 18
_XLSX_CELL = re.compile(rb""" r=["']([A-Za-z]{1,7})([0-9]{1,12})["'][^>]{0,200}(?<!/)>""")  # not an empty one
_ODS_TAG = re.compile(rb"<(table:(?:covered-)?table(?:-row|-cell)?|text:\w+)(\s[^<>]*)?/?>([^<]*)")
_ODS_REPEAT = re.compile(rb"""(?:-repeated|text:c)=["']([0-9]{1,12})""")


def check_extent(file: BinaryIO) -> None:
    with zipfile.ZipFile(file) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        # Every part is unpacked, since that is what shows a false size in the list of parts.
        for member in archive.infolist():
            if member.filename.endswith("workbook.bin"):
                raise zipfile.BadZipFile("xlsb cannot be measured")
            check = _check_ods if member.filename == "content.xml" else _check_xlsx
            check(_pieces(archive.open(member)))


def _pieces(part: IO[bytes]) -> Iterator[bytes]:
    """Each piece ends just before a tag."""
    rest = b""
    while block := part.read(_BLOCK):
        piece, start, rest = (rest[:MAX_LINE] + block).rpartition(b"<")
        rest = start + rest
        yield piece


def _check_xlsx(pieces: Iterable[bytes]) -> None:
    rows = columns = 0
    for piece in pieces:
        cells = _XLSX_CELL.findall(piece)
        rows = max([rows, *map(int, {digits for _, digits in cells})])
        for letters in {letters for letters, _ in cells}:
            columns = max(columns, sum(code % 32 * 26**at for at, code in enumerate(letters[::-1])))
        check_sheet(rows, columns)


def _check_ods(pieces: Iterable[bytes]) -> None:
    """Runs of empty cells reach the sheet's far corner, and count only if a value follows them."""
    row = column = width = unpacked = 0
    down = across = 1
    for piece in pieces:
        for tag, attributes, text in _ODS_TAG.findall(piece):
            repeat = int(match[1]) if (match := _ODS_REPEAT.search(attributes)) else 1
            if tag == b"table:table":
                row = width = 0
            elif tag == b"table:table-row":
                row, column, down = row + repeat, 0, repeat
            elif tag.endswith(b"cell"):
                column, across = column + repeat, repeat
                if b"value" in attributes:
                    width = max(width, column)
                    check_sheet(row, width)
                    unpacked += down * across * len(attributes)
            else:
                unpacked += down * across * (len(text) + repeat)
        check_bytes(unpacked)
