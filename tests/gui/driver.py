"""Works the real window with real mouse and key events, and reads what it has painted."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

from gui.drawing.space import Space

LEFT, RIGHT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton


class Driver:
    def __init__(self, qtbot, window, size):
        self.qtbot, self.window, self.session = qtbot, window, window.session
        window.resize(*size)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        self.settle()

    @property
    def frame(self):
        return self.session.frame

    @property
    def status(self):
        return self.window.workspace.transport.status.text

    @property
    def banners(self):
        workspace = self.window.workspace
        return [each for each in (workspace.recovery_banner, workspace.banner) if each.isVisible()]

    @property
    def notice(self):
        return " ".join(banner.sentence.text() for banner in self.banners)

    @property
    def busy(self):
        return self.window.files.worker.busy or self.session.slow_edits.busy

    def settle(self):
        """Until nothing moves, nothing is being worked out, and all is painted."""
        for _ in range(2):  # a new layout can start a basin map
            self.qtbot.waitUntil(lambda: self.session.idle and not self.busy, timeout=60_000)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            QApplication.processEvents()
            for space in self.window.findChildren(Space):
                if space.in_motion:
                    space.come_to_rest()
            self.window.repaint()

    def widget(self, name):
        found = [each for each in self.window.findChildren(QWidget, name) if each.isVisible()]
        assert found, f"{name} is not showing"
        return found[0]

    def showing(self, name):
        return any(each.isVisible() for each in self.window.findChildren(QWidget, name))

    def shown(self, panel):
        return self.widget(f"{panel}_panel").shown

    def press(self, name):
        widget = self.widget(name) if isinstance(name, str) else name
        spot = widget.rect().center()
        spot.setX(8)
        QTest.mouseClick(widget, LEFT, pos=spot)
        self.settle()

    def answer(self, text):
        """Presses one of the notice's buttons."""
        self.press(
            next(button for banner in self.banners for button in banner.buttons if text in button.text())
        )

    def trigger(self, name):
        action = self.window.menus.findChild(QAction, name)
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.settle()

    def type(self, name, text):
        field = self.widget(name)
        field.setFocus()
        field.selectAll()
        field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def choose(self, name, value):
        choice = self.widget(name)
        if value not in [its for _, its in choice.entries]:  # then it is under More
            choice.activated.emit(choice.count() - 1)
            self.settle()
            choice.hidePopup()
        index = next(index for index, (text, its) in enumerate(choice.entries) if text and its == value)
        choice.setCurrentIndex(index)  # as its list does: opening that needs a real screen
        choice.activated.emit(index)
        self.settle()

    def mouse(self, target, kind, pixel, button=NONE, held=NONE):
        place = QPointF(*map(float, pixel))
        event = QMouseEvent(
            kind, place, target.mapToGlobal(place), button, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(target, event)

    def drag_pixels(self, target, pixels, button=LEFT):
        target = target.viewport() if isinstance(target, QGraphicsView) else target
        self.mouse(target, QEvent.Type.MouseButtonPress, pixels[0], button, button)
        for pixel in pixels[1:]:
            self.mouse(target, QEvent.Type.MouseMove, pixel, NONE, button)
            self.settle()
        self.mouse(target, QEvent.Type.MouseButtonRelease, pixels[-1], button)
        self.settle()

    def drag(self, panel, *points, button=LEFT):
        """Through points in the panel's own coordinates; one point makes a click."""
        view = self.widget(f"{panel}_panel").view
        self.drag_pixels(view.viewport(), view.project(np.array(points, dtype=float)), button)

    click = drag

    def hover(self, panel, point):
        view = self.widget(f"{panel}_panel").view
        self.mouse(view.viewport(), QEvent.Type.MouseMove, view.project(np.array(point, dtype=float)))
        self.settle()
