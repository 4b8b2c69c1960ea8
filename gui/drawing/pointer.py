"""The mouse, as every view understands it."""

from typing import Protocol

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from core.arrays import Array

_CLICK_SLOP = 4  # pixels


class Pointed(Protocol):
    """What a panel does with the pointer. Places are in pixels."""

    def grabs(self, pixel: Array) -> bool:
        """Whether a press here begins the panel's own drag; if not, dragging moves the view."""

    def dragged(self, pixel: Array) -> None: ...

    def clicked(self, pixel: Array) -> None: ...

    def right_clicked(self, pixel: Array) -> None: ...

    def hovered(self, pixel: Array | None) -> None: ...

    def released(self) -> None: ...


class Movable(Protocol):
    def pull(self, by: Array) -> None: ...

    def zoom(self, factor: float, pixel: Array) -> None: ...


class Pointer(QObject):
    def __init__(self, widget: QWidget, panel: Pointed, view: Movable) -> None:
        super().__init__(widget)
        self._widget, self._panel, self._view = widget, panel, view
        self._pressed: Array | None = None
        self._last = np.zeros(2)
        self._travelled = False
        self.grabbed = False
        widget.setMouseTracking(True)
        widget.installEventFilter(self)

    @property
    def pressed(self) -> bool:
        return self._pressed is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._mouse(event, np.array(event.position().toTuple()))
        elif isinstance(event, QWheelEvent):
            self._view.zoom(0.85 ** (event.angleDelta().y() / 120), np.array(event.position().toTuple()))
        else:
            if event.type() == QEvent.Type.Leave:
                self._panel.hovered(None)
            return False
        return True

    def _mouse(self, event: QMouseEvent, pixel: Array) -> None:
        left = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            if self._pressed is not None and event.buttons() != event.button():
                return
            self._pressed, self._travelled = pixel, False
            self._panel.hovered(None)
            self.grabbed = left and self._panel.grabs(pixel)
            if self.grabbed:
                self._panel.dragged(pixel)
        elif self._pressed is None:
            self._panel.hovered(pixel)
        elif event.type() == QEvent.Type.MouseMove:
            self._travelled |= bool(np.abs(pixel - self._pressed).max() > _CLICK_SLOP)
            if self.grabbed:
                self._panel.dragged(pixel)
            elif self._travelled:
                self._view.pull(pixel - self._last)
        else:
            grabbed, self._pressed, self.grabbed = self.grabbed, None, False
            self._widget.update()
            if grabbed:
                self._panel.released()
            elif not self._travelled and event.button() != Qt.MouseButton.MiddleButton:
                (self._panel.clicked if left else self._panel.right_clicked)(pixel)
        self._last = pixel
