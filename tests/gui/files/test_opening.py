"""Own data: opening it, editing it live, undoing, saving and getting it back."""

import threading

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from core.data.dataset import Dataset
from core.data.source import Source
from core.data.table import Column, Table
from core.document import edits, storage, table_edits
from tests.gui.driver import RIGHT

LINE = "x,y\n1,3\n2,5\n3,7\n"
Choice = QMessageBox.StandardButton


@pytest.fixture
def write(tmp_path):
    def written(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return written


def optimum(app):
    return app.frame.bowl.optimum_in_data_units


def fitted(points):
    return np.polyfit(*np.array(points).T, 1)[::-1]


def drop(app, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    app.window.dropEvent(
        QDropEvent(
            QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        )
    )
    app.settle()


def test_an_opened_table_gets_settings_that_converge_and_says_so(start_app, write):
    app = start_app(write("面积,价格\n1000,200\n1500,290\n2000,410\n2500,500\n", encoding="gbk"))
    assert "α = 0.3" in app.notice and "standardised" in app.notice
    assert [axis.title for axis in app.widget("data_panel").view.axes] == ["面积", "价格"]
    assert 10 <= app.frame.end <= 2000
    app.key(Qt.Key.Key_End)
    line = app.shown("data")["hypothesis"]
    assert line[:, 1] == pytest.approx(-7 + 0.204 * line[:, 0], rel=1e-4)


def test_as_in_the_course_takes_exactly_the_steps_asked(start_app, write):
    app = start_app(write(LINE))
    app.answer("As in the course")
    app.type("alpha_field", "0.1")
    app.type("steps_field", "10")
    app.key(Qt.Key.Key_End)
    assert app.shown("contour")["now"] == pytest.approx((0.910486402, 2.038628299))
    assert not app.widget("step_button").isEnabled()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("x,y\n1,2\n", "one row"), ("a,b\nc,d\n", "number"), ("1e300,1\n2e300,2\n", "too large")],
)
def test_a_bad_file_is_named_and_the_window_keeps_what_it_had(app, write, text, cause):
    before = app.frame.document
    drop(app, write(text))
    assert cause in app.notice and app.frame.document == before


def test_a_column_called_y_is_the_target_wherever_it_stands(start_app, write):
    assert optimum(start_app(write("y x\n3 1\n5 2\n9 4\n"))) == pytest.approx((1, 2))


def test_a_missing_file_is_named(start_app, tmp_path):
    assert "gone.csv" in start_app(tmp_path / "gone.csv").notice


def test_a_constant_x_draws_a_flat_valley(start_app, write):
    app = start_app(write("x,y\n2,1\n2,3\n2,5\n"))
    assert "No unique solution" in app.status
    assert len(app.shown("contour")["levels"]) > 2


def test_rows_with_a_missing_value_are_named(start_app, write):
    app = start_app(write("x,y\n1,3\n2,NA\n3,7\n4,9\n"))
    assert optimum(app) == pytest.approx((1, 2))
    assert app.widget("left_out").text() == "Row 2 has a missing value and is left out."


def test_a_file_that_reads_two_ways_lets_the_user_choose(app, write):
    drop(app, write("x\ty\n1\t1,234\n2\t2,468\n3\t3,702\n"))
    assert app.frame.bowl.m == 47 and "1,234" in app.notice
    slopes = []
    for place in range(2):
        drop(app, write("x\ty\n1\t1,234\n2\t2,468\n3\t3,702\n"))
        app.press(app.window.workspace.banner.buttons[place])
        slopes.append(optimum(app)[1])
    assert sorted(slopes) == pytest.approx([1.234, 1234])


def test_two_dropped_files_give_x_and_y(app, write):
    drop(app, write("3\n5\n7\n", "b.dat"), write("1\n2\n3\n", "a.dat"))
    app.answer("a.dat")
    assert optimum(app) == pytest.approx((1, 2))


def test_the_preview_changes_sheet_and_columns(start_app, tmp_path):
    book = openpyxl.Workbook()
    for sheet, slope in ((book.active, 2), (book.create_sheet("steep"), 10)):
        for row in [("a", "b", "c"), *((x, x * x, slope * x) for x in (2, 3, 5))]:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    app = start_app(tmp_path / "book.xlsx")
    assert optimum(app) == pytest.approx((0, 2))
    app.answer("Preview")
    for name, value in (("sheet_choice", "steep"), ("x_choice", 1)):
        app.choose(name, value)
        app.qtbot.waitUntil(app.widget("go_button").isEnabled)
    app.press("go_button")
    assert optimum(app) == pytest.approx(fitted([(4, 20), (9, 30), (25, 50)]))


def test_a_long_read_shows_progress_and_can_be_cancelled(app, write, monkeypatch, qtbot):
    ended = threading.Event()

    def endless(source, progress):
        try:
            while not ended.wait(0.001):
                progress(0.4)
        finally:
            ended.set()

    monkeypatch.setattr(Source, "read", endless)
    app.window.files.open(write(LINE))
    qtbot.waitUntil(lambda: "40%" in app.notice)
    app.answer("Cancel")
    assert ended.wait(10) and app.frame.bowl.m == 47 and not app.notice


def test_markup_and_formulas_in_names_stay_text(start_app, write):
    app = start_app(write("<b>θ₁ {h}</b>,=1+1\n1,3\n2,5\n4,9\n"))
    app.trigger("notation_weights_action")
    assert [axis.title for axis in app.widget("data_panel").view.axes] == ["<b>θ₁ {h}</b>", "=1+1"]
    assert app.widget("data_panel").hint.text.startswith("f(x)")


def test_dates_are_labelled_and_typed_as_dates(start_app, write):
    app = start_app(write("day,sales\n2020-01-01,10\n2020-01-11,30\n2020-01-31,70\n"))
    app.type("step_field", "9999")
    app.type("predict_field_0", "2020-01-21")
    assert app.frame.prediction == pytest.approx(50)
    assert app.widget("data_panel").view.rulers[0].marks(19.5, 21.5, 400)[20] == "2020-01-21"


def test_an_empty_plot_offers_no_steps(app):
    step = app.window.menus.findChild(QAction, "step_action")
    app.trigger("new_action")
    assert not step.isEnabled()
    app.trigger("undo_action")
    assert step.isEnabled()


def test_points_are_added_moved_and_deleted_on_an_empty_plot(app):
    app.trigger("new_action")
    assert not app.showing("contour_panel") and "no data yet" in app.status
    for point in ((1, 2), (5, 4), (9, 9)):
        app.click("data", point)
    points = app.shown("data")["points"]
    assert points == pytest.approx(np.array([(1, 2), (5, 4), (9, 9)]), abs=0.05)
    app.drag("data", points[2], (9, 5), (9, 1))
    assert app.shown("contour")["optimum"] == pytest.approx(fitted(app.shown("data")["points"]))
    assert app.shown("data")["points"][2] == pytest.approx((9, 1), abs=0.05)
    app.click("data", points[1], button=RIGHT)
    assert app.frame.bowl.m == 2
    for _ in range(2):
        app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert app.shown("data")["points"] == pytest.approx(points)
    app.trigger("redo_action")
    assert app.shown("data")["points"][2] == pytest.approx((9, 1), abs=0.05)


def test_the_optimum_follows_while_a_point_moves(app):
    app.press("edit_button")
    optima = set()
    app.session.framed.connect(lambda frame: frame.dragging and optima.add(frame.bowl.optimum[1]))
    app.drag("data", (4.478, 699.9), (4.478, 500), (4.478, 300), (4.478, 100))
    assert len(optima) >= 3


def test_typing_in_the_table_changes_the_fit(start_app, write):
    app = start_app(write(LINE))
    app.press("edit_button")
    table = app.widget("table_view")
    for row, column, text in ((3, 0, "4"), (3, 1, "1,5"), (0, 0, "oops")):
        table.setCurrentIndex(table.model().index(row, column))
        table.edit(table.currentIndex())
        QTest.keyClicks(QApplication.focusWidget(), text)
        app.key(Qt.Key.Key_Return)
    assert optimum(app) == pytest.approx(fitted([(1, 3), (2, 5), (3, 7), (4, 1.5)]))
    assert "oops" in app.notice


def test_the_generator_makes_the_line_asked_for(app):
    app.trigger("generate_action")
    for name, text in (("m_field", "20,000"), ("slope_field", "-3"), ("noise_field", "0.1")):
        app.widget(name).setText(text)
    app.press("go_button")
    assert app.shown("data")["density"] == 20_000
    assert optimum(app) == pytest.approx((1, -3), abs=0.01)


def test_a_saved_file_shows_the_same_step_to_everyone(start_app, tmp_path):
    teacher = start_app()
    teacher.key(Qt.Key.Key_P)
    teacher.type("step_field", "17")
    assert teacher.window.files.saving.save_to(tmp_path / "class.descent")
    student = start_app(tmp_path / "class.descent")
    assert student.shown("step") == teacher.shown("step") and student.frame.now.step == 17
    assert "pin 0" in student.shown("contour")
    assert student.window.windowTitle() == "class.descent – Descent Lab"
    assert student.window.preferences.recent == [tmp_path / "class.descent"]


def paste(app, text="1\t3\n2\t5\n4\t9\n"):
    QApplication.clipboard().setText(text)
    app.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def test_pasted_data_is_not_discarded_without_asking(app, answers):
    paste(app)
    answers += [Choice.Cancel, Choice.Cancel, Choice.Discard]
    app.choose("example_choice", "hills")
    assert not app.window.close()
    assert optimum(app) == pytest.approx((1, 2))
    app.choose("example_choice", "hills")
    assert app.frame.bowl is None and not answers


def test_unsaved_work_is_offered_back_after_a_crash(start_app, qtbot):
    first = start_app()
    paste(first)
    recovery = first.window.files.saving.recovery
    qtbot.waitUntil(lambda: any(recovery.folder.glob("[!.]*.descent")))
    assert "unsaved" not in start_app().notice  # the first is still running
    recovery._lock.unlock()  # as the end of its process would
    second = start_app()
    second.answer("Restore")
    assert optimum(second) == pytest.approx((1, 2))
    assert second.window.files.saving.at_risk


def test_saving_after_other_data_never_overwrites_the_last_file(app, tmp_path, monkeypatch):
    app.window.files.saving.save_to(tmp_path / "first.descent")
    app.choose("example_choice", "hills")
    monkeypatch.setattr(app.window.files.saving, "ask_where", lambda *_: tmp_path / "second.descent")
    app.trigger("save_action")
    assert storage.load(tmp_path / "first.descent").problem.dataset.table.rows == 47
    assert storage.load(tmp_path / "second.descent").problem.expression


def test_the_layout_is_remembered(start_app):
    first = start_app()
    first.trigger("bowl_panel_action")
    first.press("method_fold")
    first.window.close()
    second = start_app()
    assert not second.showing("bowl_panel") and second.showing("method_choice")


def test_undo_takes_the_file_along_so_that_save_cannot_write_other_work_to_it(app, tmp_path):
    saving = app.window.files.saving
    app.choose("example_choice", "hills")
    saving.save_to(tmp_path / "hills.descent")
    app.trigger("undo_action")
    assert saving.path is None
    app.trigger("redo_action")
    assert saving.path == tmp_path / "hills.descent"


def test_a_lesson_is_never_saved_to_the_users_file(app, tmp_path):
    paste(app)
    app.window.files.saving.save_to(tmp_path / "mine.descent")
    app.trigger("lesson_1_action")
    app.trigger("save_action")
    assert storage.load(tmp_path / "mine.descent").problem.dataset.edited


def test_what_is_still_being_typed_is_saved(app, tmp_path):
    app.widget("alpha_field").setFocus()
    QTest.keyClicks(app.widget("alpha_field"), "7")
    typed = float(app.widget("alpha_field").text())
    app.window.files.saving.save_to(tmp_path / "a.descent")
    assert storage.load(tmp_path / "a.descent").run.alpha == typed != 0.1


@pytest.mark.parametrize("change", ["formula", "pin"])
def test_closing_asks_about_a_typed_formula_and_about_changes_to_a_saved_file(app, answers, tmp_path, change):
    app.choose("example_choice", "waves")
    if change == "formula":
        app.type("formula_field", "t0^4 + t1^2")
    else:
        app.window.files.saving.save_to(tmp_path / "a.descent")
        app.press("step_button")
        assert "•" not in app.window.windowTitle()
        app.press("pin_button")
    answers.append(Choice.Cancel)
    assert not app.window.close() and "•" in app.window.windowTitle()


def test_letters_typed_in_the_table_are_not_shortcuts(app):
    app.press("edit_button")
    app.widget("table_view").setFocus()
    app.key(Qt.Key.Key_H)
    assert app.frame.shows_answers and QApplication.focusWidget().text() == "h"


def test_quick_edits_to_a_large_table_are_all_made_in_turn(app):
    values = np.random.default_rng(0).normal(size=(4, 300_000))
    table = Table("wide", tuple(Column(name, column) for name, column in zip("abcy", values, strict=True)))
    app.window.files.saving.switch_to(edits.opened(Dataset(table, (0,), 3)))
    app.press("features_fold")
    for place in (1, 2):
        app.widget("feature_list").item(place).setCheckState(Qt.CheckState.Checked)
    app.settle()
    design = np.column_stack([np.ones(300_000), *values[:3]])
    assert optimum(app) == pytest.approx(np.linalg.lstsq(design, values[3])[0])


def test_an_edit_that_is_still_under_way_on_a_large_table_is_saved(app, tmp_path):
    values = np.random.default_rng(0).normal(size=(2, 300_000))
    table = Table("long", tuple(Column(name, column) for name, column in zip("xy", values, strict=True)))
    app.window.files.saving.switch_to(edits.opened(Dataset(table, (0,), 1)))
    may_go_on = threading.Event()

    def held_up(document):
        if threading.current_thread() is not threading.main_thread():
            may_go_on.wait(30)
        return table_edits.with_cells(document, {(0, 1): 99.0})

    app.session.slow_edits.ask(held_up)
    assert app.busy
    app.window.files.saving.save_to(tmp_path / "long.descent")
    may_go_on.set()
    assert storage.load(tmp_path / "long.descent").problem.dataset.table.columns[1].values[0] == 99
