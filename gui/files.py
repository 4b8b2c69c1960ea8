"""Opening, pasting and saving, without ever losing what the user typed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from core import edits, storage
from core.document import Document
from core.examples import example_name
from core.history import History
from core.naming import joined
from core.problem import Dataset, Regression
from core.reading import Ambiguity, numeric_columns
from core.source import Result, Source
from core.status import what_was_chosen
from core.words import Message, Refusal, say, verbatim
from gui.language import tr
from gui.preferences import Preferences
from gui.recovery import Recovery
from gui.session import Notice, Session
from gui.worker import Progress, Worker

Buttons = tuple[tuple[Message, Callable[[], object]], ...]


class _OneColumn(Refusal):
    pass


def _same_file_goes_on(document: Document) -> bool:
    """A file of scenes outlives a change of data, as long as saving over it would lose no table."""
    problem = document.problem
    if not isinstance(problem, Regression) or example_name(problem):
        return bool(document.scenes)
    kept = [scene.document.problem for scene in document.scenes]
    return any(isinstance(each, Regression) and each.dataset.table is problem.dataset.table for each in kept)


class Files(QObject):
    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.session, self.preferences = window, session, preferences
        self.worker = Worker(self)
        self.recovery = Recovery(self, session)
        self.path: Path | None = None  # where Save writes
        self.source: Source | None = None  # the table last read, for the preview
        self._cancel: Buttons = ((say("Cancel"), self.worker.cancel),)

    # Choosing

    def ask_for_path(self, title: str, tables_only: bool = False) -> Path | None:
        patterns = "*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods" + " *.descent" * (not tables_only)
        kinds = f"{tr('Tables and saved files')} ({patterns});;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self.window, title, self.preferences.folder, kinds)
        return Path(name) if name else None

    def choose_file(self) -> None:
        if path := self.ask_for_path(tr("Open")):
            self.open(path)

    def choose_two_files(self, x_path: Path | None = None) -> None:
        x_path = x_path or self.ask_for_path(tr("Choose the file that holds x"), tables_only=True)
        if x_path and (y_path := self.ask_for_path(tr("Choose the file that holds y"), tables_only=True)):
            self.open(x_path, y_path)

    def choose_test_file(self) -> None:
        if path := self.ask_for_path(tr("Choose the file that holds the test rows"), tables_only=True):
            self.open_test(Source(path.name, (path,)))

    def paste(self) -> None:
        if text := QApplication.clipboard().text():
            self.read(Source(tr("Pasted data"), text=text))
        else:
            self.session.refuse(say("There is no text to paste. Copy some cells from a spreadsheet first."))

    def preview(self, source: Source | None = None) -> None:
        from gui.dialogs.preview import Preview

        if source := source or self.source:
            Preview(self, source).show()

    # Opening

    def open(self, *paths: Path) -> None:
        path = paths[0]
        if path.suffix.lower() == storage.SUFFIX:
            self._start(path.name, lambda _: storage.load(path), partial(self._loaded, path), self._refuse)
        else:
            self.read(Source(path.name, paths[:2]))

    def open_dropped(self, paths: list[Path]) -> None:
        """A drop has no order, so the user says which of two files holds x."""
        if len(paths) == 1:
            self.open(*paths)
        elif len(paths) == 2 and not any(path.suffix.lower() == storage.SUFFIX for path in paths):
            buttons = tuple((verbatim(x.name), partial(self.open, x, y)) for x, y in (paths, paths[::-1]))
            self.session.notify(Notice(say("Which of the two files holds x?"), buttons))
        else:
            self.session.refuse(say("Drop one file, or two that hold x and y."))

    def read(self, source: Source, columns: tuple[tuple[int, ...], int] | None = None) -> None:
        def job(progress: Progress) -> tuple[Document, Result]:
            result = source.read(progress)
            if len(source.paths) == 1 and len(numeric_columns(result.table)) == 1:
                raise _OneColumn(
                    say("{file} has one column of numbers, and a fit needs x and y.", file=source.name)
                )
            dataset = Dataset(result.table, *(columns or result.usual_columns()), edited=not source.paths)
            return edits.opened(dataset), result

        self._start(
            source.name,
            job,
            lambda found: self._opened(source, *found),
            partial(self._unreadable, source, self.read),
        )

    def open_test(self, source: Source) -> None:
        def use(result: Result) -> None:
            if self.session.edit(partial(edits.with_dataset, test_table=result.table)) and result.notes:
                self.session.notify(Notice(joined(result.notes, " ")))

        self._start(source.name, source.read, use, partial(self._unreadable, source, self.open_test))

    def wait_for(self, job: Callable[[Progress], object], then: Callable[[], object]) -> None:
        self._start("", job, lambda _: then(), self._refuse)

    def _start(
        self,
        name: str,
        job: Callable[[Progress], object],
        done: Callable[..., object],
        refused: Callable[[Refusal], object],
    ) -> None:
        def progressed(share: float) -> None:
            opening = say("Opening {file}… {percent}%", file=name, percent=int(100 * share))
            self.session.notify(Notice(opening if name else say("Working…"), self._cancel))

        def finished(result: object) -> None:
            if self.session.notice and self.session.notice.buttons is self._cancel:
                self.session.notify(None)
            done(result)

        self.worker.start(job, finished, refused, progressed)

    def _refuse(self, refusal: Refusal) -> None:
        self.session.refuse(refusal.message)

    def _unreadable(self, source: Source, retry: Callable[[Source], None], refusal: Refusal) -> None:
        buttons: Buttons = ()
        if isinstance(refusal, Ambiguity):
            buttons = tuple(
                (text, partial(retry, replace(source, options=options))) for text, options in refusal.choices
            )
        elif isinstance(refusal, _OneColumn):
            buttons = ((say("Choose the y file…"), partial(self.choose_two_files, source.paths[0])),)
        if retry == self.read and all(path.is_file() for path in source.paths):
            buttons += ((say("Preview…"), partial(self.preview, source)),)
        self.session.notify(Notice(refusal.message, buttons, problem=True))

    def _opened(self, source: Source, document: Document, result: Result) -> None:
        if not self.switch_to(document):
            return
        self.source = source
        if len(source.paths) == 1:
            self.preferences.remember(source.paths[0])
        self.announce(*result.notes, more=((say("Preview…"), self.preview),))

    def announce(self, *notes: Message, more: Buttons = ()) -> None:
        """Says what the app chose for new data."""
        chosen = what_was_chosen(self.session.document)

        def as_in_the_course() -> None:
            if chosen.fix and self.session.edit(chosen.fix.edit):
                sentence = say(
                    "No scaling, and a start at zero. Type your α at the left, and your steps below."
                )
                self.session.notify(Notice(sentence, passing=True))

        buttons = ((chosen.fix.label, as_in_the_course),) if chosen.fix else ()
        self.session.notify(Notice(joined([chosen.sentence, *notes], " "), buttons + more, passing=True))

    def _loaded(self, path: Path, document: Document) -> None:
        if self.may_discard(everything=True):
            self.take_up(document, path)
            self.recovery.mark_saved(document)
            self.preferences.remember(path)

    def take_up(self, document: Document, path: Path | None) -> None:
        """Undo must not lead out of another file, or Save would write the wrong work to it."""
        self.path, self.source = path, None
        self.session.notify(None)
        self.session.resume(document, History())

    def switch_to(self, other: Document) -> bool:
        """Other data, as an edit that can be undone."""
        if not self.may_discard():
            return False
        self.source = None
        if not _same_file_goes_on(self.session.document):
            self.path = None
        self.session.notify(None)
        self.session.stop()
        return self.session.edit(lambda document: edits.switched_to(document, other))

    # Saving

    def may_discard(self, everything: bool = False) -> bool:
        """Asks first, if typed or edited data would go; with `everything`, if scenes would too."""
        self.session.give_back()
        if not self.recovery.at_risk(scenes_too=everything):
            return True
        choices = QMessageBox.StandardButton
        box = QMessageBox(
            QMessageBox.Icon.Question,
            "Descent Lab",
            tr("Your changes are not saved. Save them first?"),
            parent=self.window,
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setStandardButtons(choices.Save | choices.Discard | choices.Cancel)
        answer = box.exec()
        return self.save() if answer == choices.Save else answer == choices.Discard

    def save(self) -> bool:
        return self.save_to(self.path) if self.path and not self.session.borrowed else self.save_as()

    def save_as(self) -> bool:
        path = self.ask_where_to_save(
            tr("Save"), f"{tr('Descent Lab file')} (*{storage.SUFFIX})", storage.SUFFIX
        )
        return path is not None and self.save_to(path)

    def ask_where_to_save(self, title: str, kind: str, suffix: str, part: str = "") -> Path | None:
        """The dialog adds the suffix itself, so that it also asks before replacing the file of that name."""
        dialog = QFileDialog(self.window, title, self.preferences.folder, kind)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(
            (self.path.stem if self.path else "gradient-descent") + f"-{part}" * bool(part) + suffix
        )
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        if chosen and chosen.suffix.lower() != suffix:
            self.session.refuse(say("The file's name must end in {suffix}.", suffix=suffix))
            return None
        return chosen

    def save_to(self, path: Path) -> bool:
        try:
            storage.save(self.session.document, path)
        except Refusal as refusal:
            self._refuse(refusal)
            return False
        self.preferences.remember(path)
        if not self.session.borrowed:
            self.path = path
            self.recovery.mark_saved(self.session.document)
        self.session.publish()
        return True
