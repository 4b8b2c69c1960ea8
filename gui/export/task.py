"""An export under way. It takes turns with the window, and shows its progress with a way to cancel."""

import time

from PySide6.QtCore import QObject, QTimer

from core.export import Job
from core.text.messages import Message, Refusal, joined, say
from gui.state.notice import Notice
from gui.state.session import Session

_PATIENCE = 0.1  # seconds: what ends sooner never shows any progress
_SLICE = 0.01


class Task(QObject):
    """Not a `Worker`: widgets can be painted only on the window's thread."""

    def __init__(self, session: Session, job: Job, title: Message, done: Message) -> None:
        super().__init__(session)
        self._session, self._job, self._title, self._done = session, job, title, done
        self._buttons = ((say("Cancel"), self.cancel),)
        self._notice: Notice | None = None
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._work)
        session.ended.connect(self.cancel)
        self._timer.start()
        self._began = time.perf_counter()
        self._work()

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def cancel(self) -> None:
        self._timer.stop()
        self._job.close()
        self.deleteLater()
        if self._notice and self._session.notice is self._notice:
            self._session.notify(None)

    def _work(self) -> None:
        until = time.perf_counter() + _SLICE
        try:
            share = next(self._job)
            while time.perf_counter() < until:
                share = next(self._job)
        except StopIteration as end:
            self.cancel()
            self._session.notify(Notice(joined([self._done, end.value], " ") if end.value else self._done))
        except Refusal as refusal:
            self.cancel()
            self._session.refuse(refusal.message)
        except Exception:
            self.cancel()
            raise
        else:
            if time.perf_counter() - self._began > _PATIENCE:
                self._show(int(100 * share))

    def _show(self, percent: int) -> None:
        """Only the oldest export shows, and it covers no complaint that came while it was running."""
        showing = self._session.notice
        oldest = next(task for task in self._session.findChildren(Task) if task.busy)
        if oldest is not self or (self._notice and showing and showing.problem):
            return
        notice = Notice(say("{task} {percent}%", task=self._title, percent=percent), self._buttons)
        if notice != showing:
            self._notice = notice
            self._session.notify(notice)
