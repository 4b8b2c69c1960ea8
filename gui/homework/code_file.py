"""Where the code in the editor comes from: the starter, or a file that is watched and never written to."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from core.document import storage
from core.document.document import Code
from core.homework.code.files import SUFFIXES, code_in
from core.homework.code.starter import starter
from core.text.messages import Refusal, say
from gui.appearance import language
from gui.appearance.language import spell, tr
from gui.files.dialogs import file_to_open
from gui.files.saving import Saving
from gui.state.notice import Notice

_SETTLE_MS = 150  # an editor saves in several steps


class CodeFile(QObject):
    def __init__(self, saving: Saving) -> None:
        super().__init__(saving)
        self.saving, self.session = saving, saving.session
        self._path: Path | None = None
        self._on_disk = ""
        self._work: object = None  # the history of the document that the file was opened in
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._look_again)
        for changed in (self._watcher.fileChanged, self._watcher.directoryChanged, self.session.given_back):
            changed.connect(self._look_soon)

    @property
    def path(self) -> Path | None:
        return self._path if self._work is self.session.history else None

    @property
    def starter(self) -> str:
        problem = self.session.document.problem
        intercept = 0 in problem.parameters
        return starter(language.current.notation, len(problem.parameters) - intercept, intercept, spell)

    @property
    def text(self) -> str:
        """Until something is typed, the starter follows the notation and the model."""
        code = self.session.document.code
        return code.text if code.text or code.typed else self.starter

    def type(self, text: str) -> None:
        elsewhere = self._on_disk if self.path else self.starter
        code = replace(self.session.document.code, text=text, typed=text != elsewhere)
        self.session.keep_code(code if code.typed or self.path else Code())

    def choose(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kind, saving = f"{tr('Python and notebooks')} ({patterns})", self.saving
        if path := file_to_open(saving.window, tr("Open your code"), saving.preferences.folder, kind):
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            text = code_in(path)
        except Refusal as refusal:
            self.session.refuse(refusal.message)
            return
        if self._may_replace():
            self._path, self._on_disk, self._work = path.absolute(), text, self.session.history
            self.saving.read_only.add(self._path)
            self._watch(self._path)
            self.session.keep_code(Code(text))

    def start_again(self) -> None:
        if self._may_replace():
            self._path = None
            self.session.keep_code(Code())

    def save_a_copy(self) -> None:
        if path := self.saving.ask_where(tr("Save a copy of the code"), "Python (*.py)", ".py", "code"):
            try:
                with storage.replacing(path) as draft:
                    draft.write_text(self.text, encoding="utf-8")
            except Refusal as refusal:
                self.session.refuse(refusal.message)

    def _may_replace(self) -> bool:
        return self.saving.may_leave(lambda document: replace(document, code=Code()))

    def _watch(self, path: Path) -> None:
        """With its folder, since many editors save by putting a new file in its place."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        self._watcher.addPaths([str(path), str(path.parent)])

    def _look_soon(self) -> None:
        self._timer.start()

    def _look_again(self) -> None:
        if not (path := self.path):
            return
        self._watch(path)
        try:
            text = code_in(path)
        except Refusal:  # gone, or half written: the text here stays
            return
        if text == self._on_disk:
            return
        self._on_disk, code = text, self.session.document.code
        if not code.typed or code.text == text:
            self.type(text)
            return
        sentence = say(
            "{file} was saved by another program, and you have changed the code here too.", file=path.name
        )
        buttons = (
            (say("Load the file"), self._load),
            (say("Keep my changes"), lambda: None),
        )
        self.session.notify(Notice(sentence, buttons))

    def _load(self) -> None:
        if self.path:
            self.type(self._on_disk)
