"""A titled pane beside the panels, which scrolls if it must."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QToolButton

from gui.appearance.language import tr
from gui.appearance.theme import Theme, style_sheet
from gui.state.session import Session
from gui.widgets.parts import clickable, column, holding, label, row


def scrolling(layout: QLayout) -> QScrollArea:
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setWidget(inside := holding(layout))
    inside.setAutoFillBackground(False)
    scroller.viewport().setAutoFillBackground(False)
    return scroller


class Pane(QFrame):
    closed = Signal()
    most_of_a_screen = 0.5  # while presenting

    def __init__(self, session: Session, theme: Theme, title: str, width: int = 320) -> None:
        super().__init__()
        self.setObjectName("side_pane")
        self.session, self.theme = session, theme.within(self.most_of_a_screen, width)
        self.setFixedWidth(self.theme.size(width))
        if theme.presenting:
            self.setStyleSheet(style_sheet(self.theme))
        self.heading = label(title, "heading", wrap=True)
        self.items = column(spacing=8)
        self.scroller = scrolling(column(self.items, None))
        self.header = row(
            self.heading, clickable(QToolButton(), "✕", tr("Close this pane"), self.leave, "close_pane")
        )
        self.header.setStretch(0, 1)
        self.body = column(self.header, self.scroller, spacing=8)
        self.beside = row(self.body, spacing=12)
        self.beside.setContentsMargins(12, 8, 8, 10)
        self.setLayout(self.beside)

    def put_away(self) -> None:
        """Called when it is closed, or another pane takes its place."""

    def leave(self) -> None:
        self.closed.emit()
