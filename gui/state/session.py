"""The open document. Every edit passes through here, and every frame comes from here."""

import time
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from core.arrays import Array
from core.descent.settings import MAX_STEPS
from core.document.document import Code, Document, Sight
from core.document.edits import Edit
from core.document.frame import Frame
from core.document.history import History
from core.document.locks import require_free
from core.document.overlay import Overlay
from core.document.playback import Playback
from core.surface.basins import BasinMap
from core.text.messages import Refusal
from gui.state.background_edits import SlowEdits
from gui.state.notice import Notices

_FRAME_MS = 16
_SLICE = 0.003  # seconds of solving between frames
_PROGRESS_EVERY = 0.12  # seconds between pictures of a run that is filling in


class Session(Notices):
    framed = Signal(Frame)
    given_back = Signal()
    ended = Signal()  # the window is closing: all work under way must stop

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = History()
        self.playback = Playback().at(document.step)
        self.frame: Frame = Frame(document)
        self.has_chosen_a_start = False  # by pointing, so that the invitation to do so can go
        self.slow_edits = SlowEdits(self, notices=self)
        self._set_aside: tuple[Document, History] | None = None
        self._overlay = Overlay()
        self._free: frozenset[str] | None = None
        self._sights: tuple[Sight, ...] = ()
        self._staging = 0
        self._basins: BasinMap | None = None
        self._before_drag: Document | None = None
        self._pending: Edit | None = None
        self._pointer: tuple[Array | None, int | None] = (None, None)
        self._stale = False
        self._ticked = self._published = time.perf_counter()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def document(self) -> Document:
        return self.frame.document

    @property
    def idle(self) -> bool:
        return not (self._animating or self._working)

    # Edits

    def attempt(self, edit: Edit, new_chapter: bool = False) -> None:
        """One undoable edit. A Refusal leaves everything as it was."""
        self.release()
        before, after = self.document, self._edited(edit)
        self._adopt(after)
        if replace(after, step=before.step) != before:
            self.history.record(before, new_chapter)
        if self.notice and self.notice.problem:
            self.notify(None)
        self.publish()

    def edit(self, edit: Edit) -> bool:
        """The same, with a refusal shown as a notice."""
        try:
            self.attempt(edit)
        except Refusal as refusal:
            self.refuse(refusal.message)
            return False
        return True

    def stage(self, edit: Edit) -> None:
        """An edit of the lesson's own, which its locks do not hold back and undo does not take back."""
        if self._free is None:
            self.edit(edit)
        else:
            self.resume(edit(self.document), History())

    def _edited(self, edit: Edit) -> Document:
        after = edit(self.document)
        if self._free is not None:
            require_free(self.document, after, self._free)
        return after

    def drag(self, edit: Edit) -> None:
        """Part of a gesture: only the latest edit of each frame is made, and all undo as one."""
        self._before_drag = self._before_drag or self.document
        self._pending = edit
        self._wake()

    def release(self) -> None:
        if self._before_drag is not None:
            self._make_pending_edit()
            before, self._before_drag = self._before_drag, None
            if replace(self.document, step=before.step) != before:
                self.history.record(before)
            self.publish()

    def keep_code(self, code: Code) -> None:
        """The editor has its own undo, so ours leaves the code alone."""
        self.release()
        self._adopt(replace(self.document, code=code))
        self.publish()

    def undo(self) -> None:
        self.release()
        if self.history.past:
            self._restore(replace(self.history.undo(self.document), code=self.document.code))

    def redo(self) -> None:
        self.release()
        if self.history.future:
            self._restore(replace(self.history.redo(self.document), code=self.document.code))

    def resume(self, document: Document, history: History) -> None:
        """Takes up other work, with its own undo history."""
        self.release()
        self.history = history
        self._restore(document)

    @property
    def borrowed(self) -> bool:
        return self._set_aside is not None

    @property
    def own_document(self) -> Document:
        return self._set_aside[0] if self._set_aside else self.document

    @property
    def own_history(self) -> History:
        return self._set_aside[1] if self._set_aside else self.history

    def borrow(self, document: Document, sights: tuple[Sight, ...], free: Iterable[str]) -> None:
        """Shows a lesson's page, with the user's own work set aside and all but these settings held still."""
        self._set_aside = self._set_aside or (self.document, self.history)
        self._free, self._overlay = frozenset(free), Overlay()
        self._stage(sights)
        self.resume(document, History())

    def give_back(self) -> None:
        if self._set_aside:
            own, self._set_aside = self._set_aside, None
            self._free, self._overlay = None, Overlay()
            self._stage(())
            self.given_back.emit()
            self.resume(*own)

    def look(self, sights: tuple[Sight, ...]) -> None:
        """The panels take these up, and any other panel is fitted afresh."""
        self._stage(sights)
        self.publish()

    def _stage(self, sights: tuple[Sight, ...]) -> None:
        self._sights, self._staging = sights, self._staging + 1

    def _restore(self, document: Document) -> None:
        self.playback = self.playback.at(document.step)
        self._adopt(document)
        self.publish()

    def _adopt(self, document: Document) -> None:
        frame, old = Frame(document, free=self._free), self.document
        frame.runs  # noqa: B018  (a problem that cannot be solved is refused here, before anything changes)
        if document.step != old.step or document.run.start != old.run.start:
            self.playback = self.playback.at(document.step)
        if document.problem != old.problem:
            self._pointer = (None, None)
            if self.notice and self.notice.passing and self._before_drag is None:
                self.notify(None)
        if self._free is None and document.in_sight != old.in_sight:
            self._sights = ()
        if (document.problem, document.runs) != (old.problem, old.runs):
            self._overlay = Overlay()
        self.frame = frame

    def _make_pending_edit(self) -> None:
        edit, self._pending = self._pending, None
        try:
            if edit:
                self._adopt(self._edited(edit))
        except Refusal:
            return  # the pointer is over a place where nothing can go; the last good edit stands

    # What is shown beside the document

    def point_at(self, theta: Array | None = None, row: int | None = None) -> None:
        if theta is not None or self._pointer[0] is not None or row != self._pointer[1]:
            self._pointer, self._stale = (theta, row), True
            self._wake()

    def lay_over(self, overlay: Overlay | None) -> None:
        """It stays until the problem or the runs change."""
        self._overlay = overlay or Overlay()
        self.publish()

    # The timeline

    def go_to(self, step: int) -> None:
        self._steer(self.playback.at(min(step, self.frame.last, MAX_STEPS)))

    def scrub(self, step: int) -> None:
        """`go_to` for a pointer that moves faster than frames are drawn."""
        if self.frame.may_change("step"):
            self.playback, self._stale = self.playback.at(step), True
            self._wake()

    def stop(self) -> None:
        self.playback = self.playback.at(self.playback.step)
        self._timer.stop()

    def end(self) -> None:
        self.slow_edits.cancel()
        self.ended.emit()
        self.stop()

    def nudge(self, steps: int) -> None:
        self._steer(self.playback.nudged(steps, self.frame.last))

    def toggle_play(self) -> None:
        if self.playback.playing:
            self._steer(self.playback.paused())
        else:
            over = self.playback.position >= self.frame.end and not self.frame.unfinished
            self._steer(replace(self.playback.at(0) if over else self.playback, playing=True))

    def set_pace(self, pace: float | None) -> None:
        self._steer(replace(self.playback, pace=pace))

    def _steer(self, playback: Playback) -> None:
        if self.frame.may_change("step"):
            self.playback = playback
        self.publish()

    # The one timer

    def fill(self, basins: BasinMap | None) -> None:
        """Gives a basin map its share of the time between frames."""
        self._basins = basins
        self._wake()

    @property
    def _animating(self) -> bool:
        return self.playback.moving or self._stale or self._pending is not None

    @property
    def _working(self) -> bool:
        return bool(self.frame.unfinished) or not (self._basins is None or self._basins.done)

    def _wake(self) -> None:
        now = time.perf_counter()
        if self.idle:
            self._timer.stop()
            return
        if not self._timer.isActive():
            self._ticked = now
        due = round(_FRAME_MS - 1000 * (now - self._published))  # counted from when the last frame began
        self._timer.start(max(due, 0) if self._animating else 0)

    def tick(self) -> None:
        now, animating = time.perf_counter(), self._animating
        seconds, self._ticked = min(now - self._ticked, 0.1), now
        try:
            self._make_pending_edit()
            while self._working and time.perf_counter() - now < _SLICE:
                basins = self._basins if self._basins and not self._basins.done else None
                (basins if basins and not self.frame.waiting else self.frame.unfinished[0]).work()
            if self.playback.moving:
                latest = Frame(self.document)  # the runs may have grown since the last frame
                self.playback = self.playback.after(seconds, latest.end, not latest.unfinished)
            if animating or not self._working or now - self._published > _PROGRESS_EVERY:
                self.publish()
                self._published = now
        except Exception:
            self._timer.stop()  # or the same error would come sixty times a second
            raise
        self._wake()

    def publish(self) -> None:
        if (
            max(self.playback.position, 0 if self.playback.playing else self.playback.target)
            > self.frame.last
        ):
            self.playback = self.playback.at(self.frame.last)
        document = self.document
        if document.step != self.playback.step:
            document = replace(document, step=self.playback.step)
        self.frame = Frame(
            document,
            self.playback.glide,
            *self._pointer,
            dragging=self._before_drag is not None,
            overlay=self._overlay,
            free=self._free,
            sights=self._sights,
            staging=self._staging,
        )
        self._stale, self._published = False, time.perf_counter()
        self.framed.emit(self.frame)
        self._wake()
