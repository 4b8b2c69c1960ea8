"""A spare copy of unsaved work, offered back if the app did not close properly."""

from __future__ import annotations

import contextlib
import uuid
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from core import storage, unsaved
from core.document import Document
from core.words import Refusal, say
from gui.notice import Notice
from gui.session import Session

_DELAY_MS = 700


def _lock(copy: Path) -> QLockFile:
    """Held for as long as the app that wrote the copy runs."""
    lock = QLockFile(f"{copy}.lock")
    lock.setStaleLockTime(0)
    return lock


class Recovery(QObject):
    def __init__(self, parent: QObject, session: Session, at_risk: Callable[[], bool]) -> None:
        super().__init__(parent)
        self.session = session
        self.folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation), "recovery"
        )
        self._copy = self.folder / f"{uuid.uuid4().hex}{storage.SUFFIX}"
        self._lock = _lock(self._copy)
        self._at_risk = at_risk
        self._copied = self._work()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep_copy)
        session.framed.connect(self._watch)

    def _work(self) -> object:
        document = self.session.own_document
        return unsaved.typed(document), document.scenes

    def _watch(self) -> None:
        if not self._timer.isActive() and not self.session.frame.dragging and self._work() != self._copied:
            self._timer.start()

    def keep_copy(self) -> None:
        self._copied = self._work()
        if not self._at_risk():
            self.discard()
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)
            storage.save(self.session.own_document, self._copy)
        except (OSError, Refusal):
            self.session.refuse(say("A spare copy of your changes could not be written. Please save them."))

    def discard(self) -> None:
        self._timer.stop()
        with contextlib.suppress(OSError):
            self._copy.unlink()
        self._lock.unlock()

    def offer(self, take_up: Callable[[Document], bool]) -> bool:
        """Offers the newest copy that no running app holds. It stays until it is restored or deleted."""
        for copy in sorted(
            self.folder.glob(f"[!.]*{storage.SUFFIX}"), key=lambda path: -path.stat().st_mtime
        ):
            if _lock(copy).tryLock(0):
                break
        else:
            return False

        def restore() -> None:
            try:
                if take_up(storage.load(copy)):
                    self.keep_copy()
                    if self._copy.exists():
                        copy.unlink(missing_ok=True)
            except Refusal as refusal:
                self.session.notify(Notice(refusal.message, (delete,), problem=True))

        delete = (say("Delete it"), lambda: copy.unlink(missing_ok=True))
        sentence = say("Descent Lab did not close properly last time, and kept your unsaved work.")
        self.session.notify(Notice(sentence, ((say("Restore it"), restore), delete)))
        return True
