"""The session's notice, above the panels."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame, QPushButton, QToolButton, QWidget

from gui.appearance.language import spell, tr
from gui.state.notice import Notice, Notices, Pick
from gui.widgets.parts import Choice, button, clickable, column, holding, label, restyle, row


class Banner(QFrame):
    def __init__(self, session: Notices) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.session = session
        self.sentence = label(wrap=True)
        self.buttons: list[QPushButton] = []
        self._picks: tuple[Pick, ...] = ()
        self._lists: QWidget | None = None
        self._had_focus = ""
        self._row = row(self.sentence)
        self._row.setStretch(0, 1)
        self._words = column(self._row, spacing=2)
        close = clickable(QToolButton(), "✕", tr("Close this message"), lambda: session.notify(None))
        self.setLayout(whole := row(self._words, close))
        whole.setContentsMargins(10, 4, 6, 4)
        self._offered: object = None
        session.noticed.connect(self.show_notice)
        self.show_notice(session.notice)

    def show_notice(self, notice: Notice | None) -> None:
        if notice is None:
            self.hide()
            return
        self.sentence.setText(spell(notice.sentence))
        restyle(self, "problem", notice.problem)
        if notice.buttons != self._offered:  # a progress notice keeps its Cancel button under the pointer
            self._offered = notice.buttons
            for old in self.buttons:
                old.hide()
                old.deleteLater()
            self.buttons = [
                button(
                    spell(text).replace("&", "&&"),
                    spell(text).replace("<", "‹"),
                    partial(self._answer, run),
                    "fix",
                )
                for text, run in notice.buttons
            ]
            for new in self.buttons:
                self._row.addWidget(new)
            self._arrange()
        if self.parent():
            self.show()
        if notice.picks != self._picks:
            self._show_picks(notice.picks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Buttons go under the sentence where they would squeeze it into a tall sliver."""
        narrow = sum(each.sizeHint().width() for each in self.buttons) > 0.6 * self.width()
        self._row.setDirection(
            QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight
        )

    def _show_picks(self, picks: tuple[Pick, ...]) -> None:
        self._picks = picks
        if self._lists:
            self._lists.hide()
            self._lists.deleteLater()
            self._lists = None
        if not picks:
            return
        choices = [self._choice(pick) for pick in picks]
        named = (row(label(choice.accessibleName(), "heading"), choice) for choice in choices)
        self._lists = holding(row(*named, None, spacing=16))
        self._words.insertWidget(0, self._lists)
        self._lists.show()
        for choice in choices:
            if choice.objectName() == self._had_focus:  # so that the arrow keys go on through the list
                choice.setFocus()
        self._had_focus = ""

    def _choice(self, pick: Pick) -> Choice:
        def choose(value: object) -> None:
            if value != pick.current:
                self._had_focus = pick.name if choice.hasFocus() else ""
                pick.choose(value)

        choice = Choice(spell(pick.title), spell(pick.tip), choose, pick.name)
        choice.offer([(spell(text), value) for text, value in pick.entries], pick.current)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        choice.setMinimumWidth(80)
        choice.setMaximumWidth(220)
        return choice

    def _answer(self, run: Callable[[], object]) -> None:
        self.session.notify(None)
        run()
