"""The main window: the shell with its menus, its title, and the keys and drops that reach it."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QSlider,
    QTabBar,
    QTableView,
)

from core.data.source import Source
from core.document.document import FIRST_PANELS, Document
from core.document.frame import Frame
from gui.app.classroom import Classroom
from gui.app.menus import Menus
from gui.app.shell import Shell
from gui.appearance import language

_FIRST_SIZE = QSize(1500, 860)
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class Window(Shell):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setAcceptDrops(True)
        self.installEventFilter(self)  # overriding event() would let one panel's error stop all painting
        self.setMinimumSize(900, 560)
        self.classroom = Classroom(self)
        self.built.connect(self._furnish)
        self.build(self.preferences.names("unfolded"))
        if not self.restoreGeometry(QByteArray.fromHex(self.preferences.text("geometry").encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
            if self.size() != _FIRST_SIZE and QApplication.platformName() != "offscreen":
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.session.framed.connect(self._show_frame)

    def _furnish(self) -> None:
        for action in self.actions():  # those of the menus that are being replaced
            self.removeAction(action)
            action.setShortcuts([])
        if old := self.menuWidget():
            old.destroyed.connect(self._show_quit_and_about, Qt.ConnectionType.QueuedConnection)
        self.menus = Menus(self, self.classroom)
        self.setMenuBar(self.menus)
        self.menus.setHidden(self.classroom.presentation.on)
        self.addActions(self.menus.commands.with_keys)  # so that keys work while the bar is hidden
        self.classroom.furnish()
        self._show_frame(self.session.frame)

    def _show_quit_and_about(self) -> None:
        """On macOS all menu bars share these two entries, and one that is destroyed hides them."""
        for action in self.menus.findChildren(QAction):
            if action.menuRole() in (QAction.MenuRole.QuitRole, QAction.MenuRole.AboutRole):
                action.setVisible(False)
                action.setVisible(True)

    def _show_frame(self, frame: Frame) -> None:
        self.menus.show_frame(frame)
        saving = self.files.saving
        title = f"{saving.path.name} – Descent Lab" if saving.path else "Descent Lab"
        if saving.at_risk:
            title = f"• {title}"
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
        self.preferences.keep("unfolded", self.unfolded())
        if not self.isFullScreen():
            self.preferences.keep("geometry", self.saveGeometry().data().hex())
