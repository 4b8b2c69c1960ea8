"""The session's notice, above the panels."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton, QToolButton

from gui.controls.parts import button, clickable, label, restyle, row
from gui.language import spell, tr
from gui.notice import Notice, Notices


class Banner(QFrame):
    def __init__(self, session: Notices) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.session = session
        self.sentence = label(wrap=True)
        self.buttons: list[QPushButton] = []
        self._row = row(
            self.sentence,
            clickable(QToolButton(), "✕", tr("Close this message"), lambda: session.notify(None)),
        )
        self._row.setStretch(0, 1)
        self._row.setContentsMargins(10, 4, 6, 4)
        self.setLayout(self._row)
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
                self._row.insertWidget(self._row.count() - 1, new)
        if self.parent():
            self.show()

    def _answer(self, run: Callable[[], object]) -> None:
        self.session.notify(None)
        run()
