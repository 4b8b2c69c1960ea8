"""Turns a window's event loop by hand and times each turn. Ours and Orange's are timed by this same code."""

import time

from pyqtgraph.Qt import QtCore, QtGui, QtWidgets  # PySide6 for us, PyQt5 for Orange

SIZE = 1600, 900
_QUIET = 0.0003  # a turn shorter than this had nothing to do
_PATIENCE = 90


class Clock(QtCore.QObject):
    def __init__(self, window, plots):
        super().__init__()
        self.window, self.plots = window, plots
        self.painted = set()  # in the latest turn
        self.turns = []
        self.pictures = []  # the time at which each frame was on screen
        window.resize(*SIZE)
        window.show()
        self.watch()
        self.frame()
        window.activateWindow()
        self.until(window.isActiveWindow)
        assert (window.width(), window.height()) == SIZE

    def watch(self):
        for widget in (self.window, *self.window.findChildren(QtWidgets.QWidget)):
            widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QtCore.QEvent.Type.Paint:
            self.painted.add(watched)
        return False

    def turn(self, act=None):
        """The seconds for which the window could take no input: an action, and all that is due after it."""
        self.painted.clear()
        began = time.perf_counter()
        (act or QtWidgets.QApplication.processEvents)()
        for _ in range(3):  # a change posts a new layout, which posts a repaint
            QtWidgets.QApplication.sendPostedEvents()
        if self.painted:
            QtGui.QCursor.pos()  # a round trip, so the X server has the pixels
        self.turns.append(time.perf_counter() - began)
        if self.turns[-1] < _QUIET:
            time.sleep(_QUIET)
        return self.turns[-1]

    def until(self, done, act=None):
        """The turns, from an action until a condition holds."""
        first, began = len(self.turns), time.perf_counter()
        self.turn(act)
        while not done():
            if time.perf_counter() - began > _PATIENCE:
                raise TimeoutError("the window never got there")
            self.turn()
        return self.turns[first:]

    def frame(self, act=None):
        """All the work from an action to a repaint of the plots, without the wait for a timer."""
        turns = self.until(lambda: any(map(self.plots.isAncestorOf, self.painted)), act)
        self.pictures.append(time.time())
        return turns[0] + sum(seconds for seconds in turns[1:] if seconds >= _QUIET)

    def rest(self, seconds):
        end = time.perf_counter() + seconds
        return self.until(lambda: time.perf_counter() > end)
