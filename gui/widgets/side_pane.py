"""A titled pane beside the panels, which scrolls if it must."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QToolButton

from gui.appearance.language import tr
from gui.appearance.theme import Theme
from gui.state.session import Session
from gui.widgets.parts import clickable, column, holding, label, row

_WIDTH = 320


class Pane(QFrame):
    closed = Signal()

    def __init__(self, session: Session, theme: Theme, title: str) -> None:
        super().__init__()
        self.setObjectName("side_pane")
        self.session, self.theme = session, theme
        self.setFixedWidth(self.theme.size(_WIDTH))
        self.heading = label(title, "heading", wrap=True)
        self.items = column(spacing=8)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidget(inside := holding(column(self.items, None)))
        inside.setAutoFillBackground(False)
        self.scroller.viewport().setAutoFillBackground(False)
        header = row(
            self.heading, clickable(QToolButton(), "✕", tr("Close this pane"), self.leave, "close_pane")
        )
        header.setStretch(0, 1)
        self.body = column(header, self.scroller, spacing=8)
        self.body.setContentsMargins(12, 8, 8, 10)
        self.setLayout(self.body)

    def leave(self) -> None:
        self.closed.emit()
