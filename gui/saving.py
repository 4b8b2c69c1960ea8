"""The file that the work is saved in, and asking before any of the work is lost."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from core import edits, storage, unsaved
from core.document import Document
from core.history import History
from core.scenes import is_held_nowhere_else
from core.words import Refusal, say
from gui.language import tr
from gui.preferences import Preferences
from gui.recovery import Recovery
from gui.session import Session


class _Saved(NamedTuple):
    path: Path
    chapter: object  # of the history: undoing or switching out of it leaves this file behind
    document: Document


class Saving(QObject):
    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.session, self.preferences = window, session, preferences
        self._saved: _Saved | None = None
        self.recovery = Recovery(self, session, self._has_typed_work)

    @property
    def path(self) -> Path | None:
        """Where Save writes what is on screen."""
        saved = self._saved
        return saved.path if saved and saved.chapter is self.session.history.chapter else None

    def _has_typed_work(self) -> bool:
        return unsaved.has_typed_work(self.session.own_document, self._saved and self._saved.document)

    @property
    def at_risk(self) -> bool:
        """Whether closing now would lose something."""
        changed = self._saved and self.path and unsaved.differs(self.session.document, self._saved.document)
        return bool(changed) or self._has_typed_work()

    def take_up(self, document: Document, path: Path | None = None) -> bool:
        """A whole other document, with its scenes and a history of its own."""
        if not self.may_discard():
            return False
        self.session.notify(None)
        self.session.resume(document, History())
        if path:
            self._now_in(path)
        return True

    def switch_to(self, other: Document) -> bool:
        """Other data, as an edit that can be undone."""
        self._finish_typing()
        self.session.give_back()
        document = self.session.document
        if unsaved.would_lose_table(document, self._saved and self._saved.document) and not self._ask():
            return False
        self.session.notify(None)
        self.session.stop()
        # A file of scenes outlives a change of data, as long as saving over it would lose none.
        same_file = bool(document.scenes) and not is_held_nowhere_else(document)
        try:
            self.session.attempt(lambda now: edits.switched_to(now, other), new_chapter=not same_file)
        except Refusal as refusal:
            self.session.refuse(refusal.message)
            return False
        return True

    def may_discard(self) -> bool:
        self._finish_typing()
        self.session.give_back()
        return not self.at_risk or self._ask()

    def _finish_typing(self) -> None:
        if focus := QApplication.focusWidget():
            focus.clearFocus()
        self.session.slow_edits.finish()
        self.session.release()

    def _ask(self) -> bool:
        choices, question = QMessageBox.StandardButton, tr("Your changes are not saved. Save them first?")
        box = QMessageBox(QMessageBox.Icon.Question, "Descent Lab", question, parent=self.window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setStandardButtons(choices.Save | choices.Discard | choices.Cancel)
        answer = box.exec()
        return self.save() if answer == choices.Save else answer == choices.Discard

    def save(self) -> bool:
        return self.save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        path = self.ask_where(tr("Save"), f"{tr('Descent Lab file')} (*{storage.SUFFIX})", storage.SUFFIX)
        return path is not None and self.save_to(path)

    def ask_where(self, title: str, kind: str, suffix: str, part: str = "") -> Path | None:
        """The dialog adds the suffix itself, so that it also asks before replacing the file of that name."""
        dialog = QFileDialog(self.window, title, self.preferences.folder, kind)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        stem = self.path.stem if self.path else "lesson" if self.session.borrowed else "descent"
        dialog.selectFile(stem + f"-{part}" * bool(part) + suffix)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        if chosen and chosen.suffix.lower() != suffix:
            self.session.refuse(say("The file's name must end in {suffix}.", suffix=suffix))
            return None
        return chosen

    def save_to(self, path: Path) -> bool:
        self._finish_typing()
        try:
            storage.save(self.session.document, path)
        except Refusal as refusal:
            self.session.refuse(refusal.message)
            return False
        self._now_in(path)
        return True

    def _now_in(self, path: Path) -> None:
        if not self.session.borrowed:
            self._saved = _Saved(path, self.session.history.chapter, self.session.document)
        elif self._saved and self._saved.path.resolve() == path.resolve():
            self._saved = None  # a lesson has been saved over the user's own work
        self.preferences.remember(path)
        self.recovery.keep_copy()
        self.session.publish()
