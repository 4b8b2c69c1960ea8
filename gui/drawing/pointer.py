"""The mouse and the trackpad, as every view understands it."""

from typing import Protocol

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from core.arrays import Array

_CLICK_SLOP = 4  # pixels
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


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

    def takes_the_press(self, pixel: Array) -> bool: ...


class Pointer(QObject):
    def __init__(self, widget: QWidget, panel: Pointed, view: Movable) -> None:
        super().__init__(widget)
        self._widget, self._panel, self._view = widget, panel, view
        self._pressed: Array | None = None
        self._last = np.zeros(2)
        self._travelled = self._passing_on = False
        self.grabbed = False
        widget.setMouseTracking(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            pixel = np.array(event.position().toTuple())
            if self._is_for_an_item(event, pixel):
                return False
            self._mouse(event, pixel)
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture and event.value() > -1:
                self._view.zoom(1 / (1 + event.value()), np.array(event.position().toTuple()))
        else:
            if event.type() == QEvent.Type.Leave:
                self._panel.hovered(None)
            return False
        return True

    def _is_for_an_item(self, event: QMouseEvent, pixel: Array) -> bool:
        if event.type() in _PRESSES and event.buttons() == Qt.MouseButton.LeftButton:
            self._passing_on = self._view.takes_the_press(pixel)
        passes = self._passing_on
        self._passing_on = passes and bool(event.buttons())
        return passes

    def _wheel(self, event: QWheelEvent) -> None:
        """A wheel zooms and two fingers slide. With Ctrl they zoom: some systems send a pinch so."""
        notches, slid = event.angleDelta().y() / 120, event.pixelDelta()
        fingers = (
            event.phase() != Qt.ScrollPhase.NoScrollPhase
            or event.deviceType() == QInputDevice.DeviceType.TouchPad
        )
        if fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            by = np.array((event.angleDelta() / 2 if slid.isNull() else slid).toTuple(), dtype=float)
            if by.any():
                self._view.pull(by)
        elif notches:
            self._view.zoom(0.85**notches, np.array(event.position().toTuple()))

    def _mouse(self, event: QMouseEvent, pixel: Array) -> None:
        left = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if event.type() in _PRESSES:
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
