"""An unexpected error, with details to copy. It blocks nothing."""

import platform
from functools import partial

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from core.text.messages import Message
from gui.app.version import VERSION
from gui.appearance.language import spell, tr
from gui.widgets.form import Dialog
from gui.widgets.parts import button, described, label, row


class ErrorBox(Dialog):
    def __init__(self, parent: QWidget | None, sentence: Message, report: str) -> None:
        super().__init__(parent, tr("Unexpected error"), "error_box", label(spell(sentence), wrap=True))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # its owner asks whether it is open
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # a key on its way must not close it
        versions = f"Descent Lab {VERSION}, Python {platform.python_version()}, Qt {qVersion()}"
        details = f"{versions}\n{platform.platform()}, {QApplication.platformName()}\n\n{report}"
        tip = tr("Send these details with a report of what you were doing")
        self.body.addWidget(
            described(QPlainTextEdit(details, readOnly=True), tr("Details"), tip, "error_details")
        )
        copy = partial(QApplication.clipboard().setText, details)
        close = button(tr("Close"), tr("Close"), self.accept, "main", "close_error_button")
        self.body.addLayout(
            row(None, button(tr("Copy the details"), tip, copy, name="copy_details_button"), close)
        )
        self.resize(620, 340)
