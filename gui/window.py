"""The main window. Its state lives elsewhere, so a new language or theme just builds its contents again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QMainWindow,
    QSlider,
    QTabBar,
    QTableView,
    QWidget,
)

from core.document import FIRST_PANELS, Document
from core.frame import Frame
from core.notation import Notation
from core.source import Source
from gui import language, theme
from gui.files import Files
from gui.menus import Menus
from gui.preferences import Preferences
from gui.session import Session
from gui.workspace import Workspace

_FIRST_SIZE = QSize(1500, 860)
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class Window(QMainWindow):
    workspace: Workspace
    menus: Menus

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.installEventFilter(self)  # overriding event() would let one panel's error stop all painting
        self.setMinimumSize(900, 560)
        self.preferences = Preferences()
        hidden = self.preferences.names("hidden panels")
        panels = tuple(name for name in document.display.panels if name not in hidden)
        self.session = Session(document.with_display(panels=panels), self)
        self.files = Files(self, self.session, self.preferences)
        self.scale = 1.0
        self._make_pane: Callable[[Window], QWidget] | None = None
        self._build(self.preferences.names("unfolded"))
        if not self.restoreGeometry(QByteArray.fromHex(self.preferences.text("geometry").encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
            if self.size() != _FIRST_SIZE and QApplication.platformName() != "offscreen":
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.session.framed.connect(self._show_frame)
        QApplication.styleHints().colorSchemeChanged.connect(self.rebuild)

    def choose(self, preference: str, value: str) -> None:
        """A language, a notation or a theme."""
        self.preferences.keep(preference, value)
        self.rebuild()

    def rebuild(self) -> None:
        self.session.release()
        self.session.framed.disconnect(self.workspace.show_frame)
        self.session.fill(None)
        self.menus.retire()
        self.workspace.set_pane(None)
        self._build(self._unfolded())

    def _unfolded(self) -> list[str]:
        return [
            section.name for section in self.workspace.sidebar.sections if section.folds and section.unfolded
        ]

    def _build(self, unfolded: list[str]) -> None:
        chosen = self.preferences.text
        notation = Notation.WEIGHTS if chosen("notation") == Notation.WEIGHTS.value else Notation.THETA
        language.use(chosen("language") or language.system_language(), notation)
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = chosen("theme") == "dark" or (system_is_dark and chosen("theme") != "light")
        self.theme = replace(theme.DARK if dark else theme.LIGHT, scale=self.scale)
        QApplication.setPalette(theme.palette(self.theme))
        self.setStyleSheet(theme.style_sheet(self.theme))
        self.workspace = Workspace(self.session, self.theme, self.files)
        for section in self.workspace.sidebar.sections:
            section.unfold(section.name in unfolded or not section.folds)
        self.setCentralWidget(self.workspace)
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        self.workspace.show_frame(self.session.frame)
        self.workspace.banner.show_notice(self.session.notice)
        self.workspace.recovery_banner.show_notice(self.files.saving.recovery.notice)
        self._show_frame(self.session.frame)
        self.show_pane(self._make_pane)
        self.workspace.show()
        self.workspace.setFocus()

    def show_pane(self, make: Callable[[Window], QWidget] | None) -> None:
        """A pane beside the panels. It is made again whenever the window is."""
        self._make_pane = make
        self.workspace.set_pane(make(self) if make else None)

    def _show_frame(self, frame: Frame) -> None:
        self.menus.show_frame(frame)
        name = self.files.saving.path.name if self.files.saving.path else ""
        title = "• " * self.files.saving.at_risk + f"{name} – " * bool(name) + "Descent Lab"
        if title != self.windowTitle():
            self.setWindowTitle(title)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # A control that was reached with Tab keeps the keys that work it.
            focus, key = QApplication.focusWidget(), event.key()
            presses = key == Qt.Key.Key_Space and isinstance(
                focus, QAbstractButton | QComboBox | QAbstractItemView
            )
            types = isinstance(focus, QTableView) and event.text().isprintable() and bool(event.text())
            if types and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                presses = True
            if presses or (key in _ARROWS and isinstance(focus, QSlider | QAbstractItemView | QTabBar)):
                event.accept()
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Not a shortcut, since Escape first belongs to fields, lists and the presentation."""
        if event.key() == Qt.Key.Key_Escape:
            self.session.edit(lambda document: document.with_display(enlarged=""))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if all(url.isLocalFile() for url in urls) if urls else event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls()]
        event.setDropAction(Qt.DropAction.CopyAction)
        if paths:
            self.files.open_dropped(paths)
        else:
            self.files.read(Source(language.tr("Pasted data"), text=event.mimeData().text()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.saving.may_leave():
            event.ignore()
            return
        self.files.worker.cancel()
        self.files.saving.recovery.discard()
        self.session.end()
        display = self.session.document.display
        hidden = [name for name in FIRST_PANELS if name not in display.panels]
        self.preferences.keep("hidden panels", [] if display.shows_the_contest else hidden)
        self.preferences.keep("unfolded", self._unfolded())
        if not self.isFullScreen():
            self.preferences.keep("geometry", self.saveGeometry().data().hex())
