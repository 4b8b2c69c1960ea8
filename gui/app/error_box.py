"""An unexpected error, with details to copy. It blocks nothing."""

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from core.text.messages import Message
from gui.app.version import VERSION
from gui.appearance.language import spell, tr
from gui.widgets.parts import button, column, described, label, row


class ErrorBox(QDialog):
    def __init__(self, parent: QWidget | None, sentence: Message, report: str) -> None:
        super().__init__(parent)
        self.setObjectName("error_box")
        self.setWindowTitle(tr("Unexpected error"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # a key on its way must not close it
        versions = f"Descent Lab {VERSION}, Python {platform.python_version()}, Qt {qVersion()}"
        details = f"{versions}\n{platform.platform()}, {QApplication.platformName()}\n\n{report}"
        tip = tr("Send these details with a report of what you were doing")
        body = column(
            label(spell(sentence), wrap=True),
            described(QPlainTextEdit(details, readOnly=True), tr("Details"), tip, "error_details"),
            row(
                None,
                button(
                    tr("Copy the details"),
                    tip,
                    lambda: QApplication.clipboard().setText(details),
                    name="copy_details_button",
                ),
                button(tr("Close"), tr("Close"), self.accept, "main", "close_error_button"),
            ),
            spacing=10,
        )
        body.setContentsMargins(14, 14, 14, 12)
        self.setLayout(body)
        self.resize(620, 340)
