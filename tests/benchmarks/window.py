"""The real window under a scripted pointer and keyboard."""

import os
import statistics
import time
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from core.document import edits
from core.document.document import FIRST_PANELS
from core.document.history import History
from tests.benchmarks.clock import SIZE, Clock
from tests.benchmarks.entry import started
from tests.benchmarks.inputs import dataset
from tests.benchmarks.scenes import SCENES

LEFT, NONE, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
_MOVES = 60
_SHARES = np.arange(_MOVES) / _MOVES
_LOOP = 0.5 + 0.3 * np.column_stack([np.cos(2 * np.pi * _SHARES), np.sin(4 * np.pi * _SHARES + 1)])


class Hands(Clock):
    def __init__(self, scene=None):
        window = started()
        super().__init__(window, window.workspace.board)
        assert window.devicePixelRatio() == int(os.environ["QT_SCALE_FACTOR"])
        self.session, self.files = self.window.session, self.window.files
        if scene:
            self.show(SCENES[scene]())

    def show(self, document):
        self.session.notify(None)
        self.session.resume(document, History())
        self.settle()

    def settle(self):
        """A long run is left to fill in behind what follows, as it would for a user."""
        end = time.perf_counter() + 1
        self.until(lambda: self.session.idle or time.perf_counter() > end)
        self.rest(0.03)
        self.watch()

    def find(self, name):
        return next(each for each in self.window.findChildren(QWidget, name) if each.isVisible())

    def view(self, panel):
        return self.find(f"{panel}_panel").view.viewport()

    def key(self, keys):
        chord = QKeySequence(keys)[0]
        QTest.keyClick(QApplication.focusWidget() or self.window, chord.key(), chord.keyboardModifiers())

    def _places(self, widget, pixel):
        place = QPointF(*map(float, pixel))
        return widget.mapTo(self.window, place), widget.mapToGlobal(place)

    def mouse(self, kind, widget, pixel, button=NONE, held=NONE):
        event = QMouseEvent(kind, *self._places(widget, pixel), button, held, PLAIN)
        QApplication.sendEvent(self.window.windowHandle(), event)

    def click(self, widget, shares=(0.5, 0.5)):
        pixel = np.multiply(shares, widget.size().toTuple())
        self.mouse(QEvent.Type.MouseButtonPress, widget, pixel, LEFT, LEFT)
        self.mouse(QEvent.Type.MouseButtonRelease, widget, pixel, LEFT)

    def drop(self, path):
        data, place = QMimeData(), self.window.rect().center()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(self.window, kind(place, Qt.DropAction.CopyAction, data, LEFT, PLAIN))

    def trigger(self, name):
        self.window.menus.findChild(QAction, name).trigger()

    def choose(self, name, value, dialog=None):
        choice = (dialog or self.window).findChild(QWidget, name)
        if value not in [its for _, its in choice.entries]:  # then it is under More
            choice.activated.emit(choice.count() - 1)
            self.rest(0.03)
            choice.hidePopup()
        choice.setCurrentIndex([its for _, its in choice.entries].index(value))
        choice.activated.emit(choice.currentIndex())

    def type(self, name, text):
        self.find(name).selectAll()
        QTest.keyClicks(self.find(name), text + "\r")

    def offers_cancel(self):
        buttons = self.window.workspace.banner.buttons
        return any(button.isVisible() and button.text() == "Cancel" for button in buttons)

    # Gestures. Each returns the cost of its frames.

    def sweep(self, widget, pixels=None, held=LEFT):
        """Each move must bring a new picture, and the next one waits for it."""
        pixels = _LOOP * widget.size().toTuple() if pixels is None else pixels
        if held != NONE:
            self.turn(partial(self.mouse, QEvent.Type.MouseButtonPress, widget, pixels[0], held, held))
            self.rest(0.03)
        move = partial(self.mouse, QEvent.Type.MouseMove, widget, held=held)
        frames = [self.frame(partial(move, pixel)) for pixel in pixels[1:]]
        if held != NONE:
            self.turn(partial(self.mouse, QEvent.Type.MouseButtonRelease, widget, pixels[-1], held))
        return frames

    def slide(self, name):
        slider = self.find(name)
        shares = 0.05 + 1.8 * np.minimum(_SHARES, 1 - _SHARES)
        if name == "timeline":  # a short run has few steps to land on, and each move must reach another
            shares = 0.05 + 0.9 * (_SHARES * 7 % 1)
        return self.sweep(slider, np.column_stack([shares * slider.width(), np.full(_MOVES, 10)]))

    def drag_point(self):
        self.session.edit(lambda document: edits.with_panels(document, "table"))
        self.settle()
        rows, view = self.session.frame.bowl.rows, self.view("data")
        point = self.find("data_panel").view.project(np.array([rows.x[0][0], rows.y[0]]))
        frames = self.sweep(view, np.vstack([point, _LOOP * view.size().toTuple()]))
        assert self.session.document.problem.dataset.edited
        return frames

    def turn_enlarged(self):
        self.session.edit(lambda document: document.with_display(enlarged="bowl"))
        self.settle()
        return self.sweep(self.view("bowl"))

    def play(self):
        """A whole run at the automatic pace, or the first ten seconds of it."""
        frames, end = [], time.perf_counter() + 10
        self.turn(partial(self.key, "Space"))
        while self.session.playback.playing and time.perf_counter() < end:
            frames.append(self.frame())
        assert self.session.document.step > 0
        return frames

    def zoom(self, panel):
        view = self.view(panel)
        places = self._places(view, (0.4 * view.width(), 0.4 * view.height()))

        def roll(notch):
            event = QWheelEvent(
                *places, QPoint(), QPoint(0, notch), NONE, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
            )
            QApplication.sendEvent(self.window.windowHandle(), event)

        return [self.frame(partial(roll, notch)) for notch in [120] * 15 + [-110] * 25]

    def resize(self):
        """The X server may ask for a second repaint, which counts too."""
        frames = []
        for less in [*range(8, 168, 8), *range(155, 0, -8), 0]:
            frames.append(self.frame(partial(self.window.resize, SIZE[0] - less, SIZE[1] - less // 2)))
            while (seconds := self.turn()) and self.painted:
                frames[-1] += seconds
        return frames


GESTURES = {
    "play": Hands.play,
    "hover": lambda hands: hands.sweep(hands.view("contour"), held=NONE),
    "drag the start": lambda hands: hands.sweep(hands.view("contour")),
    "drag α": lambda hands: hands.slide("alpha_slider"),
    "scrub": lambda hands: hands.slide("timeline"),
    "turn the bowl": lambda hands: hands.sweep(hands.view("bowl")),
    "turn it, filling the window": Hands.turn_enlarged,
    "zoom the contour": lambda hands: hands.zoom("contour"),
    "zoom the data": lambda hands: hands.zoom("data"),
    "resize": Hands.resize,
    "drag a point": Hands.drag_point,
}


def gestures(scene, names):
    hands, found = Hands(scene), {}
    document = hands.session.document
    for name in names:
        first = len(hands.pictures)
        costs = GESTURES[name](hands)
        found[name] = {"costs": costs, "gap": np.median(np.diff(hands.pictures[first:]))}
        hands.show(document)
        hands.window.workspace.board.fit()
        hands.rest(0.03)
    return found


def step(scene, count):
    """A step glides. This is the frame in which it lands, the one that repaints all six panels."""
    hands, times = Hands(scene), []
    panels = [hands.find(f"{name}_panel") for name in FIRST_PANELS]
    for number in range(1, count + 1):
        turns = hands.until(lambda n=number: hands.session.document.step == n, partial(hands.key, "Right"))
        assert all(any(map(panel.isAncestorOf, hands.painted)) for panel in panels)
        times.append(turns[-1])
    return statistics.median(times)


def new_data(m, count):
    hands, times = Hands(), []
    for seed in range(1, count + 1):
        hands.rest(0.05)
        data, view = dataset(m, 1, seed), hands.view("data")
        times.append(hands.frame(lambda data=data: hands.files.saving.switch_to(edits.opened(data))))
        assert view in hands.painted and hands.session.frame.bowl.m == m
    return statistics.median(times)


def idle(seconds):
    """The share of one core, in Qt's own event loop, after a step and with the pointer on the contour."""
    hands, loop = Hands(), QEventLoop()
    hands.key("Right")
    hands.sweep(hands.view("contour"), held=NONE)
    hands.rest(0.5)
    QTimer.singleShot(1000 * seconds, loop.quit)
    began = time.process_time()
    loop.exec()
    return (time.process_time() - began) / seconds
