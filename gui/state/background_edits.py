"""Long work for the open document, with a notice that shows its progress and cancels it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

from core.data.reading.options import Progress
from core.document.document import Document
from core.document.edits import Edit, regression
from core.model.metrics import costs_by_degree
from core.model.objective import objective_of
from core.text.messages import Message, Refusal, say
from gui.state.notice import Notice, Notices
from gui.state.worker import Worker

_QUICK_CELLS = 200_000  # so few are read again within a frame or two

type Refused = Callable[[Refusal], object]


class Edited(Protocol):
    """What slow edits need of the session."""

    @property
    def document(self) -> Document: ...

    def attempt(self, edit: Edit) -> None: ...

    def publish(self) -> None: ...


class Errand(Worker):
    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self.notices = notices
        self._buttons = ((say("Cancel"), self.give_up),)

    def run(
        self,
        job: Callable[[Progress], Any],
        done: Callable[[Any], object],
        refused: Refused,
        doing: Callable[[int], Message],
    ) -> None:
        self.start(
            job,
            done,
            refused,
            lambda share: self.notices.notify(Notice(doing(int(100 * share)), self._buttons)),
        )

    def give_up(self) -> None:
        self.cancel()

    def cancel(self) -> None:
        super().cancel()
        if self.notices.notice and self.notices.notice.buttons is self._buttons:
            self.notices.notify(None)


class SlowEdits(Errand):
    """Edits that can mean reading millions of rows again. They are made in turn, off the window's thread."""

    def __init__(self, session: Edited, notices: Notices) -> None:
        super().__init__(notices)
        self.session = session
        self._waiting: list[tuple[Edit, Refused]] = []

    def ask(self, edit: Edit, refused: Refused | None = None) -> None:
        self._waiting.append((edit, refused or (lambda refusal: self.notices.refuse(refusal.message))))
        if not self.busy:
            self._next()

    def give_up(self) -> None:
        self._waiting.clear()
        self.cancel()
        self.session.publish()

    def finish(self) -> None:
        """Makes what is still waiting here and now, before the document is saved or left."""
        self.cancel()
        while self._waiting:
            self._make(self._waiting[0][0])

    def _next(self) -> None:
        while self._waiting and not self.busy:
            before, (edit, _) = self.session.document, self._waiting[0]
            if _cells(before) <= _QUICK_CELLS:
                self._make(edit)
            else:
                self._make_on_a_thread(edit, before)

    def _make_on_a_thread(self, edit: Edit, before: Document) -> None:
        def job(_: Progress) -> Document:
            after = edit(before)
            objective_of(after.problem)
            if "degree" in after.display.panels and after.problem.dataset:
                costs_by_degree(regression(after))
            return after

        def done(after: Document) -> None:
            now = self.session.document
            if replace(now, step=before.step) == before:
                self._make(lambda _: replace(after, step=now.step) if after.step == before.step else after)
            elif now.problem != before.problem:  # it was meant for other data
                self._waiting.clear()
            self._next()

        def refused(refusal: Refusal) -> None:
            self._waiting.pop(0)[1](refusal)
            self._next()

        self.run(job, done, refused, lambda _: say("Working…"))

    def _make(self, edit: Edit) -> None:
        _, refused = self._waiting.pop(0)
        try:
            self.session.attempt(edit)
        except Refusal as refusal:
            refused(refusal)


def _cells(document: Document) -> int:
    dataset = document.problem.dataset
    return dataset.table.rows * len(dataset.x) * regression(document).degree if dataset else 0
