"""Takes a learner through a lesson: which page is on, and what has been tried on it."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from PySide6.QtCore import QObject, QTimer, Signal

from core.document.document import Code
from core.document.frame import Frame
from core.document.overlay import Entry, Overlay
from core.homework.review import Review
from core.lessons import Lesson, Page, course, judging, worksheet
from core.lessons.judging import Reply
from core.lessons.staging import staged
from core.lessons.talk import Talk
from core.lessons.worksheet import Cell
from core.text.messages import Message, Refusal, say
from gui.appearance import language
from gui.files.saving import Saving
from gui.state.changes import Changes
from gui.teaching.progress import Progress


@dataclass
class Tries:
    """On the page that is on."""

    reply: Reply | None = None
    hint: Message | None = None  # one that was asked for
    hints_given: int = 0
    shown: bool = False  # the answer was asked for
    typed: str = ""
    picked: set[int] = field(default_factory=set)
    entries: dict[Cell, Entry] = field(default_factory=dict)  # the latest comes last
    encouraging: bool = False  # the reply is to a right part of the task


class Tutor(QObject):
    turned = Signal()  # to another page, or out of the lesson
    replied = Signal()

    def __init__(self, saving: Saving) -> None:
        super().__init__(saving)
        self.session, self._saving = saving.session, saving
        self.progress = Progress(saving.preferences)
        self.lesson: Lesson | Talk | None = None
        self.place = self._variant = 0
        self.closing = False  # what was learnt is on show, after the last page
        self.tries = Tries()
        self._changes = Changes()
        # Passing a page edits the document, which must wait until everyone has seen the current frame.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._judge_frame)
        self.session.framed.connect(self._watch)
        self.session.given_back.connect(self._end)

    @property
    def page(self) -> Page:
        assert self.lesson
        variants = self.lesson.pages[self.place].variants
        return variants[self._variant % len(variants)]

    @property
    def talk(self) -> Talk | None:
        return self.lesson if isinstance(self.lesson, Talk) else None

    @property
    def passed(self) -> bool:
        return self.tries.reply is not None and self.tries.reply.passed

    @property
    def may_go_on(self) -> bool:
        return self.lesson is not None and self.progress.passed(self.lesson)[self.place]

    @property
    def following(self) -> Lesson | None:
        return next((after for before, after in pairwise(course()) if before is self.lesson), None)

    # Turning

    def begin(self, lesson: Lesson) -> None:
        self._saving.finish_typing()
        self.lesson = lesson
        self.progress.stop_at(lesson)
        self.open(self.progress.first_open(lesson))

    def take(self, talk: Talk) -> None:
        self._saving.finish_typing()
        self.lesson = talk
        self.open(0)

    def open(self, place: int, variant: int = 0) -> None:
        assert self.lesson
        self.place, self._variant, self.closing, self.tries = place, variant, False, Tries()
        self._changes.forget()
        self.session.notify(None)
        page = self.page
        kept = self.progress.code(self.lesson, page) if isinstance(self.lesson, Lesson) and page.code else ""
        code = kept or language.current.notation.text(page.code)
        self.session.borrow(replace(page.scene.document, code=Code(code)), page.scene.sights, page.free)
        self.turned.emit()

    def turn(self, by: int) -> None:
        assert self.lesson
        if self.closing and by > 0:
            self.begin(self.following) if self.following else self.session.give_back()
        elif self.closing:
            self.open(self.place)
        elif by > 0 and self.may_go_on and self.place + 1 == len(self.lesson.pages):
            self.closing = True
            self.turned.emit()
        elif self.place + by >= 0 and (by < 0 or self.may_go_on):
            self.open(self.place + by)

    def start_over(self) -> None:
        if self.page.code:
            self._put_in_the_editor(self.page.code)
            self.tries = Tries()
            self.replied.emit()
        else:
            self.open(self.place, self._variant)

    def try_again(self) -> None:
        self.open(self.place, self._variant + 1)

    # Attempts

    def pick(self, index: int) -> None:
        if not self.passed:
            self.tries.picked.add(index)
            self._give(judging.judge_option(self.page, index))

    def answer(self) -> None:
        if not self.passed and (value := self._number_in(self.tries.typed)) is not None:
            self.tries.hints_given += 1
            self._give(judging.judge_number(self.page, value, self.tries.hints_given - 1))

    def fill_in(self, cell: Cell, typed: str) -> None:
        if self.passed or (value := self._number_in(typed)) is None:
            return
        cells, entries = worksheet.cells_of(Frame(self.page.scene.document)), self.tries.entries
        again, right = entries.pop(cell, None) is not None, worksheet.is_right(value, cells[cell])
        entries[cell] = Entry(*cell, value, right)
        self.session.lay_over(Overlay(entries=tuple(entries.values())))
        if sum(entry.right for entry in entries.values()) == len(cells):
            self._give(judging.shown(self.page))
        else:
            self._give(Reply(False, worksheet.praise(cell) if right else worksheet.hints(cell)[again]), right)

    def choose(self, value: object) -> None:
        if offer := self.page.offer:
            self.session.stage(lambda document: staged(document, {offer.setting: value}))

    def judge_code(self, text: str, review: Review | None) -> None:
        if self.lesson and self.page.code and not (self.passed or self.closing):
            self._give(judging.judge_code(self.page, text, review) if review else None)

    def give_a_hint(self) -> None:
        self.tries.hint = judging.hint(self.page, self.tries.hints_given)
        self.tries.hints_given += 1
        self.replied.emit()

    def show_answer(self) -> None:
        assert self.lesson
        page, tries = self.page, self.tries
        tries.shown = True
        if page.code:
            self._put_in_the_editor(page.worked)
            self.progress.record(self.lesson, page)
            self._give(
                Reply(False, say("The finished code is in the editor. Press “Run” to see it work.")), True
            )
            return
        self.session.stage(lambda _: page.solved)
        if self.talk and page.goal and self.session.frame.waiting:
            return  # it is judged when its steps are worked out, which can take minutes
        if page.worksheet:
            cells = worksheet.cells_of(Frame(page.scene.document))
            tries.entries = {cell: Entry(*cell, value, True) for cell, value in cells.items()}
        tries.picked |= {index for index, option in enumerate(page.options) if not option.hint}
        tries.typed = page.quoted(page.answer) if page.answer else ""
        self._give(judging.shown(page))

    def _put_in_the_editor(self, code: str) -> None:
        """Where its own undo can take it back."""
        self.session.keep_code(Code(language.current.notation.text(code)))

    def _number_in(self, typed: str) -> float | None:
        try:
            return judging.number_in(typed)
        except Refusal as refusal:
            self._give(Reply(False, refusal.message))
            return None

    def _watch(self, frame: Frame) -> None:
        if isinstance(self.lesson, Lesson) and self.page.code and frame.document.code.typed:
            self.progress.keep_code(self.lesson, self.page, frame.document.code.text)
        if self.lesson and self.page.goal and not (self.passed or self.closing):
            self._soon.start()

    def _judge_frame(self) -> None:
        frame, playback = self.session.frame, self.session.playback
        if not self.lesson or not self.page.goal or self.passed or frame.dragging or frame.waiting:
            return
        if self._changes.seen(frame.document, playback.moving, frame.now.status):
            self._give(None if playback.moving else judging.judge_frame(self.page, frame))

    def _give(self, reply: Reply | None, encouraging: bool = False) -> None:
        self.tries.reply, self.tries.encouraging = reply, encouraging
        if self.lesson and self.passed:
            self.progress.record(self.lesson, self.page)
            if self.page.worksheet:
                self.session.lay_over(None)
            self.session.stage(self.page.afterwards)
        self.replied.emit()

    def _end(self) -> None:
        if self.lesson:
            self.lesson = None
            self.turned.emit()
