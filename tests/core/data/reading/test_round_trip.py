from dataclasses import replace
from random import Random

import pytest
from numpy.testing import assert_array_equal

from core.data.reading import Ambiguity, numeric_columns, read_file
from tests.core.data.reading.spellings import spell
from tests.core.data.reading.workbook_files import WRITERS


def assert_same(reading, spelling):
    columns = [reading.table.columns[place] for place in numeric_columns(reading.table)]
    assert_array_equal([column.values for column in columns], spelling.values, spelling.text[:600])
    assert [column.name.replace("(%)", "").strip(" %") for column in columns] == spelling.names


def check_round_trip(path, seed, rows):
    random = Random(seed)
    spelling = spell(random, rows)
    path.write_bytes(spelling.text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"])))
    try:
        reading = read_file(path)
        for column in reading.table.columns:
            if column.doubt:
                raise column.doubt
    except Ambiguity as ambiguity:
        (options,) = [options for _, options in ambiguity.choices if options.decimal == spelling.decimal]
        reading = read_file(path, options)
    if any("read as a decimal point" in str(note) for note in reading.notes):
        reading = read_file(path, replace(reading.options, decimal=spelling.decimal))
    assert_same(reading, spelling)
    assert_same(read_file(path, reading.options), spelling)


@pytest.mark.parametrize("seed", range(300))
def test_any_spelling_reads_back_and_so_do_the_options_reported(tmp_path, seed):
    check_round_trip(tmp_path / "table.txt", seed, rows=4 + seed % 20)


@pytest.mark.parametrize("seed", range(12))
def test_a_file_of_many_batches_reads_back(tmp_path, seed):
    check_round_trip(tmp_path / "table.txt", seed, rows=8_000)


@pytest.mark.parametrize("ending", WRITERS)
@pytest.mark.parametrize("seed", range(5))
def test_a_workbook_reads_back(tmp_path, ending, seed):
    spelling = spell(Random(seed), 20)
    rows = [[None if value != value else value for value in row] for row in spelling.values.T.tolist()]
    WRITERS[ending](tmp_path / "book", {"Data": [[name or None for name in spelling.names], *rows]})
    assert_same(read_file(tmp_path / "book"), spelling)
