"""The window on the whole screen, with type and lines that the back row can read."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QMouseEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from gui.appearance.theme import TICK_SIZE, colour

LEAST_TYPE = 0.025  # of the screen's height
_SIZE_STEP, _SMALLEST, _LARGEST = 1.12, -5, 4
_STILL_MS = 2500
_SPOT = 0.05  # of the screen's height


def _spot(size: int) -> QCursor:
    ratio = QGuiApplication.primaryScreen().devicePixelRatio()
    picture = QPixmap(round(size * ratio), round(size * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    middle = QPoint(size // 2, size // 2)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour("#ffffff", 0.9), 2))
        for radius, opacity in ((size // 2 - 2, 0.4), (size // 8, 1.0)):
            painter.setBrush(colour("#ff1744", opacity))
            painter.drawEllipse(middle, radius, radius)
    return QCursor(picture, middle.x(), middle.y())


class Presentation(QObject):
    pointed = Signal(QPoint)
    stilled = Signal()  # the pointer has come to rest

    def __init__(self, window: QWidget, rescale: Callable[[float, int], None]) -> None:
        super().__init__(window)
        self.window, self._rebuild_at, self._built_at = window, rescale, (1.0, 0)
        self.on = False
        self._size = 0  # presses of the key for larger, less those for smaller
        self._state_before = Qt.WindowState.WindowNoState
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._fit)
        self._still = QTimer(self, singleShot=True, interval=_STILL_MS)
        self._still.timeout.connect(self.stilled)

    def toggle(self) -> None:
        window, self.on = self.window, not self.on
        if self.on:
            self._state_before = window.windowState()
            window.showFullScreen()
            window.installEventFilter(self)
            window.windowHandle().installEventFilter(self)  # it sees the pointer over every widget
            screen = window.screen().size()
            QGuiApplication.setOverrideCursor(_spot(round(_SPOT * screen.height())))
            self._rescale(screen.width(), screen.height())
        else:
            window.removeEventFilter(self)
            window.windowHandle().removeEventFilter(self)
            QGuiApplication.restoreOverrideCursor()
            self._built_at = (1.0, 0)
            self._rebuild_at(*self._built_at)
            window.setWindowState(self._state_before)

    def resize_type(self, by: int) -> None:
        self._size = min(max(self._size + by, _SMALLEST), _LARGEST)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:  # as when a projector is plugged in
            self._resized.start()
        elif event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self._still.start()
            self.pointed.emit(event.position().toPoint())
        return False

    def _fit(self) -> None:
        if self.on:
            self._rescale(self.window.width(), self.window.height())

    def _rescale(self, width: int, height: int) -> None:
        scale = math.ceil(LEAST_TYPE * height) / TICK_SIZE * _SIZE_STEP**self._size
        if (scale, width) != self._built_at:
            self._built_at = scale, width
            self._rebuild_at(scale, width)
