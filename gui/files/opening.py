"""Opening and pasting: tables, test rows and saved files."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core.data.dataset import Dataset
from core.data.reading import Ambiguity, Columns, numeric_columns
from core.data.reading.options import Progress
from core.data.source import Result, Source, doubt_about, settled
from core.data.table import Origin, why_text
from core.document import edits, storage
from core.document.document import Document
from core.document.frame import Frame
from core.explain.remarks import what_was_chosen
from core.homework.code import files as code_files
from core.text.messages import Message, Refusal, joined, say, verbatim
from gui.appearance.language import tr
from gui.files import dialogs
from gui.files.picks import column_picks, encoding_pick
from gui.files.preview import Preview
from gui.files.saving import Saving
from gui.state.background_edits import Errand
from gui.state.notice import Buttons, Notice, Pick
from gui.state.preferences import Preferences
from gui.state.session import Session

_TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.npy *.arff"


class _OneColumn(Refusal):
    pass


class _Read(NamedTuple):
    source: Source
    origin: Origin | None  # of its table
    doubts: list[Refusal]
    notes: list[Message]
    encoding: str | None  # if it may be wrong


class Files(QObject):
    code_chosen = Signal(Path)

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.session, self.preferences = window, session, preferences
        self.worker = Errand(session)
        self.saving = Saving(window, session, preferences)
        self._read: _Read | None = None
        self._awaited: Columns | None = None  # picked in the notice, and announced once they are on screen
        session.framed.connect(self._announce_awaited)

    @property
    def source(self) -> Source | None:
        """Where the table on screen was read from, if that is known."""
        read, dataset = self._read, self.session.frame.dataset
        return read.source if read and dataset and dataset.table.origin is read.origin else None

    # Choosing

    def ask_for_path(self, title: str, tables_only: bool = False) -> Path | None:
        patterns = _TABLES if tables_only else f"{_TABLES} *{storage.SUFFIX}"
        return dialogs.file_to_open(
            self.window, title, self.preferences.folder, f"{tr('Tables and saved files')} ({patterns})"
        )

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

    def preview(self, source: Source | None = None, columns: Columns | None = None) -> None:
        source, dataset = source or self.source, self.session.frame.dataset
        if dataset and source == self.source:
            columns = columns or (dataset.x, dataset.y)
        if source:
            Preview(self.window, source, columns, self.read).show()

    # Opening

    def open(self, *paths: Path) -> None:
        path = paths[0]
        if path.suffix.lower() == storage.SUFFIX:
            self._start(
                path.name, lambda _: storage.load(path), partial(self.saving.take_up, path=path), self._refuse
            )
        elif path.suffix.lower() in code_files.SUFFIXES:
            self.code_chosen.emit(path)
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

    def read(self, source: Source, columns: Columns | None = None) -> None:
        def job(progress: Progress) -> tuple[Document, Result]:
            result = source.read(progress)
            if len(source.paths) == 1 and len(numeric_columns(result.table)) == 1:
                raise why_text(result.table.columns) or _OneColumn(
                    say("{file} has one column of numbers, and a fit needs x and y.", file=source.name)
                )
            dataset = Dataset(result.table, *(columns or result.columns()), edited=not source.paths)
            return edits.opened(settled(dataset)), result

        self._start(
            source.name,
            job,
            lambda found: self._opened(source, *found),
            partial(self._unreadable, source, columns),
        )

    def open_test(self, source: Source) -> None:
        def refused(refusal: Refusal) -> None:
            self.session.notify(
                Notice(refusal.message, _answers(refusal, source, self.open_test), problem=True)
            )

        def use(result: Result) -> None:
            dataset = self.session.frame.dataset
            if dataset and (doubt := doubt_about(replace(dataset, test_table=result.table))):
                refused(doubt)
            elif self.session.edit(partial(edits.with_dataset, test_table=result.table)) and result.notes:
                self.session.notify(Notice(joined(result.notes, " ")))

        self._start(source.name, source.read, use, refused)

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

    def _unreadable(self, source: Source, columns: Columns | None, refusal: Refusal) -> None:
        buttons = _answers(refusal, source, partial(self.read, columns=columns))
        if isinstance(refusal, _OneColumn):
            buttons = ((say("Choose the y file…"), partial(self.choose_two_files, source.paths[0])),)
        if all(path.is_file() for path in source.paths):
            buttons += ((say("Preview…"), partial(self.preview, source, columns)),)
        self.session.notify(Notice(refusal.message, buttons, problem=True))

    def _opened(self, source: Source, document: Document, result: Result) -> None:
        if not self.saving.switch_to(document):
            return
        doubts = [column.doubt for column in result.table.columns if column.doubt]
        encoding = result.guessed_encoding if source.paths else None
        self._read = _Read(source, result.table.origin, doubts, result.notes, encoding)
        if len(source.paths) == 1:
            self.preferences.remember(source.paths[0])
        self._announce_table()

    def _announce_table(self) -> None:
        notes = self._read.notes if self._read else []
        self.announce(*notes, more=((say("Preview…"), self.preview),), picks=self._picks())

    def announce(self, *notes: Message, more: Buttons = (), picks: tuple[Pick, ...] = ()) -> None:
        """Says what the app chose for new data."""

        def as_in_the_course() -> None:
            if self.session.edit(edits.as_in_the_course):
                sentence = say(
                    "No scaling, and a start at zero. Type your α at the left, and your steps below."
                )
                self.session.notify(Notice(sentence, passing=True))

        buttons = ((say("As in the course"), as_in_the_course), *more)
        sentence = joined([what_was_chosen(self.session.document), *notes], " ")
        self.session.notify(Notice(sentence, buttons, passing=True, picks=picks))

    # Other columns of the table on screen

    def asks_about(self, columns: Columns, picks: tuple[Pick, ...] = ()) -> bool:
        """Puts the question that these columns raise, if any. Its answer reads the table again with them."""
        dataset = edits.regression(self.session.document).dataset
        doubt = doubt_about(replace(dataset, x=columns[0], y=columns[1]))
        if doubt is None:
            return False
        buttons: Buttons = ()
        if self._read and doubt in self._read.doubts:
            buttons = _answers(doubt, self._read.source, partial(self.read, columns=columns))
        self.session.notify(Notice(doubt.message, buttons, problem=True, passing=True, picks=picks))
        return True

    def _picks(self) -> tuple[Pick, ...]:
        picks = column_picks(edits.regression(self.session.document).dataset, self._use)
        if self._read and self._read.encoding:
            return (*picks, encoding_pick(self._read.encoding, partial(self._decode, self._read.source)))
        return picks

    def _decode(self, source: Source, encoding: str) -> None:
        self.read(replace(source, options=replace(source.options, encoding=encoding)))

    def _use(self, columns: Columns) -> None:
        def refused(refusal: Refusal) -> None:
            self._awaited = None
            self.session.notify(Notice(refusal.message, problem=True, passing=True, picks=self._picks()))

        if not self.asks_about(columns, self._picks()):
            self._awaited = columns
            self.session.slow_edits.ask(lambda document: edits.with_columns(document, *columns), refused)

    def _announce_awaited(self, frame: Frame) -> None:
        if frame.dataset and (frame.dataset.x, frame.dataset.y) == self._awaited:
            self._awaited = None
            if self.source:
                self._announce_table()


def _answers(refusal: Refusal, source: Source, retry: Callable[[Source], None]) -> Buttons:
    choices = refusal.choices if isinstance(refusal, Ambiguity) else ()
    return tuple((text, partial(retry, replace(source, options=options))) for text, options in choices)
