"""A text field that commits on Enter or on leaving, and keeps what was typed if it is refused."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from core.model.expression import Typo
from core.text.messages import Message, Refusal
from gui.widgets.parts import described, restyle

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Meta, Qt.Key.Key_Alt)


class Field(QLineEdit):
    _entered = False

    def __init__(
        self,
        name: str,
        tip: str,
        commit: Callable[[str], object],
        complain: Callable[[Message | None], object],
        object_name: str = "",
    ) -> None:
        super().__init__()
        described(self, name, tip, object_name)
        self.setMinimumWidth(40)
        self.setAcceptDrops(False)
        self._commit, self._complain = commit, complain
        self._value = ""
        self._worth_keeping = False  # a formula with a typo is; a bad number gives way to the one in use
        self.editingFinished.connect(self._finish)

    def show_value(self, text: str) -> None:
        """What is being typed stays, unless the value itself changes from elsewhere."""
        if text != self._value:
            self._value = text
            if not (self.hasFocus() and self.isModified() and not self.property("wrong")):
                self._revert()
        elif self.property("wrong") and not (self.hasFocus() or self._worth_keeping):
            self._revert()

    def _revert(self) -> None:
        self.setText(self._value)
        self.setCursorPosition(0)
        if self.property("wrong"):
            restyle(self, "wrong", False)
            self._complain(None)

    def _finish(self) -> None:
        if not self.isModified():
            return
        if not self.isVisible():  # it lost the focus by being taken away, with what it was for
            self._revert()
            return
        self.setModified(False)
        try:
            self._commit(self.text())
        except Refusal as refusal:
            restyle(self, "wrong", True)
            self._worth_keeping = isinstance(refusal, Typo)
            self._complain(refusal.message)
            if isinstance(refusal, Typo) and self.text():
                self.setSelection(min(refusal.position, len(self.text()) - 1), 1)
        else:
            self._revert()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
            self.clearFocus()
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.property("wrong"):
            self.selectAll()
            self._entered = True

    def event(self, event: QEvent) -> bool:
        """After Enter, a digit begins the next number. Any other key is the window's, so that Space plays."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and self._entered:
            self._entered = not event.text() and event.key() in _MODIFIERS
            if not (self._entered or re.fullmatch(r"[\d.。-]", event.text())):
                self.clearFocus()
                return False
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._entered = False
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._entered = False
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self._select_untouched)

    def _select_untouched(self) -> None:
        if not self.isModified() and len(self.text()) < 25:
            self.selectAll()
