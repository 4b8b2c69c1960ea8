"""Runs the code in the editor when asked to, and holds what came of it. It outlives each rebuild."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from core.data.reading.options import Progress
from core.descent.runs import run_of
from core.document import comparisons, edits
from core.document.document import Document
from core.document.frame import Frame
from core.homework.code.examination import Examined, examine
from core.homework.code.outline import Outline, outline_of
from core.homework.code.process import Process
from core.homework.code.protocol import Print
from core.homework.names import PARTS, Role
from core.homework.review import Review
from core.model.objective import objective_of
from core.model.problem import Convention
from core.text.messages import Refusal
from gui.files.saving import Saving
from gui.homework.code_file import CodeFile
from gui.state.worker import Worker

_FEWEST_STEPS = 10


@dataclass(frozen=True)
class Result:
    text: str  # of the code that ran
    outline: Outline | None = None
    review: Review | None = None
    refusal: Refusal | None = None
    prints: tuple[Print, ...] = ()


def _settings(document: Document) -> object:
    return document.problem, document.runs


class Workbench(QObject):
    changed = Signal()

    def __init__(self, saving: Saving) -> None:
        super().__init__(saving)
        self.session, self.file = saving.session, CodeFile(saving)
        self.result: Result | None = None
        self._holds_for: object = None
        self._conventions: tuple[Convention, Convention] | None = None  # the user's, then the code's
        self._process: Process | None = None
        self._worker = Worker(self)
        self.session.framed.connect(self._follow)
        self.session.ended.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._process is not None

    def run(self) -> None:
        self.stop()
        self.session.slow_edits.finish()
        self.session.lay_over(None)
        document, text = self.session.document, self.file.text
        self._holds_for, self.result = _settings(document), None
        try:
            document = self._with_the_users_cost(document)
            meanings = {
                name: role for name, value in document.code.meanings for role in Role if role.value == value
            }
            outline = outline_of(text, meanings)
        except Refusal as refusal:
            self._finish(Result(text, refusal=refusal))
            return
        self._process = process = Process()

        def job(_: Progress) -> Examined:
            batch = comparisons.only_active(document).with_run(method="batch", decay=0.0)
            with process:
                return examine(batch, _steps(batch), outline, process)

        self.changed.emit()
        self._worker.start(
            job,
            lambda found: self._finish(Result(text, outline, found.review, prints=tuple(found.prints))),
            lambda refusal: self._finish(
                Result(text, outline, refusal=refusal, prints=tuple(process.prints))
            ),
            lambda _: None,
        )

    def _with_the_users_cost(self, document: Document) -> Document:
        """The pictures take on the J of the code that ran last, but new code is not held to it."""
        used = edits.regression(document).convention
        own = self._conventions[0] if self._conventions and self._conventions[1] is used else used
        self._conventions = own, used
        return edits.with_model(document, convention=own)

    def explain(self, name: str, role: Role) -> None:
        """The answer to a question about a name. Only one function can be each part."""
        code = self.session.document.code
        kept = {each: its for each, its in code.meanings if not (role in PARTS and its == role.value)}
        self.session.keep_code(replace(code, meanings=tuple((kept | {name: role.value}).items())))
        self.run()

    def stop(self) -> None:
        if process := self._process:
            self._worker.cancel()
            process.stop()
            self._finish(
                Result(self.file.text, refusal=Refusal(process.STOPPED), prints=tuple(process.prints))
            )

    def clear(self) -> None:
        self.stop()
        self.result = None
        self.session.lay_over(None)
        self.changed.emit()

    def _finish(self, result: Result) -> None:
        self._process, self.result = None, None
        if review := result.review:
            self.session.stop()
            self.session.stage(review.shown_on)
            self.session.lay_over(review.overlay)
            self._conventions = self._conventions and (
                self._conventions[0],
                review.task.bowl.problem.convention,
            )
        self._holds_for, self.result = _settings(self.session.document), result
        self.changed.emit()

    def _follow(self, frame: Frame) -> None:
        """A verdict holds only for the settings that it was given on."""
        if (self.result or self.running) and self._holds_for != _settings(frame.document):
            self.stop()
            self.result = None
            self.changed.emit()


def _steps(document: Document) -> int:
    """As many as are asked for; or enough to converge, up to the course's number."""
    if document.run.steps:
        return document.run.steps
    end = run_of(objective_of(document.problem), replace(document.run, steps=None)).end
    return min(max(end, _FEWEST_STEPS), edits.COURSE_STEPS)
