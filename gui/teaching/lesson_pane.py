"""A lesson's page beside the panels: its text, its task, and the reply to the latest attempt."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QPushButton, QWidget

from core.lessons import Lesson, course
from core.lessons.glossary import Entry
from core.lessons.page import latex_of
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.teaching.answers import answers_for
from gui.teaching.glossary import in_use
from gui.teaching.prose import TEXT_SIZE, Equation, OwnProse, Prose
from gui.teaching.tutor import Tutor
from gui.widgets.parts import button, column, label, row
from gui.widgets.side_pane import Pane

if TYPE_CHECKING:
    from gui.homework.code_pane import Desk

_WIDTH, _DESK = 380, 484


def lesson_title(lesson: Lesson) -> str:
    return f"{course().index(lesson) + 1}. {in_use(lesson.title)}"


class LessonPane(Pane):
    def __init__(
        self, tutor: Tutor, make_desk: Callable[[Theme], Desk], edit: Callable[[], None], theme: Theme
    ) -> None:
        assert tutor.lesson
        self.tutor, self.page, self.lesson = tutor, tutor.page, tutor.lesson
        width = _WIDTH + (_DESK if self.page.code else 0)
        self.most_of_a_screen = 0.72 if self.page.code else 0.48
        super().__init__(tutor.session, theme, self._title(), width)
        theme = self.theme
        self._kind_of_prose = OwnProse if tutor.talk else Prose
        if tutor.talk:
            tip = tr("Leave the questions, and change these scenes")
            self.header.insertWidget(1, button(tr("Edit"), tip, edit, "link", "edit_talk"))
        self.scroller.setStyleSheet(f"Prose, Options QLabel {{ font-size: {theme.size(TEXT_SIZE)}px }}")
        self._linked: set[Entry] = set()
        self.desk = make_desk(theme) if self.page.code else None
        if self.desk:
            self.desk.setFixedWidth(theme.size(_DESK - 12))
            self.desk.editor.setStyleSheet(f"Editor {{ font-size: {theme.size(12)}px }}")
            self.beside.insertWidget(0, self.desk)
        if tutor.closing:
            self._sum_up()
        else:
            self._set_the_task()
        self._add_the_way_on()
        if not tutor.closing:
            self.scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_reply)
            tutor.replied.connect(self._show_tries)
            self._show_tries()

    def _title(self) -> str:
        if isinstance(self.lesson, Lesson):
            return lesson_title(self.lesson)
        return ("" if self.tutor.closing else self.page.scene.caption) or self.lesson.title

    def _prose(self, text: str, kind: str = "") -> Prose:
        return self._kind_of_prose(self.theme, text, kind, self._linked)

    def _sum_up(self) -> None:
        if not isinstance(self.lesson, Lesson):
            self.items.addWidget(Prose(self.theme, tr("That was the last page.")))
            return
        self.items.addWidget(Prose(self.theme, tr("What you have learnt"), "heading"))
        for line in self.lesson.learnt:
            self.items.addWidget(self._prose(f"✓ {in_use(line)}"))
        following = self.tutor.following
        if following and following.stage is not self.lesson.stage:
            words = tr("This is a good place for a break. Next comes “{stage}”.", stage=following.stage.title)
            self.items.addWidget(label(words, "quiet", wrap=True))

    def _paragraph(self, text: str) -> QWidget:
        return (
            Equation(latex, self.theme)
            if not self.tutor.talk and (latex := latex_of(text))
            else self._prose(spell(self.page.say(text)))
        )

    def _set_the_task(self) -> None:
        tutor, theme = self.tutor, self.theme
        for boxed, paragraphs in groupby(self.page.paragraphs, key=lambda paragraph: paragraph.boxed):
            box = QFrame()
            inside = column(*(self._paragraph(text) for text, _ in paragraphs), spacing=0 if boxed else 8)
            if boxed:
                box.setObjectName("algorithm_box")
                inside.setContentsMargins(8, 4, 8, 4)
            box.setLayout(inside)
            self.items.addWidget(box)
        task = self._prose(spell(self.page.say(self.page.ask)), "heading")
        task.setStyleSheet(f"Prose {{ border-top: 1px solid {theme.edge}; padding-top: 8px }}")
        task.setIndent(0)
        self._answers = answers_for(tutor, theme)
        self.hint, self.reply = self._kind_of_prose(theme), self._kind_of_prose(theme)
        self.hint.setObjectName("lesson_hint")
        self.reply.setObjectName("lesson_reply")
        for widget in (task, *self._answers, self.hint, self.reply):
            self.items.addWidget(widget)
        task.setVisible(bool(self.page.ask))
        again = button(
            tr("Start over"), tr("Set this page up afresh"), tutor.start_over, "link", "lesson_again"
        )
        self._ask = button(tr("Hint"), tr("The next hint"), tutor.give_a_hint, "link", "lesson_hint_button")
        self._show = button(tr("Show me"), tr("Show the answer"), tutor.show_answer, "link", "lesson_show")
        another = tr("Try another") if self.page.code else tr("Try with other numbers")
        self._other = button(another, tr("The same task once more"), tutor.try_again, "link", "lesson_other")
        self.body.addLayout(row(again, None, self._ask, self._show, self._other, spacing=14))

    def _add_the_way_on(self) -> None:
        tutor = self.tutor
        previous = button(
            tr("Previous"), tr("The page before (PageUp)"), partial(tutor.turn, -1), name="lesson_previous"
        )
        previous.setEnabled(tutor.place > 0 or tutor.closing)
        onwards = tr("Next") if not tutor.closing else tr("Next lesson") if tutor.following else tr("Finish")
        tip = tr("Go on, once the task is done (PageDown)")
        self._next: QPushButton = button(onwards, tip, partial(tutor.turn, 1), "main", "lesson_next")
        self._next.setAutoDefault(True)
        place = tr("Page {page} of {pages}", page=tutor.place + 1, pages=len(self.lesson.pages))
        self.body.addLayout(
            row(previous, None, label("" if tutor.closing else place, "hint"), None, self._next)
        )

    def take_focus(self) -> None:
        if self.tutor.closing:
            self._next.setFocus()
        else:
            fields = (answer.first for answer in self._answers if answer.first)
            next(fields, self.desk.editor if self.desk else self).setFocus()

    def _show_tries(self) -> None:
        tutor, tries, theme = self.tutor, self.tutor.tries, self.theme
        if tutor.page is not self.page or tutor.closing:
            return
        self._next.setEnabled(tutor.may_go_on)
        focus = QApplication.focusWidget()
        if tutor.passed and focus and self.isAncestorOf(focus) and not self.page.free:
            self._next.setFocus()
        self._ask.setVisible(not tutor.passed and tries.hints_given < len(self.page.hints))
        self._show.setHidden(tutor.passed or tries.shown or not self.page.ask)
        self._other.setVisible((tutor.passed or tries.shown) and len(self.page.again) > 0)
        for answer in self._answers:
            answer.show_tries()
        self.hint.setVisible(tries.hint is not None and not tutor.passed)
        if tries.hint:
            self._note(self.hint, spell(tries.hint), theme.data)
        self.reply.setHidden(tries.reply is None)
        if reply := tries.reply:
            ink = theme.best if reply.passed or tries.encouraging else theme.caution
            self._note(self.reply, "✓ " * reply.passed + spell(reply.sentence), ink, not reply.passed)
        self._scroll_to_reply()

    def _note(self, note: Prose, text: str, ink: str, as_typed: bool = False) -> None:
        note.say(text, as_typed)
        note.setStyleSheet(
            f"Prose {{ background: {self.theme.desk}; border-left: 3px solid {ink}; padding: 5px }}"
        )

    def _scroll_to_reply(self) -> None:
        if self.tutor.tries.reply or self.tutor.tries.hint:
            self.scroller.verticalScrollBar().setValue(self.scroller.verticalScrollBar().maximum())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.scroller.keyPressEvent(event)  # ↑ and ↓ scroll a long page

    def leave(self) -> None:
        self.session.give_back()
