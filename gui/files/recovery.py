"""A spare copy of unsaved work, offered back if the app did not close properly."""

import contextlib
import uuid
from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer, Signal

from core.document import storage
from core.document.document import Document
from core.text.messages import Refusal, say
from gui.state.notice import Notice, Notices
from gui.state.session import Session

_DELAY_MS = 700
type Work = tuple[Document, storage.Home | None]


def _lock(copy: Path) -> QLockFile:
    """Held for as long as the app that wrote the copy runs."""
    lock = QLockFile(f"{copy}.lock")
    lock.setStaleLockTime(0)
    return lock


class Recovery(Notices):
    """Its offer has a place of its own, so that opening a file does not push it aside."""

    _failed = Signal()

    def __init__(
        self,
        parent: QObject,
        session: Session,
        work: Callable[[], object],
        at_risk: Callable[[], Work | None],
    ) -> None:
        """`work` changes whenever `at_risk`, which gives what is to be copied, may have."""
        super().__init__(parent)
        self.session = session
        self.folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation), "recovery"
        )
        self._copy = self.folder / f"{uuid.uuid4().hex}{storage.SUFFIX}"
        self._lock = _lock(self._copy)
        self._work, self._at_risk = work, at_risk
        self._copied = work()
        self._writer: Thread | None = None  # a large table takes several frames to write
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._begin_copy)
        self._failed.connect(self._complain)
        session.framed.connect(self._watch)

    def _watch(self) -> None:
        if not self._timer.isActive() and not self.session.frame.dragging and self._work() != self._copied:
            self._timer.start()

    def keep_copy(self) -> None:
        self._begin_copy()
        self._wait()

    def _wait(self) -> None:
        if self._writer:
            self._writer.join()

    def _begin_copy(self) -> None:
        self._wait()
        self._copied, at_risk = self._work(), self._at_risk()
        if at_risk is None:
            self.discard()
            return
        with contextlib.suppress(OSError):  # the writing then fails too, and says so
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock.tryLock(0)
        self._writer = Thread(target=self._write, args=at_risk)
        self._writer.start()

    def _write(self, document: Document, home: storage.Home | None) -> None:
        try:
            storage.save(document, self._copy, home)
        except Refusal:
            self._failed.emit()

    def _complain(self) -> None:
        self.session.refuse(say("A spare copy of your changes could not be written. Please save them."))

    def discard(self) -> None:
        self._timer.stop()
        self._wait()
        with contextlib.suppress(OSError):
            self._copy.unlink()
        self._lock.unlock()

    def offer(self, take_up: Callable[[Document, storage.Home | None], bool]) -> bool:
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
                if take_up(storage.load(copy), storage.home_of(copy)):
                    self.keep_copy()
                    if self._copy.exists() or self._at_risk() is None:
                        copy.unlink(missing_ok=True)
                else:
                    self.offer(take_up)
            except Refusal as refusal:
                self.notify(Notice(refusal.message, (delete,), problem=True))

        delete = (say("Delete it"), lambda: copy.unlink(missing_ok=True))
        sentence = say("Descent Lab did not close properly last time, and kept your unsaved work.")
        self.notify(Notice(sentence, ((say("Restore it"), restore), delete)))
        return True
