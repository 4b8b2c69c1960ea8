"""The program's own start. Nothing is imported ahead of it, so that it costs what it costs a user."""

import sys

from PySide6.QtWidgets import QApplication, QMainWindow

import main
from tests.benchmarks.probe import memory


def started():
    """The window, at the moment when Qt's event loop would take over."""
    widgets, on_error = [], sys.excepthook
    QApplication.exec = lambda _: widgets.extend(QApplication.topLevelWidgets())
    main.dispatch([])
    sys.excepthook = on_error
    return next(each for each in widgets if isinstance(each, QMainWindow))


def start():
    window = started()
    from tests.benchmarks.clock import Clock

    clock = Clock(window, window.workspace.board)
    assert [bool(panel.shown) for panel in window.workspace.board.visible] == [True] * 6
    return {"picture": clock.pictures[0], "memory": memory()}
