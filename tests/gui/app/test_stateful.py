"""Random use of the real window. For a long run: ACTIONS=100000 pytest -s tests/gui/app/test_stateful.py"""

import gc
import itertools
import os
import re
import sys
import traceback
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, qInstallMessageHandler
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QListWidget,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QTableView,
    QWidget,
)

from core.descent.optimizers import METHODS
from core.document import table_edits
from core.document.document import Asks, Question
from core.document.examples import FIRST_TYPED, catalogue
from core.model.problem import Landscape, Regression
from gui.app import launch
from gui.drawing.sheet import Sheet
from gui.drawing.sketch import Sketch
from gui.files.saving import Saving
from gui.state import session
from gui.state.preferences import Preferences
from gui.widgets.editor import Editor
from gui.widgets.parts import Choice
from gui.widgets.slider import Slider
from tests.core.homework.code.programs import POINTS, VECTORS, W_AND_B, planted
from tests.gui.driver import LEFT, NONE, RIGHT, Driver

ACTIONS = int(os.environ.get("ACTIONS", "1500"))
TYPED = [
    *(
        "0",
        "1",
        "2",
        "3",
        "-1",
        "0.5",
        "0,01",
        "0。3",
        "3/7",
        "1e-7",
        "1e-300",
        "5e-324",
        "1e9",
        "1e15",
        "1e100",
        "-1e100",
    ),
    *("1e300", "nan", "", "x", "40", "1,234", "0.999", "2020-01-05", "1, 2", "<b>{x}</b>"),
    *(
        "t1",
        "log(t0)+t1^2",
        "1/(t0*t1)",
        "exp(t0^4)*t1",
        "abs(t0)+abs(t1)",
        "0*t0+0*t1",
        "sqrt(t1)",
        "tan(t0*t1)",
        "(t0",
    ),
]
TABLES = {
    "line": "x,y\n1,3\n2,5\n3,7\n",
    "flat": "x,y\n2,1\n2,3\n2,5\n",
    "zeros": "x,y\n0,0\n0,0\n",
    "level": "x,y\n1,4\n2,4\n5,4\n",
    "far": "x,y\n1000000001,1e-9\n1000000002,3e-9\n1000000004,2e-9\n",
    "huge": "x,y\n1e90,1e-90\n3e90,2e-90\n4e90,7e-90\n",
    "tiny": "x,y\n1e-90,1e90\n3e-90,2e90\n4e-90,7e90\n",
    "twins": "a,b,c,y\n4,8,1,2\n2,4,NA,3\n3,6,5,9\n7,14,2,1\n9,18,2,2\n",
    "dates": "day,y\n2020-01-01,1\n2020-02-01,5\n2021-01-01,2\n",
    "either": "x\ty\n1\t1,234\n2\t2,345\n",
    "words": "no numbers here",
}
CODE = [
    VECTORS,
    W_AND_B,
    POINTS,
    planted(VECTORS, "- alpha", "+ alpha"),
    planted(VECTORS, "y) / m", "y) / 0"),
    "def (",
]
PRINTED = ["w 0.5 b 0.5\nw 0.85 b 0.85", "[0. 0.]\n[34.04 76.42]\n[1e300 nan]", "1\n2\n3", "no numbers"]
KEYS = [
    Qt.Key.Key_Space,
    Qt.Key.Key_Right,
    Qt.Key.Key_Left,
    Qt.Key.Key_End,
    Qt.Key.Key_Tab,
    Qt.Key.Key_Escape,
    Qt.Key.Key_PageDown,
]

which = st.integers(0, 9999)
share = st.integers(0, 100).map(lambda percent: percent / 100)
spot = st.tuples(share, share)


def typed_work(document):
    """The tables and formulas that came from no file and no example, and the scenes."""
    ours = [FIRST_TYPED, *(entry.get("expression") for entry in catalogue().values())]
    found = [scene.document for scene in document.scenes]
    for problem in [each.problem for each in (document, *found)]:
        if isinstance(problem, Landscape) and problem.expression not in ours:
            found.append(problem.expression)
        elif isinstance(problem, Regression) and problem.dataset.edited:
            found.append(problem.dataset.table)
    return [*found, document.code.text] if document.code.typed else found


def answer_a_question(_):
    Use.asked += 1
    return Use.answer


class Use(RuleBasedStateMachine):
    done = asked = 0
    answer = QMessageBox.StandardButton.Discard

    def __init__(self, qtbot, folder, faults):
        super().__init__()
        self.folder, self.faults = folder, faults
        print(*faults[:3], end="")  # of the run before, in case this one does not repeat it
        faults.clear()
        Preferences()._store.clear()
        self.app = Driver(qtbot, launch.start(), (1280, 720))
        self.window, self.session = self.app.window, self.app.session
        self.session._timer.timeout.disconnect()  # time passes only in `wait`, so failures replay
        self.chapters, self.unsaved, self.saved = [self.session.history.chapter], [], []
        self.asked_before = Use.asked

    def teardown(self):
        self.session.end()
        self.window.files.saving.recovery.discard()
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def pick(self, kind, index):
        found = [each for each in self.window.findChildren(kind) if each.isVisible() and each.isEnabled()]
        return found[index % len(found)] if found else None

    def surface(self, index):
        panels = self.window.workspace.board.visible
        found = [panel.view.viewport() for panel in panels if hasattr(panel, "view")]
        found += [
            sheet.viewport() for panel in panels for sheet in panel.findChildren(Sheet) if sheet.isVisible()
        ]
        found += [slider for slider in self.window.findChildren(Slider) if slider.isVisible()]
        return found[index % len(found)] if found else QWidget(self.window)

    @rule(
        index=which, spots=st.lists(spot, min_size=1, max_size=3), button=st.sampled_from([LEFT, LEFT, RIGHT])
    )
    def click_or_drag(self, index, spots, button):
        target = self.surface(index)
        pixels = np.array(spots) * target.size().toTuple()
        self.app.mouse(target, QEvent.Type.MouseButtonPress, pixels[0], button, button)
        for pixel in pixels[1:]:
            self.app.mouse(target, QEvent.Type.MouseMove, pixel, NONE, button)
            self.wait(1)
        self.app.mouse(target, QEvent.Type.MouseButtonRelease, pixels[-1], button)

    @rule(index=which, at=spot, turn=st.sampled_from([0, 0, 120, -120, 3000, -3000]))
    def hover_or_zoom(self, index, at, turn):
        target = self.surface(index)
        pixel = np.array(at) * target.size().toTuple()
        self.app.mouse(target, QEvent.Type.MouseMove, pixel)
        if turn:
            rest = (NONE, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
            QApplication.sendEvent(
                target, QWheelEvent(QPointF(*pixel), QPointF(), QPoint(), QPoint(0, turn), *rest)
            )

    @rule(index=which)
    def press(self, index):
        if button := self.pick(QAbstractButton, index):
            if menu := getattr(button, "menu", lambda: None)():
                menu.aboutToShow.emit()
                menu.actions()[index // 100 % len(menu.actions())].trigger()
            else:
                button.click()

    @rule(kind=st.sampled_from(Asks), steps=st.integers(0, 9), student=st.booleans())
    def set_a_question(self, kind, steps, student):
        room = self.window.classroom
        if self.session.borrowed or room.presentation.on:
            return
        room.add_scene()
        room.deck.write(question=Question(kind, "$x$?", options=("a", "$b^$")))
        self.session.release()
        self.session.go_to(steps)
        self.window.workspace.pane.findChild(QAbstractButton, "question_take").click()
        if student:
            room.take_as_a_student()

    @rule(index=which, entry=which)
    def choose(self, index, entry):
        choice = self.pick(Choice, index)
        if choice and choice.count() and choice.itemText(entry % choice.count()):
            choice.setCurrentIndex(entry % choice.count())
            choice.activated.emit(choice.currentIndex())

    @rule(name=st.sampled_from([*catalogue(), "typed"]), method=st.sampled_from(list(METHODS)))
    def change_example_and_method(self, name, method):
        for control, value in (("example_choice", name), ("method_choice", method)):
            choice = self.window.workspace.findChild(Choice, control)
            if value in (values := [its for _, its in choice.entries]) and not self.session.borrowed:
                choice.activated.emit(values.index(value))

    @rule(index=which, text=st.sampled_from(TYPED))
    def type(self, index, text):
        if field := self.pick(QLineEdit, index):
            field.setFocus()
            field.selectAll()
            field.insert(text)
            QTest.keyClick(field, Qt.Key.Key_Return)

    @rule(index=which, text=st.sampled_from(TYPED))
    def work_a_list(self, index, text):
        if (table := self.pick(QTableView, index)) and (cells := table.model()).rowCount():
            cell = cells.index(index % cells.rowCount(), index // 100 % max(cells.columnCount(), 1))
            table.setCurrentIndex(cell)
            cells.setData(cell, text)
        elif (tabs := self.pick(QTabBar, 0)) and index % 2:
            tabs.setCurrentIndex(index // 2 % tabs.count())
        elif (ticks := self.pick(QListWidget, index)) and ticks.count():
            item = ticks.item(index // 2 % ticks.count())
            item.setCheckState(Qt.CheckState(2 - item.checkState().value))

    @rule(index=which)
    def use_the_menus(self, index):
        actions = [
            each for each in self.window.menus.findChildren(QAction) if each.text() and not each.menu()
        ]
        actions = [
            each
            for each in actions
            if each.isEnabled() and each.objectName() not in ("quit_action", "desktop_action")
        ]
        actions[index % len(actions)].trigger()

    @rule(redo=st.booleans())
    def undo(self, redo):
        self.window.menus.findChild(QAction, "redo_action" if redo else "undo_action").trigger()

    @rule(key=st.sampled_from(KEYS))
    def key(self, key):
        QTest.keyClick(self.window.focusWidget() or self.window, key)

    @rule(width=st.integers(900, 1700), height=st.integers(560, 1000))
    def resize(self, width, height):
        self.window.resize(width, height)

    @rule(name=st.sampled_from([*TABLES, "saved"]))
    def load(self, name):
        if name == "saved":
            self.window.files.saving.save_to(self.folder / "saved.descent")
            self.saved = typed_work(self.session.own_document)
            self.unsaved = [work for work in self.unsaved if work not in self.saved]
        self.window.files.open(self.folder / (f"{name}.csv" if name in TABLES else "saved.descent"))

    @rule()
    def begin_to_quit(self):
        Use.answer, asked = QMessageBox.StandardButton.Cancel, Use.asked
        leaves = self.window.files.saving.may_leave()
        Use.answer = QMessageBox.StandardButton.Discard
        assert leaves is (Use.asked == asked)
        assert not (leaves and self.unsaved)

    @rule(text=st.sampled_from(["t0^2 + t1^2", "cos(t1)"]), value=share)
    def type_something_worth_keeping(self, text, value):
        if self.session.frame.bowl:
            self.session.edit(lambda document: table_edits.with_point(document, 0, value, 1))
        elif (field := self.window.workspace.findChild(QLineEdit, "formula_field")).isVisible():
            field.selectAll()
            field.insert(text)
            QTest.keyClick(field, Qt.Key.Key_Return)

    @rule(text=st.sampled_from(CODE), runs=st.booleans())
    def write_code(self, text, runs):
        if not self.pick(Editor, 0):
            self.window.classroom.write_code()
            QApplication.processEvents()
        self.pick(Editor, 0).replace_text(text)
        if runs:
            self.window.classroom.bench.run()

    @rule(text=st.sampled_from(PRINTED))
    def paste_printed_steps(self, text):
        self.window.classroom.check_homework(printed=True)
        self.window.workspace.pane.findChild(QPlainTextEdit).setPlainText(text)
        self.window.workspace.pane.findChild(QAbstractButton, "homework_check").click()

    def check_that_nothing_went_unasked(self):
        """Leaving begins a chapter of the history that was never seen before."""
        held, chapter = typed_work(self.session.own_document), self.session.own_history.chapter
        if chapter not in self.chapters and Use.asked == self.asked_before:
            assert [work for work in self.unsaved if work not in held] == []
        if self.window.files.saving.path:
            self.saved += typed_work(self.window.files.saving._saved.document)
        self.saved += [work for each in self.window.files.saving._ready_made for work in typed_work(each)]
        self.chapters.append(chapter)
        self.unsaved = [work for work in held if work not in self.saved]
        self.asked_before = Use.asked

    @rule(frames=st.integers(1, 6))
    def wait(self, frames):
        for _ in range(frames):
            self.session.tick()
        QApplication.processEvents()

    @invariant()
    def all_is_well(self):
        Use.done += 1
        while self.app.busy or self.window.classroom.bench.running:
            QApplication.processEvents()
        for dialog in [each for each in self.window.findChildren(QDialog) if each.isVisible()][2:]:
            dialog.reject()
        self.wait(1)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window.repaint()
        assert not self.faults, "\n".join(self.faults[:3])

        self.check_that_nothing_went_unasked()

        frame = self.session.frame
        theta, cost = frame.now.theta, frame.now.cost
        for panel in self.window.workspace.board.visible:
            shown = panel.shown
            seen = panel.view.viewport() if hasattr(panel, "view") else panel
            assert not seen.visibleRegion().isEmpty(), (panel.name, panel.geometry(), self.window.size())
            assert not re.search(
                r"\b(nan|inf)\b",
                str([panel.hint.text, *(it for it in shown.values() if isinstance(it, str | list))]),
            )
            if panel.name in ("contour", "bowl"):
                assert np.array_equal(shown["now"][:2], theta[list(frame.display.axes)])
            elif panel.name == "slice":
                assert shown["now"][0] == theta[frame.slice_axis]
            elif panel.name == "curve" and not frame.display.log_axes and np.isfinite(cost):
                assert shown["now"][1] == cost
            elif panel.name == "data" and "hypothesis" in shown and len(frame.bowl.rows.x) == 1:
                x, h = shown["hypothesis"].T
                with np.errstate(all="ignore"):
                    expected = frame.bowl.hypothesis(theta, x[:, None])
                assert h == pytest.approx(expected, rel=1e-6, abs=1e-6 * np.abs(expected).max(), nan_ok=True)
            elif panel.name == "step":
                assert np.array_equal(panel.board.frame.now.theta, theta)


def resident_megabytes():
    gc.collect()
    return (
        int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 2**20 if sys.platform == "linux" else 0
    )


def test_nothing_that_a_user_does_breaks_the_window(qtbot, own_folders, tmp_path, monkeypatch):
    launch.application()
    for name, text in TABLES.items():
        (tmp_path / f"{name}.csv").write_text(text)
    faults, clock = [], itertools.count(step=0.004)
    monkeypatch.setattr(session, "time", SimpleNamespace(perf_counter=lambda: next(clock)))
    monkeypatch.setattr(QMessageBox, "exec", answer_a_question)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "line.csv"), ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 0)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("<i>{name}</i>", True))
    monkeypatch.setattr(Saving, "ask_where", lambda *_: None)

    def failed(kind, error, trace):
        faults.append("".join(traceback.format_exception(error)))

    def warned(level, context, text):
        if level.value and not text.startswith("This plugin does not support"):
            faults.append(text)

    def finite_only(draw):
        def checked(layer, pixels, look):
            assert np.isfinite(pixels).all()
            draw(layer, pixels, look)

        return checked

    for call in ("strokes", "marks"):
        monkeypatch.setattr(Sketch, call, finite_only(getattr(Sketch, call)))
    monkeypatch.setattr(sys, "excepthook", failed)
    before, memory = qInstallMessageHandler(warned), []
    rounds = settings(
        max_examples=10,
        stateful_step_count=150,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    try:
        for number in itertools.count(int(os.environ.get("FIRST_SEED", "0"))):
            run_state_machine_as_test(seed(number)(lambda: Use(qtbot, tmp_path, faults)), settings=rounds)
            memory.append(resident_megabytes())
            print(f"seed {number}: {Use.done} actions, {memory[-1]} MB")
            if Use.done >= ACTIONS:
                break
    finally:
        qInstallMessageHandler(before)
    if quarter := len(memory) // 4:  # only a long run can show whether memory is flat
        assert min(memory[-quarter:]) < max(memory[:quarter]) + 50
        assert np.median(memory[-quarter:]) < np.median(memory[-2 * quarter : -quarter]) + 15
