"""Opening and pasting: tables, test rows and saved files."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from core import edits, storage
from core.document import Document
from core.naming import joined
from core.problem import Dataset, Regression
from core.reading import Ambiguity, numeric_columns
from core.source import Result, Source, settled
from core.status import what_was_chosen
from core.words import Message, Refusal, say, verbatim
from gui.errands import Errand
from gui.language import tr
from gui.notice import Buttons, Notice
from gui.preferences import Preferences
from gui.saving import Saving
from gui.session import Session
from gui.worker import Progress


class _OneColumn(Refusal):
    pass


class Files(QObject):
    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.session, self.preferences = window, session, preferences
        self.worker = Errand(session)
        self.saving = Saving(window, session, preferences)
        self._read: tuple[Source, str] | None = None  # the last source, and the name of its table

    @property
    def source(self) -> Source | None:
        """Where the table on screen was read from, if that is known."""
        source, name = self._read or (None, None)
        problem = self.session.document.problem
        return source if isinstance(problem, Regression) and problem.dataset.table.name == name else None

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
            self._start(
                path.name, lambda _: storage.load(path), partial(self.saving.take_up, path=path), self._refuse
            )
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
            dataset = Dataset(result.table, *(columns or result.columns()), edited=not source.paths)
            return edits.opened(settled(dataset)), result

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

    def _start(
        self,
        name: str,
        job: Callable[[Progress], object],
        done: Callable[..., object],
        refused: Callable[[Refusal], object],
    ) -> None:
        self.worker.run(
            job, done, refused, lambda percent: say("Opening {file}… {percent}%", file=name, percent=percent)
        )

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
        if not self.saving.switch_to(document):
            return
        self._read = source, result.table.name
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
