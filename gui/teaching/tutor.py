"""Takes a learner through a lesson: which page is on, what has been tried, and how far they have come."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.lessons import Lesson, Page, course, judging
from core.lessons.judging import Reply
from gui.files.saving import Saving
from gui.state.changes import Changes


class Tutor(QObject):
    turned = Signal()  # to another page, or out of the lesson
    replied = Signal()

    def __init__(self, saving: Saving) -> None:
        super().__init__(saving)
        self.session, self.saving = saving.session, saving
        self.lesson: Lesson | None = None
        self.place = 0
        self.reply: Reply | None = None
        self.typed = ""
        self.picked: set[int] = set()
        self._changes = Changes()
        self._about_settings = False  # whether the reply is, and not about an answer
        # Passing a page edits the document, which must wait until everyone has seen the current frame.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._judge_frame)
        self.session.framed.connect(self._watch)
        self.session.given_back.connect(self._end)

    @property
    def page(self) -> Page:
        assert self.lesson
        return self.lesson.pages[self.place]

    @property
    def passed(self) -> bool:
        return self.reply is not None and self.reply.passed

    @property
    def may_go_on(self) -> bool:
        return self.lesson is not None and self.place < self.progress(self.lesson)

    @property
    def following(self) -> Lesson | None:
        return dict(zip(course(), course()[1:], strict=False)).get(self.lesson) if self.lesson else None

    def progress(self, lesson: Lesson) -> int:
        """How many of its pages have been passed."""
        kept = self.saving.preferences.text(f"lessons/{lesson.name}")
        return min(int(kept), len(lesson.pages)) if kept.isdecimal() else 0

    def begin(self, lesson: Lesson) -> None:
        """At the first page not passed yet; a finished lesson begins again."""
        if not self.saving.may_turn_the_page():
            return
        self.lesson = lesson
        self.session.notify(None)
        self.session.lay_over(None)
        self._show(self.progress(lesson) % len(lesson.pages))

    def open(self, place: int) -> None:
        if self.saving.may_turn_the_page():
            self._show(place)

    def _show(self, place: int) -> None:
        self.place, self.reply, self.typed, self.picked = place, None, "", set()
        self._changes.forget()
        self.session.borrow(self.page.scene.document)
        self.turned.emit()

    def turn(self, by: int) -> None:
        assert self.lesson
        if self.place + by < 0 or (by > 0 and not self.may_go_on):
            return
        if self.place + by < len(self.lesson.pages):
            self.open(self.place + by)
        elif self.following:
            self.begin(self.following)
        else:
            self.saving.leave_lesson()

    def pick(self, index: int) -> None:
        if not self.passed:
            self.picked.add(index)
            self._give(judging.judge_option(self.page, index))

    def answer(self) -> None:
        if not self.passed:
            self._give(judging.judge_number(self.page, self.typed))

    def show_answer(self) -> None:
        if not self.saving.may_turn_the_page():
            return
        page = self.page
        self.session.borrow(page.solved)
        self.picked |= {index for index, option in enumerate(page.options) if not option.hint}
        self.typed = page.quoted(page.answer) if page.answer else ""
        self._give(judging.shown(page))

    def _watch(self) -> None:
        if self.lesson and not self.passed:
            self._soon.start()

    def _judge_frame(self) -> None:
        frame, playback = self.session.frame, self.session.playback
        if not self.lesson or self.passed or frame.dragging or frame.waiting:
            return
        if self._changes.seen(frame.document, playback.moving, frame.now.status):
            reply = None if playback.moving else judging.judge_frame(self.page, frame)
            if reply or self._about_settings:
                self._give(reply, about_settings=True)

    def _give(self, reply: Reply | None, about_settings: bool = False) -> None:
        self.reply, self._about_settings = reply, about_settings
        if self.lesson and self.passed:
            reached = max(self.progress(self.lesson), self.place + 1)
            self.saving.preferences.keep(f"lessons/{self.lesson.name}", str(reached))
            self.session.edit(partial(judging.afterwards, self.page))
        self.replied.emit()

    def _end(self) -> None:
        if self.lesson:
            self.lesson = None
            self.turned.emit()
