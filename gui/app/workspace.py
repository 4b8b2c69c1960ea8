"""What fills the window: settings, notice, panels, an optional side pane, and the transport."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.document.frame import Frame
from gui.appearance.theme import Theme, style_sheet
from gui.controls.banner import Banner
from gui.controls.sidebar import Sidebar
from gui.controls.transport import Transport
from gui.files.opening import Files
from gui.panels.grid import Board
from gui.state.session import Session
from gui.widgets.parts import column, row

_CONTROLS_WIDTH = 900


class Workspace(QWidget):
    def __init__(self, session: Session, theme: Theme, files: Files) -> None:
        super().__init__()
        self.setFocusPolicy(
            Qt.FocusPolicy.ClickFocus
        )  # a click ends typing, and gives the keys back to the run
        self.sidebar = Sidebar(session, theme, files)
        self.banner, self.recovery_banner = Banner(session), Banner(files.saving.recovery)
        for banner in (self.banner, self.recovery_banner) if theme.presenting else ():
            banner.setStyleSheet(style_sheet(theme.within(1, _CONTROLS_WIDTH)))  # it is for the lecturer
        self.board = Board(session, theme)
        self.transport = Transport(session, theme.within(1, _CONTROLS_WIDTH))
        self.pane: QWidget | None = None
        self.stage = column(self.board, spacing=6)  # a scene's words join the board here
        self.stage.setStretchFactor(self.board, 1)
        self.middle = column(self.recovery_banner, self.banner, self.stage, spacing=6)
        self.middle.setStretchFactor(self.stage, 1)
        self._beside = row(self.middle)
        self._beside.setStretch(0, 1)
        self._beside.setContentsMargins(2, 6, 6, 6)
        self.whole = column(row(self.sidebar, self._beside, spacing=0), self.transport, spacing=0)
        self.setLayout(self.whole)
        session.framed.connect(self.show_frame)

    @np.errstate(all="ignore")  # a number that overflows is written as a dash
    def show_frame(self, frame: Frame) -> None:
        for part in (self.board, self.sidebar, self.transport):
            part.show_frame(frame)

    def set_pane(self, pane: QWidget | None) -> None:
        if self.pane:
            self.pane.hide()
            self.pane.deleteLater()
        self.pane = pane
        if pane:
            self._beside.addWidget(pane)
