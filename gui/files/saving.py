"""The file that the work is saved in, and asking before any of the work is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core.document import edits, storage, unsaved
from core.document.document import Document
from core.document.history import History
from core.document.scenes import is_held_nowhere_else
from core.text.messages import Refusal, say
from gui.appearance.language import tr
from gui.files import dialogs
from gui.files.dialogs import Button
from gui.files.recovery import Recovery, Work
from gui.state.preferences import Preferences
from gui.state.session import Session


class _Saved(NamedTuple):
    path: Path
    stamp: tuple[int, ...] | None  # of the file, as we read or wrote it
    chapter: object  # of the history: undoing or switching out of it leaves this file behind
    document: Document | None  # unknown after a crash

    @property
    def is_on_disk(self) -> bool:
        return storage.stamp(self.path) == self.stamp


class Saving(QObject):
    taken_up = Signal()  # a saved file or a spare copy

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.session, self.preferences = window, session, preferences
        self._saved: _Saved | None = None
        self._ready_made: list[Document] = []  # it can be had again, so leaving it loses nothing
        self.read_only: set[Path] = set()  # a learner's own code
        self.recovery = Recovery(self, session, self._work, self._spare_copy)

    @property
    def path(self) -> Path | None:
        """Where Save writes the user's own work, also while a lesson is shown in its place."""
        saved = self._saved
        return saved.path if saved and saved.chapter is self.session.own_history.chapter else None

    # What would be lost

    def _would_lose(self, *following: Document, look_on_disk: bool = False) -> bool:
        saved = self._saved
        kept = [saved.document] if saved and saved.document and (not look_on_disk or saved.is_on_disk) else []
        return unsaved.would_lose(
            self.session.own_document, [*kept, *self._ready_made, *following], self.path is not None
        )

    @property
    def at_risk(self) -> bool:
        """Whether closing now would lose something."""
        return self._would_lose()

    def _work(self) -> object:
        return unsaved.work_in(self.session.own_document, self.path is not None)

    def _spare_copy(self) -> Work | None:
        if not self.at_risk:
            return None
        home = storage.Home(self._saved.path, self._saved.stamp) if self._saved and self.path else None
        return self.session.own_document, home

    # The ways of leaving

    def may_leave(self, following: Callable[[Document], Document] | None = None) -> bool:
        """Ends any lesson. Asks first if anything would be lost, that is, not be in what follows."""
        self.finish_typing()
        self.session.give_back()
        kept = [following(self.session.document)] if following else []
        return not self._would_lose(*kept, look_on_disk=True) or self._ask()

    def take_up(self, document: Document, path: Path | None = None) -> bool:
        """A whole other document, with its scenes and a history of its own."""
        stamp = path and storage.stamp(path)
        if not self.may_leave():
            return False
        if path and storage.stamp(path) != stamp:
            return True  # the work on screen has just been saved to this very file
        self.session.notify(None)
        self.session.resume(document, History())
        if path:
            self._now_in(path)
        self.taken_up.emit()
        return True

    def take_up_ready_made(self, document: Document) -> bool:
        self._ready_made = [document]
        return self.take_up(document)

    def restore(self, document: Document, home: storage.Home | None) -> bool:
        """A spare copy, as changes that are still to be saved to its file."""
        if not self.take_up(document):
            return False
        self._saved = _Saved(*home, self.session.history.chapter, None) if home else None
        self.session.publish()
        return True

    def switch_to(self, other: Document) -> bool:
        """Other data, as an edit that can be undone."""
        switched = partial(edits.switched_to, other=other)
        if not self.may_leave(switched):
            return False
        self.session.notify(None)
        self.session.stop()
        # A file of scenes outlives a change of data, as long as saving over it would lose none.
        document = self.session.document
        same_file = bool(document.scenes) and not is_held_nowhere_else(document)
        try:
            self.session.attempt(switched, new_chapter=not same_file)
        except Refusal as refusal:
            self.session.refuse(refusal.message)
            return False
        return True

    def finish_typing(self) -> None:
        if focus := QApplication.focusWidget():
            focus.clearFocus()
        self.session.slow_edits.finish()
        self.session.release()

    def _ask(self) -> bool:
        question = tr("Your changes are not saved. Save them first?")
        answer = dialogs.choose(
            self.window, question, {Button.Save: "", Button.Discard: "", Button.Cancel: ""}
        )
        return self.save() if answer == Button.Save else answer == Button.Discard

    # Saving

    def save(self) -> bool:
        path, saved = self.path, self._saved
        if not (path and saved):
            return self.save_as()
        if saved.is_on_disk or not path.exists():
            return self.save_to(path)
        answer = dialogs.choose(
            self.window,
            tr(
                "{file} was changed by another window or program. Replacing it loses those changes.",
                file=path.name,
            ),
            {Button.Save: tr("Save as…"), Button.Yes: tr("Replace it"), Button.Cancel: ""},
        )
        if answer == Button.Save:
            return self.save_as(part="copy")
        return answer == Button.Yes and self.save_to(path)

    def save_as(self, part: str = "") -> bool:
        path = self.ask_where(
            tr("Save"), f"{tr('Descent Lab file')} (*{storage.SUFFIX})", storage.SUFFIX, part
        )
        return path is not None and self.save_to(path)

    def ask_where(self, title: str, kind: str, suffix: str, part: str = "") -> Path | None:
        """Beside the open file and named after it. Never the user's own data or code."""
        near = self._nearest_file()
        folder, stem = (str(near.parent), near.stem) if near else (self.preferences.folder, "descent")
        name = f"{stem}-{part}{suffix}" if part else stem + suffix
        if not (chosen := dialogs.file_to_write(self.window, title, folder, kind, name)):
            return None
        try:
            if chosen.suffix.lower() != suffix:
                raise Refusal(say("The file's name must end in {suffix}.", suffix=suffix))
            storage.spare_the_data(chosen, self._tables_in_use())
            if storage.is_among(chosen, self.read_only):
                raise Refusal(
                    say(
                        "{file} is your own file, which is never written to. Choose another name.",
                        file=chosen,
                    )
                )
        except Refusal as refusal:
            self.session.refuse(refusal.message)
            return None
        return chosen

    def _tables_in_use(self) -> list[Path]:
        dataset = self.session.own_document.problem.dataset
        tables = (dataset.table, dataset.test_table) if dataset else ()
        return [path for table in tables if table and table.origin for path in table.origin.paths]

    def _nearest_file(self) -> Path | None:
        """The open file; or, after a change of data, the one that the scenes came from."""
        saved = self._saved
        if self.path or not (saved and saved.document):
            return self.path
        return saved.path if saved.document.scenes and self.session.document.scenes else None

    def save_to(self, path: Path) -> bool:
        self.finish_typing()
        try:
            storage.save(self.session.own_document, path)
        except Refusal as refusal:
            self.session.refuse(refusal.message)
            return False
        self._now_in(path)
        return True

    def _now_in(self, path: Path) -> None:
        self._saved = _Saved(
            path, storage.stamp(path), self.session.own_history.chapter, self.session.own_document
        )
        self.preferences.remember(path)
        self.recovery.keep_copy()
        self.session.publish()
