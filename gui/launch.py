"""Starts the window."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from core.document import Document
from core.examples import FIRST_EXAMPLE, example
from gui.window import Window
from resources import FOLDER


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("descent-lab")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "descent-lab.svg")))
    return app


def start(paths: Sequence[Path] = ()) -> Window:
    window = Window(example(FIRST_EXAMPLE))
    window.show()
    files = window.files

    def take_up(document: Document) -> bool:
        if agreed := files.may_discard(everything=True):
            files.take_up(document, None)
        return agreed

    if paths:
        files.open(*paths)
    else:
        files.recovery.offer(take_up)
    return window


def main(words: Sequence[str]) -> int:
    app = application()
    window = start([Path(word) for word in words])  # noqa: F841  (kept alive until the app ends)
    return app.exec()
