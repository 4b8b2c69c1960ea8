"""The smallest workbooks of each format. A sheet is a list of rows of text, numbers, dates and None."""

import struct
import zipfile
from datetime import date
from xml.sax.saxutils import escape, quoteattr

import openpyxl


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def ods_cell(value):
    if value is None:
        return "<table:table-cell/>"
    if isinstance(value, str):
        text = f"<text:p>{escape(value)}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
    if isinstance(value, date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    return f'<table:table-cell office:value-type="float" office:value="{value!r}"/>'


def write_ods(path, sheets, after_rows=""):
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(
            f"<table:table-row>{''.join(map(ods_cell, row or [None]))}</table:table-row>" for row in rows
        )
        + f"{after_rows}</table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{body}</office:document-content>")


def record(code, data=b""):
    return struct.pack("<HH", code, len(data)) + data


def xls_cell(line, place, value):
    if isinstance(value, str):
        return record(0x204, struct.pack("<4HB", line, place, 0, len(value), 1) + value.encode("utf-16-le"))
    dated = isinstance(value, date)
    number = (value - date(1899, 12, 30)).days if dated else value
    return record(0x203, struct.pack("<3Hd", line, place, dated, number))


def write_xls(path, sheets):
    """BIFF8 records, as the one stream of a compound file."""

    def begin(kind):
        return record(0x809, struct.pack("<4H2I", 0x600, kind, 0, 0, 0, 6))

    def entry(name, kind, child, start, size):
        label = (name + "\0").encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", label, len(label), kind, 1, -1, -1, child, start, size)

    formats = b"".join(record(0xE0, struct.pack("<HH16x", 0, number)) for number in (0, 14))
    stream, parts = begin(5) + formats, b""
    first_sheet = len(stream) + sum(12 + 2 * len(name) for name in sheets) + 4
    for name, rows in sheets.items():
        where = struct.pack("<IHBB", first_sheet + len(parts), 0, len(name), 1)
        stream += record(0x85, where + name.encode("utf-16-le"))
        cells = [
            (i, j, value) for i, row in enumerate(rows) for j, value in enumerate(row) if value is not None
        ]
        parts += begin(0x10) + b"".join(xls_cell(*cell) for cell in cells) + record(0xA)
    stream += record(0xA) + parts
    sectors = max(8, -(-len(stream) // 512))
    chains = struct.pack("<128i", -3, -2, *range(3, sectors + 2), -2, *[-1] * (126 - sectors))
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x9i109i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0, *[-1] * 108
    )
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, sectors * 512)
    path.write_bytes(header + chains + folder.ljust(512, b"\0") + stream.ljust(sectors * 512, b"\0"))


WRITERS = {"xlsx": write_xlsx, "ods": write_ods, "xls": write_xls}
