"""The window's contents. Their state lives elsewhere, so a new language or theme just builds them again."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
)

from core.document.document import Document
from core.text.notation import Notation
from gui.app.workspace import Workspace
from gui.appearance import language, theme
from gui.appearance.theme import Theme
from gui.files.opening import Files
from gui.state.preferences import Preferences
from gui.state.session import Session
from gui.widgets.side_pane import Pane

type MakePane = Callable[[Theme], Pane]


class Shell(QMainWindow):
    built = Signal()
    workspace: Workspace

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.preferences = Preferences()
        hidden = self.preferences.names("hidden panels")
        panels = tuple(name for name in document.display.panels if name not in hidden)
        self.session = Session(document.with_display(panels=panels), self)
        self.files = Files(self, self.session, self.preferences)
        self.scale, self._screen = 1.0, 0
        self._make_pane: MakePane | None = None
        QApplication.styleHints().colorSchemeChanged.connect(self.rebuild)

    def choose(self, preference: str, value: str) -> None:
        """A language, a notation or a theme."""
        self.preferences.keep(preference, value)
        self.rebuild()

    def rescale(self, scale: float, screen: int) -> None:
        """Of type and lines, for presenting on a screen of this width."""
        self.scale, self._screen = scale, screen
        self.rebuild()

    def rebuild(self) -> None:
        self.session.release()
        self.session.framed.disconnect(self.workspace.show_frame)
        if not self.session.borrowed:
            self.session.look(self.workspace.board.sights())
        self.session.fill(None)
        self.workspace.set_pane(None)
        self.build(self.unfolded())

    def unfolded(self) -> list[str]:
        return [
            section.name for section in self.workspace.sidebar.sections if section.folds and section.unfolded
        ]

    def build(self, unfolded: list[str]) -> None:
        chosen = self.preferences.text
        notation = Notation.WEIGHTS if chosen("notation") == Notation.WEIGHTS.value else Notation.THETA
        language.use(chosen("language") or language.system_language(), notation)
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = chosen("theme") == "dark" or (system_is_dark and chosen("theme") != "light")
        self.theme = replace(theme.DARK if dark else theme.LIGHT, scale=self.scale, screen=self._screen)
        QApplication.setPalette(theme.palette(self.theme))
        self.setStyleSheet(theme.style_sheet(self.theme))
        self.workspace = Workspace(self.session, self.theme, self.files)
        for section in self.workspace.sidebar.sections:
            section.unfold(section.name in unfolded or not section.folds)
        self.setCentralWidget(self.workspace)
        self.built.emit()
        self.workspace.banner.show_notice(self.session.notice)
        self.workspace.recovery_banner.show_notice(self.files.saving.recovery.notice)
        self.show_pane(self._make_pane)
        self.workspace.show()  # first, so that the panels are fitted to the sizes that they will have
        self.session.publish()
        self.workspace.setFocus()

    def show_pane(self, make: MakePane | None) -> None:
        """A pane beside the panels. It is made again whenever the window is."""
        if make is not self._make_pane and isinstance(old := self.workspace.pane, Pane):
            old.put_away()
        self._make_pane = make
        self.workspace.set_pane(pane := make(self.theme) if make else None)
        if pane:
            pane.closed.connect(lambda: self.show_pane(None))
