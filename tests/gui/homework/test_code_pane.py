import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from core.document import storage
from core.homework.names import Role
from core.model.problem import Convention
from tests.core.homework.code.programs import POINTS, VECTORS, W_AND_B, planted

Button = QMessageBox.StandardButton
ENDLESS = (
    "def gradient_descent(X, y, theta, alpha, steps):\n    print('begun')\n    while True:\n        pass\n"
)


@pytest.fixture
def editor(app):
    app.trigger("write_action")
    return app.widget("code_editor")


def run(app, text=None):
    if text:
        app.widget("code_editor").replace_text(text)
    app.press("run_code")
    return report(app)


def report(app):
    app.qtbot.waitUntil(lambda: not app.window.classroom.bench.running, timeout=30_000)
    app.settle()
    return app.widget("report").text


def children():
    return set(psutil.Process().children(recursive=True))


def test_the_starter_follows_the_notation_until_it_is_changed(app, editor):
    assert "def gradient(X, y, theta)" in editor.text and run(app).count("not written yet") == 3
    app.trigger("notation_weights_action")
    assert (
        "def gradient(x, y, w, b)" in app.widget("code_editor").text and not app.window.files.saving.at_risk
    )


def test_the_learners_run_steps_beside_the_right_one_from_where_they_part(app, editor):
    stale = planted(W_AND_B, "function(x, y, w, b)\n        b", "function(x, y, w_in, b_in)\n        b")
    told = run(app, stale)
    assert "✓ compute_gradient" in told and "✗ gradient_descent" in told and "Line 35: Iteration" in told
    assert app.frame.now.step == 1 and app.frame.yours.theta == pytest.approx(app.frame.now.theta)
    first = app.frame.now.theta - (300, -150)
    app.trigger("step_action")
    assert app.shown("contour")["now B"] == pytest.approx((300, -150) + 2 * first)
    app.type("alpha_field", "0.2")
    assert app.frame.yours is None and "✗" not in app.widget("report").text


def test_an_error_is_marked_at_its_line_until_the_code_changes(app, editor):
    assert "Line 9: NameError" in run(app, planted(VECTORS, "y) / m", "y) / rows"))
    assert editor.textCursor().blockNumber() == 8 and 9 in editor.marked
    QTest.keyClicks(editor, " ")
    assert not editor.marked


def test_an_unclear_name_is_asked_about(app, editor):
    assert "What is cishu" in run(app, VECTORS.replace("num_iters", "cishu"))
    choice = app.widget("meaning_choice")
    choice.activated.emit([role for _, role in choice.entries].index(Role.STEPS))
    assert report(app).count("✓") == 3


def test_another_courses_cost_is_drawn_but_the_next_code_is_not_held_to_it(app, editor):
    assert "✗" not in run(app, POINTS) and app.frame.fit.problem.convention is Convention.MEAN
    assert "✓ gradient_descent" in run(
        app, VECTORS[VECTORS.index("def compute_gradient") :].replace("compute_cost(X, y, theta)", "0")
    )


@pytest.mark.parametrize("way", ["stop", "close the pane", "quit"])
def test_endless_code_leaves_the_window_live_and_can_be_ended_at_once(app, editor, answers, way):
    before = children()
    editor.replace_text(ENDLESS)
    app.press("run_code")
    app.trigger("step_action")
    assert app.frame.now.step == 1 and app.widget("run_code").text() == "Stop" and children() > before
    answers.append(Button.Discard)
    app.window.close() if way == "quit" else app.press("run_code" if way == "stop" else "close_pane")
    assert children() == before


def test_typed_code_is_unsaved_work_that_outlasts_undo_and_other_data(app, editor, answers):
    app.type("alpha_field", "0.2")
    editor.replace_text(VECTORS)
    app.trigger("undo_action")
    app.choose("example_choice", "four-houses")
    answers.append(Button.Cancel)
    assert not app.window.close() and editor.text == VECTORS


@pytest.mark.parametrize("way", ["saved", "recovered"])
def test_code_comes_back_with_its_document_and_does_not_run(start_app, out, way):
    app, mark = start_app(), out / "ran"
    text = f"def cost(X, y, theta):\n    open({str(mark)!r}, 'w')  # 代价\n"
    app.trigger("write_action")
    app.widget("code_editor").replace_text(text)
    if way == "saved":
        app.trigger("save_action")
        app = start_app(out / "descent.descent")
        assert storage.load(out / "descent.descent").code.text == text
    else:
        app.window.files.saving.recovery.keep_copy()
        app.window.files.saving.recovery._lock.unlock()  # as a crash does
        app = start_app()
        app.answer("Restore")
    assert app.widget("code_editor").text == text and not mark.exists()
    assert "returns nothing" in run(app) and mark.exists()


@pytest.fixture
def own_file(app, out):
    (path := out / "descent-code.py").write_text(VECTORS)
    app.window.files.open(path)
    app.settle()
    return path


def test_a_file_follows_its_editor_and_is_never_written_to(app, own_file):
    (draft := own_file.with_suffix(".new")).write_text(W_AND_B)
    draft.replace(own_file)
    app.qtbot.waitUntil(lambda: app.widget("code_editor").text == W_AND_B)
    bench = app.window.classroom.bench
    assert not app.window.files.saving.at_risk and not bench.running and not bench.result
    QTest.keyClicks(app.widget("code_editor"), "#")
    app.window.findChild(QAction, "save_code_action").trigger()
    assert own_file.read_text() == W_AND_B and "never written to" in app.notice


@pytest.mark.parametrize(("answer", "kept"), [("Keep my", "#" + VECTORS), ("Load", W_AND_B)])
def test_a_change_on_disk_asks_before_it_replaces_what_was_typed(app, own_file, answer, kept):
    app.widget("code_editor").replace_text("#" + VECTORS)
    own_file.write_text(W_AND_B)
    app.qtbot.waitUntil(lambda: "saved by another program" in app.notice)
    assert app.widget("code_editor").text == "#" + VECTORS
    app.answer(answer)
    assert app.widget("code_editor").text == kept


def test_opening_a_file_asks_before_it_replaces_what_was_typed(app, own_file, answers):
    app.widget("code_editor").replace_text("# mine")
    answers.append(Button.Cancel)
    app.window.files.open(own_file)
    assert not answers and app.widget("code_editor").text == "# mine"


def test_the_editor_indents_and_takes_the_windows_keys(app, editor):
    editor.replace_text("")
    editor.setFocus()
    for keys in (
        "def f(w):",
        Qt.Key.Key_Return,
        "if w: # k",
        Qt.Key.Key_Return,
        "return 0",
        Qt.Key.Key_Return,
    ):
        (QTest.keyClicks if isinstance(keys, str) else QTest.keyClick)(editor, keys)
    QTest.keyClick(editor, Qt.Key.Key_Backspace)
    typed = "def f(w):\n    if w: # k\n        return 0\n"
    assert editor.text == typed and not app.session.playback.playing and not app.session.history.past
    editor.selectAll()
    QTest.keyClick(editor, Qt.Key.Key_Tab)
    assert editor.text.startswith("    def f(w):\n        if")
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert editor.text == typed


def test_the_editor_colours_a_string_over_several_lines(editor):
    editor.replace_text('x = """for\nfor\nfor"""\nfor')
    lines = [editor.document().findBlockByNumber(line).layout().formats()[-1] for line in range(4)]
    inks = [each.format.foreground().color().name() for each in lines]
    assert inks == [editor.theme.best] * 3 + [editor.theme.pin(0)]
