"""Every way of leaving asks before work is lost, and nothing is written over what is in use."""

import subprocess
import sys
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from core.data.reading import read_file
from core.document import edits, storage, table_edits
from core.document.examples import example
from resources import FOLDER

Button = QMessageBox.StandardButton


@pytest.fixture
def talk(out):
    """A saved file with one scene, whose own view is of other data than any scene's."""
    scenes = edits.with_scene(example("hills"), "Hills").scenes
    storage.save(replace(edits.typed_landscape("t0^2 + t1^4"), scenes=scenes), out / "talk.descent")
    return out / "talk.descent"


def open_file(app, path):
    app.window.files.open(path)
    app.settle()


def type_a_formula(app):
    app.choose("example_choice", "waves")
    app.type("formula_field", "t0^4 + t1^2")


LEAVING = {
    "example": lambda app, table: app.choose("example_choice", "portland"),
    "new": lambda app, table: app.trigger("new_action"),
    "open": open_file,
    "quit": lambda app, table: app.window.close(),
}


@pytest.mark.parametrize("way", LEAVING)
@pytest.mark.parametrize("work", ["formula", "pin in a file"])
def test_each_way_of_leaving_asks_and_cancel_keeps_the_work(app, answers, table, talk, way, work):
    if work == "formula":
        type_a_formula(app)
    else:
        open_file(app, talk)
        app.press("pin_button")
    before = app.frame.document
    answers.append(Button.Cancel)
    LEAVING[way](app, table)
    assert not answers and app.frame.document == before and app.window.isVisible()


@pytest.mark.parametrize("way", LEAVING)
def test_nothing_is_asked_when_nothing_would_be_lost(start_app, answers, table, talk, way):
    app = start_app(talk)
    app.press("step_button")
    before = app.frame.document
    LEAVING[way](app, table)
    assert app.frame.document.problem != before.problem or not app.window.isVisible()


def test_saving_on_the_way_out_keeps_the_changes_and_the_file_stays_on_offer(start_app, answers, table, talk):
    app = start_app(talk)
    app.press("pin_button")
    answers.append(Button.Save)
    open_file(app, table)
    assert len(storage.load(talk).pins) == 1 and app.frame.bowl.m == 3
    app.trigger("save_action")
    assert [file.name for file in talk.parent.iterdir()] == ["talk.descent"]
    assert storage.load(talk).problem.dataset.table.rows == 3


@pytest.mark.parametrize(
    ("answer", "pins", "files"), [(Button.Cancel, 1, 1), (Button.Save, 1, 2), (Button.Yes, 0, 1)]
)
def test_saving_notices_that_another_window_has_saved(start_app, answers, talk, answer, pins, files):
    first = start_app(talk)
    first.type("alpha_field", "0.003")
    second = start_app(talk)
    second.press("pin_button")
    second.trigger("save_action")
    answers.append(answer)
    first.trigger("save_action")
    assert not answers
    assert (len(storage.load(talk).pins), len(list(talk.parent.iterdir()))) == (pins, files)


def test_work_whose_file_has_gone_is_unsaved(start_app, answers, talk):
    app = start_app(talk)
    talk.unlink()
    answers.append(Button.Cancel)
    assert not app.window.close()


def test_work_set_aside_for_a_lesson_is_still_asked_about(app, answers):
    type_a_formula(app)
    app.trigger("lesson_1_action")
    answers.append(Button.Cancel)
    assert not app.window.close() and app.frame.document.problem.expression == "t0^4 + t1^2"


def crash(app):
    recovery = app.window.files.saving.recovery
    app.qtbot.waitUntil(lambda: any(recovery.folder.glob("[!.]*.descent")))
    recovery._lock.unlock()  # as the end of its process would


def test_after_a_crash_the_work_is_offered_even_when_a_file_is_opened(start_app, table):
    type_a_formula(first := start_app())
    crash(first)
    second = start_app(table)
    assert "kept your unsaved work" in second.notice and "chose α" in second.notice
    second.answer("Restore")
    assert second.frame.document.problem.expression == "t0^4 + t1^2"


def test_changes_to_a_saved_file_survive_a_crash(start_app, talk):
    (first := start_app(talk)).key(Qt.Key.Key_P)
    crash(first)
    (second := start_app()).answer("Restore")
    assert len(second.frame.document.pins) == 1


def restored_after_a_pin(start_app, path):
    storage.save(example("portland"), path)
    (first := start_app(path)).key(Qt.Key.Key_P)
    crash(first)
    (second := start_app()).answer("Restore")
    return second


def test_restored_work_is_unsaved_work_on_its_own_file(start_app, answers, tmp_path):
    app = restored_after_a_pin(start_app, path := tmp_path / "mine.descent")
    assert app.window.windowTitle() == "• mine.descent – Descent Lab"
    answers.append(Button.Save)
    assert app.window.close() and not answers
    assert len(storage.load(path).pins) == len(example("portland").pins) + 1
    assert "did not close" not in start_app().notice


def test_restored_work_asks_before_replacing_a_file_changed_since(start_app, answers, out):
    app = restored_after_a_pin(start_app, path := out / "mine.descent")
    storage.save(example("hills"), path)
    answers.append(Button.Cancel)
    app.trigger("save_action")
    assert not answers and storage.load(path).problem.expression


@pytest.mark.parametrize("action", ["export_steps_action", "export_data_action"])
@pytest.mark.parametrize("role", ["training", "test"])
def test_an_export_never_replaces_a_table_in_use(start_app, table, monkeypatch, action, role):
    (other := table.with_name("other.csv")).write_text(text := table.read_text())
    app = start_app(table if role == "training" else other)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(table), ""))
    if role == "test":
        app.window.files.choose_test_file()
        app.settle()
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(table)])
    app.trigger(action)
    assert "holds the data" in app.notice and table.read_text() == text


def test_a_table_keeps_its_own_file_when_another_of_the_same_name_was_opened(start_app, table, monkeypatch):
    (namesake := table.parent / "test" / table.name).parent.mkdir()
    namesake.write_text("x,y\n1,1\n2,4\n")
    text, app = table.read_text(), start_app(table)
    open_file(app, namesake)
    app.trigger("undo_action")
    app.session.edit(lambda document: table_edits.with_point(document, 3, 4, 9))
    app.settle()
    assert app.frame.bowl.m == 4
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(table)])
    app.trigger("export_steps_action")
    assert "holds the data" in app.notice and table.read_text() == text
    assert app.window.files.source is None  # Preview would show the other file


def test_edited_data_is_exported_and_reads_back_the_same(start_app, tmp_path, out):
    text = "day,=1+1,note,y\n2020-01-01,0.1,a,3\n2020-01-03 06:30,,b,5\n2020-02-01,1e-9,c,7\n"
    (tmp_path / "days.csv").write_text(text)
    app = start_app(tmp_path / "days.csv")
    app.press("edit_button")
    cells = app.widget("table_view").model()
    cells.setData(cells.index(2, 1), "1/3")
    app.trigger("export_data_action")
    day, signed, y = read_file(out / "descent-data.csv").table.columns
    assert (day.first_date, signed.name, y.values.tolist()) == (date(2020, 1, 1), "'=1+1", [3, 5, 1 / 3])
    assert day.values == pytest.approx([0, 2 + 6.5 / 24, 31])
    assert np.array_equal(signed.values, [0.1, np.nan, 1e-9], equal_nan=True)


QUITS_DURING_AN_EXPORT = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from gui.app import launch
from gui.export import actions, pictures
from gui.export.on_screen import OnScreen

application, path = launch.application(), Path(sys.argv[1])
window = launch.start()
screen = OnScreen(window, window.session, window.files.saving, lambda: window.workspace.board)
actions.save(screen, pictures.write(actions.shot_of(screen, ()), path), path)
QTimer.singleShot(100, window.close)
sys.exit(application.exec())
"""


def test_quitting_during_an_export_ends_the_process_and_keeps_the_old_file(tmp_path, out, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    (out / "old.gif").write_text("old")
    command = [sys.executable, "-c", QUITS_DURING_AN_EXPORT, out / "old.gif"]
    assert subprocess.run(command, cwd=FOLDER.parent, timeout=30).returncode == 0
    assert [(file.name, file.read_bytes()) for file in out.iterdir()] == [("old.gif", b"old")]
