"""Choosing x, y and the way that a table is read, in the window."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from core.data.source import Source
from core.document import storage

A, B, C = [1, 2, 4], [9, 4, 7], [3, 5, 6]
THREE = "a,b,c\n1,9,3\n2,4,5\n4,7,6\n"
DOUBTFUL = "a;b;c\n1;9,000;3\n2;4,000;5\n4;7,000;6\n"


@pytest.fixture
def opened(start_app, tmp_path):
    def start(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_bytes(text.encode(encoding))
        return start_app(tmp_path / "table.csv")

    return start


def assert_plots(app, x, y):
    assert app.shown("data")["points"] == pytest.approx(np.column_stack([x, y]))


def axis_titles(app):
    return [axis.title for axis in app.widget("data_panel").view.axes]


def set_in_preview(app, act):
    act()
    app.qtbot.waitUntil(app.widget("x_choice").isEnabled)


def test_x_and_y_are_offered_at_once_over_the_data_and_stay_while_they_are_tried(opened):
    app = opened(THREE)
    assert [app.widget(name).currentText() for name in ("x_pick", "y_pick")] == ["a", "c"]
    app.choose("y_pick", 1)
    assert_plots(app, A, B)
    app.choose("x_pick", 1)
    assert_plots(app, B, A)
    assert f"α = {app.frame.document.run.alpha:g}" in app.notice
    app.trigger("undo_action")
    assert_plots(app, A, B)


def test_the_arrow_keys_go_on_through_the_columns(opened):
    app = opened("a,b,c,d\n1,9,3,8\n2,4,5,1\n4,7,6,2\n")
    app.widget("x_pick").setFocus()
    for _ in range(2):
        app.key(Qt.Key.Key_Down)
    assert axis_titles(app) == ["c", "d"]


def test_two_plain_columns_leave_nothing_to_choose(opened):
    app = opened("name,a,b\np,1,9\nq,2,4\n")
    assert app.notice and not any(map(app.showing, ("x_pick", "y_pick", "encoding_pick")))


def test_a_column_with_too_few_rows_is_refused_and_the_lists_stay(opened):
    app = opened("a,b,c\n1,,3\n2,4,5\n4,,6\n")
    app.choose("y_pick", 1)
    assert "only one row" in app.notice and app.widget("y_pick").currentText() == "c"


@pytest.mark.parametrize("control", ["y_pick", "target_choice"])
def test_a_doubtful_column_is_asked_about_when_it_is_picked(opened, control):
    app = opened(DOUBTFUL)
    app.press("features_fold")
    app.choose(control, 1)
    assert "“9,000” on line 2" in app.notice and app.widget(control).currentText() == "c"
    assert_plots(app, A, C)
    app.answer("Decimal point")
    assert_plots(app, A, [9000, 4000, 7000])


def test_a_doubtful_feature_is_asked_about_when_it_is_ticked(opened):
    app = opened(DOUBTFUL)
    app.press("features_fold")
    app.widget("feature_list").item(1).setCheckState(Qt.CheckState.Checked)
    app.settle()
    assert len(app.frame.document.run.start) == 2
    app.answer("Decimal comma")
    theta = np.linalg.solve(np.column_stack([np.ones(3), A, B]), C)
    assert app.frame.bowl.optimum_in_data_units == pytest.approx(theta)


def test_no_guess_about_a_doubtful_column_is_saved(opened, tmp_path):
    storage.save(opened(DOUBTFUL).frame.document, tmp_path / "work.descent")
    assert np.isnan(storage.load(tmp_path / "work.descent").problem.dataset.table.columns[1].values).all()


def test_rows_in_another_unit_are_left_out_only_at_the_press_of_a_button(opened):
    app = opened("a,b\n1,800 g\n2,950 g\n4,1.5 kg\n")
    assert "“1.5 kg” on line 4" in app.notice and app.frame.bowl.m == 47
    app.answer("Leave those rows out")
    assert_plots(app, [1, 2], [800, 950])


def test_a_doubt_in_the_test_rows_is_asked_about(opened, tmp_path):
    app = opened(THREE)
    (tmp_path / "test.csv").write_text("a;c\n1;3,000\n2;5,000\n")
    app.window.files.open_test(Source("test.csv", (tmp_path / "test.csv",)))
    app.settle()
    app.answer("Decimal comma")
    assert app.frame.bowl.split.test.y.tolist() == [3, 5]


def test_the_preview_leads_round_a_doubtful_column(opened):
    app = opened("b;a;c\n9,000;1;3\n4,000;2;5\n7,000;4;6\n")
    set_in_preview(app, lambda: app.answer("Preview"))
    assert not app.widget("go_button").isEnabled()
    app.choose("x_choice", 1)
    app.press("go_button")
    assert_plots(app, A, C)


def test_the_preview_transposes(opened):
    app = opened("name,p,q,r\na,1,2,4\nb,9,4,7\nc,3,5,6\n")
    set_in_preview(app, lambda: app.answer("Preview"))
    assert not app.widget("transpose_box").isChecked()
    set_in_preview(app, lambda: app.press("transpose_box"))
    app.press("go_button")
    assert_plots(app, A, C)


@pytest.mark.parametrize(("names", "encoding"), [(["x值", "y值"], "gb18030"), (["Größe", "y"], "cp1252")])
def test_the_encoding_is_beside_the_names(opened, names, encoding):
    app = opened(",".join(names) + "\n1,2\n3,4\n", encoding)
    app.choose("encoding_pick", encoding)
    assert axis_titles(app) == names


def test_the_open_dialog_shows_every_format(app, monkeypatch):
    asked = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: (asked.append(given[-1]) or "", ""))
    app.trigger("open_action")
    assert all(f"*.{ending}" in asked[0] for ending in ("csv", "xls", "npy", "arff", "descent"))


def test_the_lists_of_columns_are_whole_beside_the_code(opened):
    app = opened("hours studied,sleep,score\n1,9,3\n2,4,5\n4,7,6\n")
    app.trigger("write_action")
    for choice in map(app.widget, ("x_pick", "y_pick")):
        assert choice.visibleRegion().boundingRect().width() >= choice.sizeHint().width()
