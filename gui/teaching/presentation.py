"""The window on the whole screen, with type and lines scaled to fill it."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from core.document.frame import Frame
from core.text.number_format import short
from gui.appearance.language import tr
from gui.appearance.theme import Theme
from gui.state.session import Session
from gui.widgets.parts import Caption, label, row

_ROOM = QSize(900, 520)  # what six panels, a caption and the transport need at the usual scale


def _scale_for(size: QSize) -> float:
    return max(math.floor(10 * min(size.width() / _ROOM.width(), size.height() / _ROOM.height())) / 10, 1.0)


class Keys(QWidget):
    """Names the keys, and shows the α that they change, since the settings are hidden."""

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        keys = tr(
            "Space play · ← → step · Home reset · + − change α · 1–6 one panel · H hide answers"
            " · PageDown, PageUp turn · Esc leave"
        )
        hint = label(keys, "hint", wrap=True)
        hint.setObjectName("presentation_keys")
        hint.setStyleSheet(f"font-size: {theme.size(10)}px")
        self._alpha = Caption(theme, theme.desk, right=True)
        self._alpha.setObjectName("presentation_alpha")
        self._alpha.setFixedWidth(theme.size(110))
        line = row(hint, self._alpha)
        line.setContentsMargins(theme.size(8), 0, theme.size(6), 0)
        self.setLayout(line)
        session.framed.connect(self._show_frame)
        self._show_frame(session.frame)

    def _show_frame(self, frame: Frame) -> None:
        self._alpha.say("" if frame.is_direct else f"α = {short(frame.document.run.alpha)}")


class Presentation(QObject):
    def __init__(self, window: QWidget, rescale: Callable[[float], None]) -> None:
        super().__init__(window)
        self.window, self._rebuild_at, self._scale = window, rescale, 1.0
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
        if self.on and (scale := _scale_for(self.window.size())) != self._scale:
            self._rescale(scale)

    def _rescale(self, scale: float) -> None:
        self._scale = scale
        self._rebuild_at(scale)
