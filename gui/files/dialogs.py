"""The system's file dialogs, and the questions asked before a file is changed."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from core.text.number_format import first_few
from gui.appearance.language import tr

Button = QMessageBox.StandardButton


def choose(window: QWidget, question: str, buttons: dict[Button, str]) -> int:
    """A button with no text of its own gets Qt's."""
    box = QMessageBox(QMessageBox.Icon.Question, "Descent Lab", question, parent=window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for which, text in buttons.items():
        made = box.addButton(which)
        made.setText(text or made.text())
    box.setDefaultButton(Button.Save)
    return box.exec()


def may_replace(window: QWidget, paths: list[Path]) -> bool:
    """For files that no dialog has named."""
    if not (there := [path.name for path in paths if path.exists()]):
        return True
    question = tr("Replace {files}?", files=first_few(there, 3))
    return choose(window, question, {Button.Yes: "", Button.Cancel: ""}) == Button.Yes


def file_to_open(window: QWidget, title: str, folder: str, kind: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(window, title, folder, f"{kind};;{tr('All files')} (*)")
    return Path(name) if name else None


def file_to_write(window: QWidget, title: str, folder: str, kind: str, name: str) -> Path | None:
    """The dialog adds the suffix itself, so that it also asks before replacing the file of that name."""
    dialog = QFileDialog(window, title, folder, kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
