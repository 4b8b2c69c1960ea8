"""After an error that nobody foresaw, the work is copied, the user is told, and the app goes on."""

import contextlib
import sys
import threading
import traceback
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from core.text.messages import say
from gui.app.shell import Shell
from gui.state.notice import Notice

if TYPE_CHECKING:
    from gui.app.error_box import ErrorBox

_MOST = 20  # different errors that are kept; the later ones mostly follow from the first


class Errors(QObject):
    _caught = Signal()

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.window = window
        self._reports: dict[object, str] = {}
        self._shown = 0
        self._waiting = False
        self._box: ErrorBox | None = None
        self._again = Notice(
            say("The unexpected error happened again."), ((say("Details…"), self._open_box),), problem=True
        )
        # Queued, since an error may come in the middle of painting, or on another thread.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch
        threading.excepthook = lambda hook: self._catch(hook.exc_type, hook.exc_value, hook.exc_traceback)

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        key = (kind, *places[-1:])
        if key not in self._reports and len(self._reports) < _MOST:
            self._reports[key] = "".join(traceback.format_exception(kind, error, trace))
            with contextlib.suppress(Exception):  # what broke may break these too; the box must still come
                if threading.current_thread() is threading.main_thread():
                    self.window.files.saving.recovery.keep_copy()
                print(self._reports[key], file=sys.stderr)
        if not self._waiting:
            self._waiting = True
            self._caught.emit()

    def _tell(self) -> None:
        """A new error opens the box. One that comes back once the box is closed gets the banner."""
        session = self.window.session
        with contextlib.suppress(Exception):  # an error here would call this again, without end
            if len(self._reports) > self._shown:
                self._shown = len(self._reports)
                self._open_box()
            elif not (self._box and self._box.isVisible()) and session.notice is not self._again:
                session.notify(self._again)
        self._waiting = False

    def _open_box(self) -> None:
        from gui.app.error_box import ErrorBox

        if self._box:
            self._box.deleteLater()
        sentence = say(
            "Descent Lab met an error that it did not expect, so what it shows may be out of date. "
            "Your work is still open: save it before you go on."
        )
        self._box = ErrorBox(self.window, sentence, "\n".join(self._reports.values()))
        self._box.show()
