"""Starts the window."""

import signal
import sys
import traceback
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from core.document.examples import FIRST_EXAMPLE, example
from core.text.messages import say
from gui.app import linux_menu, startup_checks, welcome
from gui.app.errors import Errors
from gui.app.window import Window
from gui.appearance import fonts
from resources import FOLDER


class FileOpener(QObject):
    """macOS passes a double-clicked file as an event to the application, not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.files = window.files
        application().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.files.open(Path(event.file()))
            return True
        return False


@cache
def _collector() -> GarbageCollector:
    """Left to itself, Python collects on whichever thread is running, and Qt's objects must die on ours."""
    return GarbageCollector(interval=0.5)


def application() -> QApplication:
    if not (app := QApplication.instance()):
        with startup_checks.abort_explained():
            app = QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("descent-lab")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "descent-lab.svg")))
    fonts.add_fallbacks()
    _collector()
    sys.setswitchinterval(0.0005)  # a frame waits this long for a working thread at each of its NumPy calls
    return app


def start(paths: Sequence[Path] = ()) -> Window:
    window = Window(example(FIRST_EXAMPLE))
    window.show()
    files = window.files
    files.saving.recovery.offer(files.saving.restore)
    if paths:
        files.open(*paths)
    return window


def main(words: Sequence[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler of Ctrl+C would wait for Qt
    app = application()
    if linux_menu.added():  # under Wayland, this is what ties the window to its menu entry
        app.setDesktopFileName("descent-lab")
    try:
        window = start([Path(word) for word in words])
        if not words:
            welcome.offer(window)  # it gives way to the offer of a spare copy
    except Exception:
        from gui.app.error_box import ErrorBox

        traceback.print_exc()
        ErrorBox(None, say("Descent Lab could not start."), traceback.format_exc()).exec()
        return 1
    Errors(window).install()
    if sys.platform == "darwin":  # elsewhere, a filter on every event would only slow the frames
        FileOpener(window)
    return app.exec()
