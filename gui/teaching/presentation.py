"""The window on the whole screen, with type and lines scaled to fill it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer

if TYPE_CHECKING:
    from gui.window import Window

_ROOM = QSize(900, 520)  # what six panels, a caption and the transport need at the usual scale


def _scale_for(size: QSize) -> float:
    return max(math.floor(10 * min(size.width() / _ROOM.width(), size.height() / _ROOM.height())) / 10, 1.0)


class Presentation(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        self.on = False
        self._state_before = Qt.WindowState.WindowNoState
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._fit)

    def toggle(self) -> None:
        window, self.on = self.window, not self.on
        if self.on:
            self._state_before = window.windowState()
            window.showFullScreen()
            window.installEventFilter(self)
            self._rescale(_scale_for(window.screen().size()))
        else:
            window.removeEventFilter(self)
            self._rescale(1.0)
            window.setWindowState(self._state_before)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:  # as when a projector is plugged in
            self._resized.start()
        return False

    def _fit(self) -> None:
        if self.on and (scale := _scale_for(self.window.size())) != self.window.scale:
            self._rescale(scale)

    def _rescale(self, scale: float) -> None:
        self.window.scale = scale
        self.window.rebuild()
