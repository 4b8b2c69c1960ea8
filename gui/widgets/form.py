"""The frame that the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QWidget

from core.text.messages import Message, Refusal
from gui.appearance.language import spell, tr
from gui.widgets.parts import button, column, described, label, row


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, name: str, *items: QWidget | QLayout) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = column(*items, spacing=10)
        self.body.setContentsMargins(14, 14, 14, 12)
        self.setLayout(self.body)


class Form(Dialog):
    """Named controls, a line for what is wrong, and one button that does the job and closes it."""

    def __init__(self, parent: QWidget, title: str, action: str, act: Callable[[], object]) -> None:
        form, problem = QFormLayout(), label(kind="problem", wrap=True)
        super().__init__(parent, title, "", form, problem)
        self.form, self.problem, self._act = form, problem, act
        self.go = button(action, action, self._go, "main", "go_button")
        self.go.setDefault(True)
        self.body.addLayout(row(None, button(tr("Cancel"), tr("Cancel"), self.reject), self.go))

    def add[W: QWidget](self, widget: W) -> W:
        self.form.addRow(label(widget.accessibleName()), widget)
        return widget

    def add_text(self, name: str, tip: str, text: str, object_name: str) -> QLineEdit:
        return self.add(described(QLineEdit(text), name, tip, object_name))

    def complain(self, problem: Message | None) -> None:
        self.problem.setText(spell(problem) if problem else "")

    def _go(self) -> None:
        try:
            self._act()
        except Refusal as refusal:
            self.complain(refusal.message)
        else:
            self.accept()
