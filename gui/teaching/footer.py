"""The one line under a presentation. Pointing at it brings up the transport."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from core.document.frame import Frame
from core.text.number_format import count, short
from gui.appearance.language import tr
from gui.appearance.theme import TICK_SIZE, Theme, style_sheet
from gui.controls.transport import Transport
from gui.drawing.text import metrics_of
from gui.panels.grid import Board
from gui.teaching.presentation import Presentation
from gui.widgets.parts import Caption, label, row


class Footer(QWidget):
    def __init__(self, presentation: Presentation, board: Board, transport: Transport, theme: Theme) -> None:
        """The transport must be in no layout: it lies over the plots, so that they never move."""
        super().__init__()
        self._board, self._transport, self._theme = board, transport, theme
        keys = tr(
            "Space play · ← → step · Home reset · + − change α · 1–6 one panel · H hide answers"
            " · PageDown, PageUp turn · [ ] size · Esc leave · point here for more"
        )
        self._keys = label(keys, "hint", wrap=True)
        self._keys.setObjectName("presentation_keys")
        self._keys.setStyleSheet(f"font-size: {theme.size(7)}px")
        self._status = Caption(theme, theme.desk, TICK_SIZE)
        self._status.setObjectName("presentation_status")
        self._numbers = Caption(theme, theme.desk, 12, right=True)
        self._numbers.setObjectName("presentation_alpha")
        self.setLayout(line := row(self._keys, self._status, self._numbers))
        line.setContentsMargins(theme.size(8), 0, theme.size(6), 0)
        line.setStretch(0, 1)
        self.setFixedHeight(theme.size(20))
        transport.setStyleSheet(style_sheet(transport.theme))
        transport.hide()
        self._keys.hide()
        presentation.pointed.connect(self._pointed)
        presentation.stilled.connect(self._stilled)
        board.session.framed.connect(self._show_frame)

    def _show_frame(self, frame: Frame) -> None:
        numbers = tr(
            "step {step} · α = {alpha}", step=count(frame.now.step), alpha=short(frame.document.run.alpha)
        )
        self._numbers.say("" if frame.is_direct else numbers)
        widest = metrics_of(self._theme, 12).horizontalAdvance(self._numbers.text + "0")
        self._numbers.setFixedWidth(round(widest))
        self._status.say(self._transport.status.text if frame.now.step else "", self._theme.muted)

    def showEvent(self, event: object) -> None:
        self._show_frame(self._board.session.frame)

    def _show_help(self, shown: bool) -> None:
        self._board.show_tools(shown)
        self._keys.setVisible(shown)
        self._status.setHidden(shown)

    def _pointed(self, place: QPoint) -> None:
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return
        self._show_help(True)
        transport, height = self._transport, self._transport.sizeHint().height()
        transport.setGeometry(0, self.geometry().bottom() + 1 - height, self.width(), height)
        transport.setVisible(place.y() >= (transport if transport.isVisible() else self).y() or self._typing)
        transport.raise_()

    @property
    def _typing(self) -> bool:
        focus = QApplication.focusWidget()
        return isinstance(focus, QLineEdit) and self._transport.isAncestorOf(focus)

    def _stilled(self) -> None:
        if not (self._typing or QApplication.activePopupWidget() or QApplication.mouseButtons()):
            self._show_help(False)
            self._transport.hide()
