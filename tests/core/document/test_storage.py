import errno
import json
import os
import zipfile
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pytest import approx

from core.descent.settings import RunSettings
from core.document import edits, storage
from core.document.document import Asks, Code, Question, Residuals, Sight
from core.document.examples import example
from core.document.frame import Frame
from core.model.problem import Convention, Landscape, Scale
from core.text.messages import Refusal
from tests.core.documents import any_document, content

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1.descent"


@pytest.fixture
def path(tmp_path):
    storage.save(example("portland"), tmp_path / "class.descent")
    return tmp_path / "class.descent"


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    saved = json.loads(members["document.json"])
    change(saved)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in (members | {"document.json": json.dumps(saved)}).items():
            archive.writestr(name, data)


@pytest.mark.parametrize("seed", range(40))
def test_any_document_comes_back_unchanged(seed, path):
    document = any_document(Random(seed))
    storage.save(document, path)
    assert content(storage.load(path)) == content(document)


def test_numbers_that_came_from_numpy_are_saved_too(path):
    storage.save(replace(example("portland"), step=np.int64(7)).with_display(log_axes=np.True_), path)
    assert (storage.load(path).step, storage.load(path).display.log_axes) == (7, True)


def test_scenes_share_one_copy_of_their_data(path):
    storage.save(edits.with_scene(edits.with_scene(example("many-points"), "a"), "b"), path)
    assert path.stat().st_size < 1.1 * 2 * 8 * 100_000


def test_a_file_of_format_1_opens_and_gives_the_same_steps():
    document = storage.load(FORMAT_1)
    problem, display = document.problem, document.display
    assert [column.name for column in problem.dataset.table.columns] == ["日期", "<b>size</b>", "=price"]
    assert problem.dataset.table.columns[0].first_date == date(2024, 1, 31)
    assert problem.dataset.test_table.columns[2].values.tolist() == [6, 14]
    assert (problem.intercept, problem.degree, problem.scale, problem.convention) == (
        False,
        2,
        Scale.RANGE,
        Convention.MEAN,
    )
    assert document.run == RunSettings((1, -1, 0.5, 2), 0.05, "minibatch", 500, 0.01, 0.8, 4, True, 11)
    assert (display.residuals, display.axes, display.predict) == (Residuals.SQUARES, (2, 0), (10, 3.5))
    assert document.pins == ((0.1, 0, 2, 0),)
    assert document.scenes[0].document.problem == Landscape("sin(θ₀)*cos(θ₁)", (0, 1), ((-3, 3), (-2, 5)))
    assert Frame(document).runs[1].theta(document.step) == approx(
        (3.55768659, 0.61278649, 4.51006163, 4.41114601)
    )


def test_a_file_of_format_2_opens_with_its_scene_question_and_code():
    document = storage.load(FORMAT_1.with_stem("format-2"))
    (scene,) = document.scenes
    assert document.code == Code("def f(rate):\n    ...\n", (("rate", "alpha"),), typed=True)
    assert (scene.caption, scene.text, document.display.step_parts) == ("<b>碗</b>", "One.\nTwo $x^2$.", True)
    assert scene.sights == (
        Sight("bowl", ((0, 1), (2, 3), (0, 9)), (10, 40, 2)),
        Sight("table", scrolled=((1, 2),), moved=False),
    )
    assert replace(scene.question, solved=None) == Question(
        Asks.GOAL, "降低 $J$", "Try α", "Why", ("a", "b"), 1, "cost", 0.25, None, False, 0.05
    )
    assert Frame(scene.question.solved).now.theta == approx([1 - (1 - 0.2 * 14 / 3) ** 2])


def test_a_full_disk_leaves_the_old_file_and_no_draft(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        storage.save(example("hills"), path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_the_old_file_is_whole_until_the_new_one_is(path):
    before = path.read_bytes()
    with storage.replacing(path) as draft:
        draft.write_bytes(b"new")
        assert path.read_bytes() == before
    assert path.read_bytes() == b"new"


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(Refusal, match="could not be written"):
        storage.save(example("hills"), tmp_path / "nowhere" / "a.descent")
    with pytest.raises(Refusal, match="could not be opened"):
        storage.load(tmp_path / "a.descent")


def test_a_cut_or_changed_file_never_opens_as_something_else(path):
    whole, expected = path.read_bytes(), content(example("portland"))
    for place in range(0, len(whole), 23):
        path.write_bytes(whole[:place])
        with pytest.raises(Refusal, match="damaged"):
            storage.load(path)
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x10]) + whole[place + 1 :])
        with suppress(Refusal):
            assert content(storage.load(path)) == expected


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda saved: saved.update(format=storage.FORMAT + 1, document="anything"), "newer"),
        (lambda saved: saved.pop("tables"), "damaged"),
        (lambda saved: saved["document"].update(unknown=1), "damaged"),
        (lambda saved: saved["tables"][0]["columns"][0].update(values="document.json"), "damaged"),
        (lambda saved: saved["document"]["runs"][0].update(alpha=-1), "greater than 0"),
        (lambda saved: saved["document"]["problem"]["dataset"].update(y=9), "no such column"),
    ],
)
def test_a_newer_or_senseless_file_gets_a_clear_message(path, change, says):
    rewrite(path, change)
    with pytest.raises(Refusal, match=says):
        storage.load(path)


def test_past_the_size_limit_nothing_is_saved_or_unpacked(path, monkeypatch):
    monkeypatch.setattr(storage, "MAX_BYTES", 1000)
    with pytest.raises(Refusal, match="too large"):
        storage.save(example("portland"), path)
    with pytest.raises(Refusal, match="too large"):
        storage.load(path)
