"""The ways in which a page takes its answer: options, a number, a table, or the settings that it frees."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from core.document.frame import Frame
from core.document.locks import settings_of
from core.explain.labels import parameter
from core.lessons.worksheet import Cell, cells_of
from core.text.number_format import short, typeable
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.controls.alpha import AlphaSection
from gui.controls.start import PredictSection, StartSection
from gui.state.changes import Changes
from gui.teaching.prose import OwnProse
from gui.teaching.tutor import Tutor
from gui.widgets.parts import Choice, button, column, described, label, row


class Answer(QFrame):
    first: QWidget | None = None  # where typing begins

    def __init__(self, tutor: Tutor, theme: Theme) -> None:
        super().__init__()
        self.tutor, self.page, self.theme = tutor, tutor.page, theme

    def show_tries(self) -> None:
        pass


class Options(Answer):
    def __init__(self, tutor: Tutor, theme: Theme) -> None:
        super().__init__(tutor, theme)
        self._buttons = [*map(self._option, range(len(self.page.options)))]
        self.setLayout(column(*self._buttons, spacing=6))

    def _option(self, index: int) -> QPushButton:
        text = spell(self.page.say(self.page.options[index].text))
        made = button(
            "", tr("Choose this answer"), partial(self.tutor.pick, index), name=f"lesson_option_{index}"
        )
        made.setAccessibleName(text)
        # A button's own text cannot wrap.
        inside = column(OwnProse(self.theme, text) if self.tutor.talk else label(text, wrap=True))
        inside.setContentsMargins(8, 5, 8, 5)
        made.setLayout(inside)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return made

    def show_tries(self) -> None:
        for index, option in enumerate(self._buttons):
            right = not self.page.options[index].hint
            option.setHidden(self.tutor.passed and not right)
            if index in self.tutor.tries.picked:
                option.setStyleSheet(
                    f"QPushButton {{ border-color: {self.theme.best if right else self.theme.caution} }}"
                )


class Number(Answer):
    def __init__(self, tutor: Tutor, theme: Theme) -> None:
        super().__init__(tutor, theme)
        tip = tr("Type a number or a sum, then press Enter")
        self.first = self._field = described(
            QLineEdit(maxLength=200), tr("Your answer"), tip, "lesson_answer"
        )
        self._field.setPlaceholderText(self._field.accessibleName())
        self._field.textEdited.connect(partial(setattr, tutor.tries, "typed"))
        self._field.returnPressed.connect(tutor.answer)
        self._check = button(tr("Check"), tr("Check this answer"), tutor.answer, name="lesson_check")
        self.setLayout(row(self._field, self._check))

    def show_tries(self) -> None:
        self._field.setText(self.tutor.tries.typed)
        self._field.setReadOnly(self.tutor.passed)
        self._check.setEnabled(not self.tutor.passed)


class Worksheet(Answer):
    def __init__(self, tutor: Tutor, theme: Theme) -> None:
        super().__init__(tutor, theme)
        frame, grid = Frame(self.page.scene.document), QGridLayout()
        rows, names = frame.fit.rows, [spell(parameter(frame.document.problem, j)) for j in range(2)]
        titles = {"h": tr("h(x)"), "error": tr("error"), "product": tr("error × {x}", x="x")}
        below = {"sum": tr("sum"), "slope": tr("J's slope"), "theta": tr("new value")}
        texts = {(0, place): text for place, text in enumerate(["x", "y", *titles.values()])}
        texts |= {
            (i + 1, side): short(values[i])
            for side, values in enumerate((rows.x[0], rows.y))
            for i in range(rows.m)
        }
        texts |= {(rows.m + 2, 3 + j): tr("for {name}", name=name) for j, name in enumerate(names)}
        lines = dict(zip(below, (rows.m + 1, rows.m + 3, rows.m + 4), strict=True))
        for place, text in texts.items():
            grid.addWidget(
                label(text, "" if 0 < place[0] <= rows.m else "hint"), *place, Qt.AlignmentFlag.AlignCenter
            )
        for name, line in lines.items():
            grid.addWidget(label(below[name], "hint"), line, 0, 1, 3, Qt.AlignmentFlag.AlignRight)
        self._fields: dict[Cell, QLineEdit] = {}
        for cell in cells_of(frame):
            in_a_row = cell.column in titles
            name = (
                f"{titles[cell.column]} {cell.place + 1}"
                if in_a_row
                else f"{below[cell.column]} {names[cell.place]}"
            )
            field = described(QLineEdit(maxLength=60), name, name, f"cell_{cell.column}_{cell.place}")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setMinimumWidth(1)
            field.editingFinished.connect(partial(self._enter, cell))
            place = (
                (cell.place + 1, 2 + [*titles].index(cell.column))
                if in_a_row
                else (lines[cell.column], 3 + cell.place)
            )
            grid.addWidget(field, *place)
            self._fields[cell] = field
        for side in (0, 1):
            grid.setColumnMinimumWidth(side, theme.size(26))
        grid.setSpacing(3)
        grid.setContentsMargins(0, 0, 0, 0)
        self.setLayout(grid)
        self.first = next(iter(self._fields.values()))

    def _enter(self, cell: Cell) -> None:
        field = self._fields[cell]
        if not (field.isModified() and field.text().strip() and field.isVisible()):
            return
        field.setModified(False)
        entered = field.hasFocus()
        self.tutor.fill_in(cell, field.text())
        if entered and not self.tutor.passed:
            following = (
                next(each for each in self._fields.values() if not each.isReadOnly())
                if field.isReadOnly()
                else field
            )
            following.setFocus()
            following.selectAll()

    def show_tries(self) -> None:
        for cell, entry in self.tutor.tries.entries.items():
            field = self._fields[cell]
            if not field.isModified() or entry.right:
                field.setText(typeable(entry.value, 6))
            field.setReadOnly(entry.right)
            field.setStyleSheet(f"border-color: {self.theme.best if entry.right else self.theme.danger}")


class Controls(Answer):
    """Those of the sidebar that the page frees, and its own list."""

    def __init__(self, tutor: Tutor, theme: Theme) -> None:
        super().__init__(tutor, theme)
        self.setObjectName("page_controls")
        kinds = (kind for kind in (StartSection, AlphaSection, PredictSection) if kind.name in self.page.free)
        self._sections = [kind(tutor.session, theme) for kind in kinds]
        self.setLayout(items := column(spacing=6))
        items.setContentsMargins(8, 6, 8, 6)
        if offer := self.page.offer:
            title = spell(self.page.say(offer.title))
            self._choice = Choice(title, title, tutor.choose, "lesson_offer")
            texts = [spell(self.page.say(text)) for text in offer.labels] or map(short, offer.values)
            self._entries = [*zip(texts, offer.values, strict=True)]
            items.addLayout(line := row(label(title), self._choice, spacing=12))
            line.setStretch(1, 1)
        for section in self._sections:
            items.addWidget(section)
        self._changes = Changes()
        tutor.session.framed.connect(self._show_frame)
        self._show_frame(tutor.session.frame)

    @staticmethod
    def are_needed(tutor: Tutor) -> bool:
        return bool(tutor.page.offer or {"start", "alpha", "predict"}.intersection(tutor.page.free))

    def _show_frame(self, frame: Frame) -> None:
        if not (self.tutor.lesson and self.tutor.page is self.page):
            return  # the next page's frame, just before this one goes
        if self._changes.seen(replace(frame.document, step=0), frame.now.run.has_work()):
            for section in self._sections:
                section.show_settings(frame)
            if offer := self.page.offer:
                value = settings_of(frame.document)[offer.setting]
                self._choice.offer(self._entries, getattr(value, "value", value))
        for section in self._sections:
            section.show_instant(frame)


def answers_for(tutor: Tutor, theme: Theme) -> list[Answer]:
    page = tutor.page
    kinds = {
        Controls: Controls.are_needed(tutor),
        Options: page.options,
        Number: page.answer,
        Worksheet: page.worksheet,
    }
    return [kind(tutor, theme) for kind, needed in kinds.items() if needed]
