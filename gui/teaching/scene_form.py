"""The fields in which a lecturer writes a scene: its caption, its text and its question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QRadioButton, QWidget

from core.document.document import Asks, Question, Scene
from core.lessons import questions
from core.text.messages import Refusal
from core.text.typesetting import fault_in
from gui.appearance.language import tr
from gui.appearance.theme import Theme
from gui.teaching.deck import Deck
from gui.widgets.parts import (
    Choice,
    button,
    check_box,
    clickable,
    column,
    described,
    holding,
    note,
    row,
    tell,
)

_LONGEST_CAPTION, _LONGEST_LINE = 200, 600  # characters
_PAUSE_MS = 700  # after which what was typed is one step to undo


class SceneForm(QWidget):
    def __init__(self, deck: Deck, theme: Theme, done: Callable[[], object]) -> None:
        """`done` is called on Enter, so that Space and the arrows work the transport again."""
        super().__init__()
        self.deck, self.session, self._done = deck, deck.session, done
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.session.release)
        self.caption = self._line(tr("Caption"), "scene_caption_field", _LONGEST_CAPTION)
        about = tr("Text, with formulas between $ signs")
        self._text = described(QPlainTextEdit(tabChangesFocus=True), about, about, "scene_text_field")
        self._text.setPlaceholderText(about)
        self._text.setFixedHeight(theme.size(66))
        self._text.textChanged.connect(self._write)
        self._kind = Choice(tr("Question"), tr("What students are asked"), self._ask_for, "question_kind")
        self._ask = self._line(tr("The question"), "question_ask")
        self._options = [
            self._line(tr("Answer {number}", number=place + 1), f"question_option_{place}")
            for place in range(questions.MOST_OPTIONS)
        ]
        self._marks = [*map(self._mark, range(questions.MOST_OPTIONS))]
        self._choices = holding(column(*map(row, self._marks, self._options, strict=True)))
        tip = tr("The number that is asked for")
        self._reading = Choice(
            tip, tip, lambda name: self._change(reading=name, value=None), "question_reading"
        )
        tip = tr(
            "Step, play or click to the answer first. Students are shown that view once they have answered."
        )
        take = button(tr("Take the answer from the screen"), tip, self._take, "fix", "question_take")
        self._hint = self._line(tr("A hint"), "question_hint")
        self._explanation = self._line(tr("Why: shown with the answer"), "question_explanation")
        tip = tr("Hide the optimum, the best fit and the path to come until it is answered")
        self._hides = check_box(
            tr("Hide answers"), tip, lambda hides: self._change(hides=hides), "question_hides"
        )
        self._faults = note("problem", "scene_fault"), note("problem", "question_fault")
        self._state = note("hint", "question_state")
        parts = self._ask, self._choices, self._reading, take, self._state, self._hint, self._explanation
        self._question = holding(column(*parts, self._faults[1], self._hides))
        self.setLayout(column(self.caption, self._text, self._faults[0], self._kind, self._question))
        self._shown_for: object = None
        deck.changed.connect(self._show_scene)
        self._show_scene()

    def _line(self, name: str, object_name: str, longest: int = _LONGEST_LINE) -> QLineEdit:
        line = described(QLineEdit(maxLength=longest, placeholderText=name), name, name, object_name)
        line.textEdited.connect(self._write)
        line.editingFinished.connect(self.session.release)
        line.returnPressed.connect(self._done)
        return line

    def _mark(self, place: int) -> QRadioButton:
        tip = tr("This is the right answer")
        mark = clickable(
            QRadioButton(), "", tip, partial(self._change, right=place), f"question_right_{place}"
        )
        mark.setAccessibleName(tip)
        return mark

    @property
    def _scene(self) -> Scene | None:
        return None if self.deck.place is None else self.deck.scenes[self.deck.place]

    def _write(self) -> None:
        if not (scene := self._scene):
            return
        question = scene.question and replace(
            scene.question,
            ask=self._ask.text(),
            options=tuple(option.text() for option in self._options),
            hint=self._hint.text(),
            explanation=self._explanation.text(),
        )
        text = self._text.toPlainText()
        try:
            replace(scene, text=text)
        except Refusal as refusal:
            tell(self._faults[0], refusal.message)
            return
        self.deck.write(caption=self.caption.text(), text=text, question=question)
        self._pause.start()

    def _put(self, question: Question | None) -> None:
        self.deck.write(question=question)
        self.session.release()

    def _change(self, **changes: Any) -> None:
        self.session.release()
        if self._scene and self._scene.question:
            self._put(replace(self._scene.question, **changes))

    def _ask_for(self, kind: Asks | None) -> None:
        self.session.release()
        if (scene := self._scene) and kind is not (scene.question and scene.question.kind):
            old = scene.question
            self._put(kind and (replace(old, kind=kind, value=None) if old else Question(kind)))
            self._ask.setFocus()

    def _take(self) -> None:
        self.session.release()
        if (scene := self._scene) and scene.question:
            try:
                self._put(questions.with_answer_from(scene.question, scene, self.session.frame))
            except Refusal as refusal:
                tell(self._faults[1], refusal.message)

    def _show_scene(self) -> None:
        scene = self._scene
        self.setVisible(scene is not None)
        if not scene or scene is self._shown_for:
            return
        self._shown_for, question = scene, scene.question or Question(Asks.CHOICE)
        lines = {self.caption: scene.caption, self._ask: question.ask, self._hint: question.hint}
        lines[self._explanation] = question.explanation
        lines |= zip(self._options, (*question.options, *[""] * len(self._options)), strict=False)
        for line, text in lines.items():
            if text != line.text():
                line.setText(text)
                line.setCursorPosition(0)
        if scene.text != self._text.toPlainText():
            with QSignalBlocker(self._text):
                self._text.setPlainText(scene.text)
        tell(self._faults[0], fault_in(f"{scene.caption}\n{scene.text}"))
        tell(self._faults[1], fault_in("\n".join([*lines.values()][1:])))
        kinds = [
            (tr("No question"), None),
            (tr("Ask for a choice"), Asks.CHOICE),
            (tr("Ask for a number"), Asks.NUMBER),
            (tr("Set a goal for J"), Asks.GOAL),
        ]
        self._kind.offer(kinds, scene.question and question.kind)
        self._question.setVisible(scene.question is not None)
        self._show_question(scene, question)

    def _show_question(self, scene: Scene, question: Question) -> None:
        self._choices.setVisible(question.kind is Asks.CHOICE)
        self._reading.setVisible(question.kind is Asks.NUMBER)
        readings = questions.readings_for(scene.document).items()
        self._reading.offer(
            [(tr("The answer is {name}", name=title), name) for name, title in readings], question.reading
        )
        for place, mark in enumerate(self._marks):
            mark.setChecked(place == question.right)
        self._hides.setChecked(question.hides)
        told = questions.goal_of if question.kind is Asks.GOAL else questions.answer_of
        tell(self._state, questions.lacking(question) or told(question))
