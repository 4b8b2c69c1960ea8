"""Mutates tables and checks that each gives a Reading or a Refusal, within a cap on time and memory.

python -m tests.fuzz.tables SECONDS [FIRST_SEED]
"""

import io
import sys
import zipfile
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from core.data.dataset import Dataset
from core.data.reading import Ambiguity, ReadOptions, choose_columns, read_file
from core.data.source import settled
from core.text.messages import Refusal
from tests.core.data.reading.spellings import spell
from tests.core.data.reading.workbook_files import WRITERS
from tests.fuzz.harness import fuzz
from tests.fuzz.mutations import mutate

PIECES = [
    piece.encode()
    for piece in (
        *"\"',;|\t \n\r\0.-(%#9é年\x1c\u2028٣",
        *(
            "\n\n",
            "\nTotal,",
            "\nMean,",
            "NA",
            "1e308",
            "1e999",
            "1,234",
            "1.234",
            "5 kg",
            "2020",
            "999999999",
        ),
        *("03/04/2020", "9999-12-31 99:99-99", "0000-00-00", "1 Jan 20", "XFD1048576", "\nx,y\n", "ſep 2020"),
        *("1-Mar", "29-Feb", "3月30日", "$-", " -   ", "€5", "2020-01-01 00:00+99:99", "1/1/30"),
    )
] + [b"\xff\xff\xff\x7f", b"\xff\xff", b"\xff\xfe"]
OPTIONS = {
    "separator": [",", ";", "tab", " ", ".", "9", "é", "", "#"],
    "decimal": [".", ","],
    "encoding": ["utf-16", "utf-7", "gbk", "latin-1", "idna", "punycode", "unicode_escape", "rot13", "\0"],
    "header_row": [0, 1, 2, 3, 7, 500],
    "sheet": ["1", "2", "Data", "²"],
    "day_first": [True, False],
    "transpose": [True, False],
    "skip_unusable": [True],
}


def mutate_part(data, pieces, random):
    """A changed byte in a zip only breaks its checksum, so change a part and pack it again."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        chosen = random.choice([*source.namelist(), *["content.xml", "xl/worksheets/sheet1.xml"] * 8])
        for name in source.namelist():
            target.writestr(
                name, mutate(source.read(name), pieces, random) if name == chosen else source.read(name)
            )
    return out.getvalue()


def make(path, seed):
    random = Random(seed)
    spelling = spell(random, random.choice([3, 3, 6, 6, 30, 30, 30, 4000]))
    if random.random() < 0.1:
        np.save(saved := io.BytesIO(), spelling.values.T)
        data = mutate(saved.getvalue(), PIECES, random)
    elif random.random() < 0.7:
        data = mutate(spelling.text.encode(), PIECES, random)
    else:
        rows = np.nan_to_num(spelling.values.T[:30]).tolist()
        sheet = [["day", *spelling.names], *([date(2020, 1, 1 + at), *row] for at, row in enumerate(rows))]
        random.choice(list(WRITERS.values()))(path, {"Data": sheet, "Notes": [["Version", 2]]})
        packed = zipfile.is_zipfile(path) and random.random() < 0.8
        data = (mutate_part if packed else mutate)(path.read_bytes(), PIECES, random)
    path.write_bytes(data)
    return ReadOptions(
        **{key: random.choice(values) for key, values in OPTIONS.items() if random.random() < 0.1}
    )


def check(path, options, questions=0):
    try:
        reading = read_file(path, options)
        table = reading.table
        assert table.rows > 0
        assert all(len(column.values) == table.rows for column in table.columns)
        assert not any(np.isinf(column.values).any() for column in table.columns)
        assert 1 <= reading.first_data_line <= len(reading.head)
        assert all(str(note) for note in reading.notes)
        settled(Dataset(table, *choose_columns(table)))
    except Ambiguity as ambiguity:
        assert questions < 5, "the choices settle nothing"
        for _, choice in ambiguity.choices:
            check(path, choice, questions + 1)
    except Refusal as refusal:
        assert "\n" not in str(refusal)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_text("x,y\n1,2\n")
        read_file(path)  # loads the encoding detector once, for every child
        sys.exit(fuzz(partial(make, path), partial(check, path), *map(int, sys.argv[1:])))
