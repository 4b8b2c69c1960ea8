import csv
from dataclasses import replace

import numpy as np
import pytest

from core.descent.settings import RunSettings
from core.document import edits
from core.document.document import Document
from core.document.examples import example
from core.document.frame import Frame
from core.export import tables
from core.export.tables import write_steps
from core.model.problem import Regression, Scale
from tests.core.oracles import HOUSE, dataset


@pytest.fixture
def written(tmp_path):
    def write(document):
        job = write_steps(document, tmp_path / "steps.csv")
        with pytest.raises(StopIteration) as end:
            while 0 <= next(job) <= 1:
                pass
        with (tmp_path / "steps.csv").open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        return header, rows, end.value.value

    return write


def test_each_step_is_that_of_a_plain_loop_in_both_units(written):
    document = edits.with_model(example("four-houses"), scale=Scale.STANDARD)
    header, rows, remark = written(document.with_run(start=(0.0, 0.0), alpha=0.1, steps=25))
    assert header == ["step", "theta0", "theta1 (Size (ft²))", "cost", "theta0_scaled", "theta1_scaled"]
    x, y = map(np.array, HOUSE)
    z, a, b = (x - x.mean()) / x.std(), 0, 0
    for step, row in enumerate(rows):
        error = a + b * z - y
        expected = [step, a - b * x.mean() / x.std(), b / x.std(), (error**2).mean() / 2, a, b]
        assert list(map(float, row)) == pytest.approx(expected, rel=1e-13, abs=1e-12)
        a, b = a - 0.1 * error.mean(), b - 0.1 * (error * z).mean()
    assert (len(rows), remark) == (26, None)


@pytest.mark.parametrize("method", ["batch", "adam", "minibatch"])
def test_a_long_run_is_a_stated_sample_of_the_steps_on_screen(written, monkeypatch, method):
    monkeypatch.setattr(tables, "MOST_STEPS", 300)
    document = edits.with_dataset(example("portland"), test_fraction=0.2)
    document = document.with_run(method=method, alpha=0.001, steps=9000, shuffled=True)
    header, rows, remark = written(document)
    steps, run = [int(row[0]) for row in rows], Frame(document).now.run
    assert steps[:31] == list(range(31)) and steps[-1] == 9000 and len(steps) < 300
    assert "Of 9,000 steps" in str(remark) and "up to step 30," in str(remark)
    assert header[-1] == "test_cost"
    for step, row in zip(steps, rows, strict=True):
        assert [float(row[1]), float(row[2])] == pytest.approx(run.theta(step), rel=1e-12)


def test_the_limit_itself_is_written_whole_and_a_billion_steps_are_sampled(written):
    document = example("portland-ft2")
    _, rows, remark = written(document.with_run(steps=100_000))
    assert (len(rows), remark) == (100_001, None)
    _, rows, remark = written(document.with_run(steps=10**9))
    assert rows[-1][0] == "1000000000" and float(rows[-1][1]) == pytest.approx(71.27, abs=0.01)
    assert len(rows) <= 20_001 and remark


def test_compared_runs_follow_each_other(written):
    document = example("three-points")
    runs = (RunSettings((0.0,), 0.1, steps=2), RunSettings((0.0,), 0.1, "normal"))
    header, rows, _ = written(replace(document, runs=runs))
    assert header[-1] == "run"
    assert [(row[0], row[-1]) for row in rows] == [("0", "A"), ("1", "A"), ("2", "A"), ("0", "B")]
    assert float(rows[-1][1]) == pytest.approx(1)


@pytest.mark.parametrize("name", ["=1+1", "<b>x</b>", '@a,"=b"', "a;=1+1", "a\n=1+1", "a\t=1+1"])
def test_no_column_name_becomes_a_formula(written, tmp_path, name):
    problem = Regression(dataset([1, 2], [3, 5], names=[name, "y"]))
    header, _, _ = written(Document(problem, (RunSettings((0, 0), 0.1, steps=1),)))
    assert len(header) == 4 and name[-3:] in header[2]
    lines = (tmp_path / "steps.csv").read_text("utf-8-sig").splitlines()
    for separator in ",;\t":
        assert not any(cell[0] in "=+@" for row in csv.reader(lines, delimiter=separator) for cell in row)


def test_cancelling_keeps_the_old_file(tmp_path):
    (path := tmp_path / "steps.csv").write_text("old")
    job = write_steps(example("portland-ft2"), path)
    while next(job) < 0.3:
        pass
    job.close()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("steps.csv", "old")]
