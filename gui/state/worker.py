"""A long library call, off the window's thread, with progress and a way to cancel."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, QTimer

from core.data.reading.options import Progress
from core.text.messages import Refusal

_PATIENCE = 0.02  # seconds: what ends sooner never shows any progress


class _Cancelled(Exception):
    pass


class Worker(QObject):
    """Runs one job at a time; starting another cancels the one before."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        self._share = 0.0
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._future is not None

    def start(
        self,
        job: Callable[[Progress], Any],
        done: Callable[[Any], object],
        refused: Callable[[Refusal], object],
        progressed: Progress,
    ) -> None:
        future: Future[Any] = Future()

        def progress(share: float) -> None:
            if self._future is not future:
                raise _Cancelled
            self._share = share

        def run() -> None:
            try:
                future.set_result(job(progress))
            except Exception as error:  # raised again on the window's thread
                future.set_exception(error)

        self._future, self._share = future, 0.0
        self._done, self._refused, self._progressed = done, refused, progressed
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join(_PATIENCE)
        self._timer.start()
        self._poll()

    def cancel(self) -> None:
        self._future = None
        self._timer.stop()

    def _poll(self) -> None:
        future = self._future
        if future is None or not future.done():
            self._progressed(self._share)
            return
        self.cancel()
        try:
            result = future.result()
        except Refusal as refusal:
            self._refused(refusal)
        else:
            self._done(result)
