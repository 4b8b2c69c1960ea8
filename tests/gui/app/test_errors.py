import sys
import threading

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from core.data.source import Source
from core.document import storage
from gui.app import launch
from gui.app.errors import Errors
from gui.app.version import VERSION

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def app(app, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    Errors(app.window).install()
    return app


def boxes(app):
    app.settle()
    return [
        box for box in QApplication.topLevelWidgets() if box.objectName() == "error_box" and box.isVisible()
    ]


def details(app):
    return app.widget("error_details").toPlainText()


def fail(*_):
    raise ZeroDivisionError("<b>planted</b>")


def fail_otherwise(*_):
    raise KeyError("second")


def test_an_error_is_shown_with_details_to_copy_and_blocks_nothing(app):
    app.session.framed.connect(fail)
    app.press("step_button")
    (box,) = boxes(app)
    assert not box.isModal()
    app.press("copy_details_button")
    copied = QApplication.clipboard().text()
    assert copied == details(app)
    assert all(part in copied for part in (VERSION, "in fail", "ZeroDivisionError: <b>planted</b>"))
    app.press("step_button")
    assert app.frame.now.step == 2


def test_an_error_in_every_frame_is_shown_once(app, capsys):
    app.session.framed.connect(fail)
    for _ in range(5):
        app.press("step_button")
    assert len(boxes(app)) == 1
    assert details(app).count("Traceback") == capsys.readouterr().err.count("Traceback") == 1
    assert app.notice == ""


def test_after_the_box_is_closed_the_same_error_gets_only_the_banner(app):
    app.session.framed.connect(fail)
    app.press("step_button")
    app.press("close_error_button")
    assert app.notice == ""
    app.press("step_button")
    assert not boxes(app)
    assert "happened again" in app.notice
    app.answer("Details")
    assert "planted" in details(app)


def test_another_error_joins_the_first_in_one_box(app):
    for slot in (fail, fail_otherwise):
        app.session.framed.connect(slot)
        app.press("step_button")
    assert len(boxes(app)) == 1
    assert "planted" in details(app)
    assert "KeyError: 'second'" in details(app)


def test_typed_work_is_copied_at_once(app, tmp_path):
    files = app.window.files
    files.read(Source("typed", text="x,y\n1,2\n2,5\n4,7\n"))
    app.settle()
    files.saving.recovery.discard()
    app.session.framed.connect(fail)
    app.session.publish()
    (copy,) = files.saving.recovery.folder.glob("*.descent")  # before any timer could have run
    assert storage.load(copy).problem.dataset.table.columns[1].values.tolist() == [2, 5, 7]


def test_the_box_comes_even_if_the_spare_copy_fails(app, monkeypatch):
    monkeypatch.setattr(app.window.files.saving.recovery, "keep_copy", fail_otherwise)
    app.session.framed.connect(fail)
    app.press("step_button")
    assert "planted" in details(app)


def test_an_error_on_another_thread_is_shown(app):
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    assert len(boxes(app)) == 1


def test_an_error_while_starting_is_shown(qtbot, own_folders, monkeypatch):
    from gui.app.error_box import ErrorBox

    shown = []
    monkeypatch.setattr(launch, "start", fail)
    monkeypatch.setattr(launch.signal, "signal", lambda *_: None)
    monkeypatch.setattr(
        ErrorBox, "exec", lambda box: shown.append(box.findChild(QPlainTextEdit).toPlainText())
    )
    assert launch.main([]) == 1
    assert "planted" in shown[0]


def test_a_panel_that_cannot_paint_leaves_the_others_up_to_date(app, monkeypatch):
    before = app.shown("slice")["now"]
    monkeypatch.setattr(app.widget("data_panel"), "draw_live", fail)
    loop = QEventLoop()  # the app's own way to paint; a direct repaint() would hand the error to its caller
    QTimer.singleShot(0, lambda: app.session.go_to(3))
    poll = QTimer(interval=10)
    poll.timeout.connect(lambda: app.showing("error_box") and loop.quit())
    poll.start()
    QTimer.singleShot(60_000, loop, loop.quit)
    loop.exec()
    poll.stop()
    assert "planted" in details(app)
    assert tuple(app.shown("slice")["now"]) != tuple(before)
