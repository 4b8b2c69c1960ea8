"""A lesson's page beside the panels: its text, its task, and the reply to the latest attempt."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QSizePolicy

from core.lessons import Lesson, course
from core.lessons.page import latex_of
from core.text.messages import built_in_text
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.teaching.prose import Equation, Prose
from gui.teaching.tutor import Tutor
from gui.widgets.parts import button, column, described, label, row
from gui.widgets.side_pane import Pane

_TEXT_SIZE = 14


def lesson_title(lesson: Lesson) -> str:
    return f"{course().index(lesson) + 1}. {spell(built_in_text(lesson.title))}"


class LessonPane(Pane):
    def __init__(self, tutor: Tutor, theme: Theme) -> None:
        assert tutor.lesson
        super().__init__(tutor.session, theme, lesson_title(tutor.lesson))
        self.tutor, self.page = tutor, tutor.page
        page, pages = self.page, len(tutor.lesson.pages)
        self.scroller.setStyleSheet(f"QLabel {{ font-size: {self.theme.size(_TEXT_SIZE)}px }}")
        for paragraph in page.paragraphs:
            latex = latex_of(paragraph)
            self.items.addWidget(Equation(latex, self.theme) if latex else Prose(spell(page.say(paragraph))))
        task = Prose(spell(page.say(page.ask)), "heading")
        task.setStyleSheet(f"border-top: 1px solid {self.theme.edge}; padding-top: 8px")
        task.setIndent(0)
        self.items.addWidget(task)
        self._options = [self._option(index) for index in range(len(page.options))]
        self._field = self._answer_field() if page.answer else None
        self.reply = Prose()
        self.reply.setObjectName("lesson_reply")
        self.items.addWidget(self.reply)

        again = button(
            tr("Start over"),
            tr("Set this page up afresh"),
            partial(tutor.open, tutor.place),
            "link",
            "lesson_again",
        )
        self._show = button(tr("Show me"), tr("Show the answer"), tutor.show_answer, "link", "lesson_show")
        previous = button(
            tr("Previous"), tr("The page before (PageUp)"), partial(tutor.turn, -1), name="lesson_previous"
        )
        previous.setEnabled(tutor.place > 0)
        onwards = (
            tr("Next") if tutor.place + 1 < pages else tr("Next lesson") if tutor.following else tr("Finish")
        )
        self._next = button(
            onwards,
            tr("Go on, once the task is done (PageDown)"),
            partial(tutor.turn, 1),
            "main",
            "lesson_next",
        )
        self._next.setAutoDefault(True)
        place = label(tr("Page {page} of {pages}", page=tutor.place + 1, pages=pages), "hint")
        self.body.addLayout(row(again, None, self._show))
        self.body.addLayout(row(previous, None, place, None, self._next))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_reply)
        tutor.replied.connect(self._show_reply)
        self._show_reply()

    def _option(self, index: int) -> QPushButton:
        text = spell(self.page.say(self.page.options[index].text))
        made = button(
            "", tr("Choose this answer"), partial(self.tutor.pick, index), name=f"lesson_option_{index}"
        )
        made.setAccessibleName(text)
        inside = column(label(text, wrap=True))  # a button's own text cannot wrap
        inside.setContentsMargins(8, 5, 8, 5)
        made.setLayout(inside)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.items.addWidget(made)
        return made

    def _answer_field(self) -> QLineEdit:
        field = described(
            QLineEdit(), tr("Your answer"), tr("Type a number, then press Enter"), "lesson_answer"
        )
        field.setPlaceholderText(field.accessibleName())
        field.setMaxLength(30)
        field.textEdited.connect(partial(setattr, self.tutor, "typed"))
        field.returnPressed.connect(self.tutor.answer)
        self._check = button(tr("Check"), tr("Check this answer"), self.tutor.answer, name="lesson_check")
        self.items.addLayout(row(field, self._check))
        return field

    def take_focus(self) -> None:
        (self._field or self).setFocus()

    def _show_reply(self) -> None:
        tutor, theme, reply = self.tutor, self.theme, self.tutor.reply
        self._next.setEnabled(tutor.may_go_on)
        focus = QApplication.focusWidget()
        if tutor.passed and focus and self.isAncestorOf(focus):
            self._next.setFocus()
        self._show.setHidden(tutor.passed)
        for index, option in enumerate(self._options):
            right = not self.page.options[index].hint
            option.setHidden(tutor.passed and not right)
            if index in tutor.picked:
                option.setStyleSheet(
                    f"QPushButton {{ border-color: {theme.best if right else theme.caution} }}"
                )
        if self._field:
            self._field.setText(tutor.typed)
            self._field.setReadOnly(tutor.passed)
            self._check.setEnabled(not tutor.passed)
        self.reply.setHidden(reply is None)
        if reply:
            sentence = spell(reply.sentence)
            self.reply.say(f"✓ {sentence}" if reply.passed else sentence, as_typed=not reply.passed)
            ink = theme.best if reply.passed else theme.caution
            self.reply.setStyleSheet(f"background: {theme.desk}; border-left: 3px solid {ink}; padding: 5px")
            self._scroll_to_reply()

    def _scroll_to_reply(self) -> None:
        if self.tutor.reply:
            self.scroller.verticalScrollBar().setValue(self.scroller.verticalScrollBar().maximum())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.scroller.keyPressEvent(event)  # ↑ and ↓ scroll a long page

    def leave(self) -> None:
        self.tutor.saving.leave_lesson()
