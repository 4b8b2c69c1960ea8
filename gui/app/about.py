"""The version, the credits and the notices of the software that Descent Lab is built on."""

from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QWidget

from core.document.examples import catalogue
from core.text.messages import built_in_text, joined
from gui.app.version import VERSION
from gui.appearance.language import tr
from gui.widgets.form import Dialog
from gui.widgets.parts import button, column, described, label, row
from resources import FOLDER


def _credits() -> list[str]:
    titles: dict[str, list[str]] = {}
    for entry in catalogue().values():
        if "credit" in entry:
            titles.setdefault(entry["credit"], []).append(entry["title"])
    return [
        tr(
            "{examples}: {credit}",
            examples=joined(list(map(built_in_text, names)), " · "),
            credit=built_in_text(credit),
        )
        for credit, names in titles.items()
    ]


def _notices() -> str:
    files = [FOLDER / "bundle" / "notices.txt", *sorted((FOLDER / "fonts").glob("*.txt"))]
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        icon = QLabel(pixmap=QApplication.windowIcon().pixmap(56))
        name = column(
            label(f"Descent Lab {VERSION}", "heading"),
            label(tr("See gradient descent on linear regression, step by step.")),
        )
        sentences = [*_credits(), tr("The Chinese translation is model-written.")]
        notices = tr("Third-party notices")
        super().__init__(
            parent,
            tr("About Descent Lab"),
            "about_box",
            row(icon, name, None, spacing=12),
            *(label(sentence, wrap=True) for sentence in sentences),
            label(notices, "heading"),
            described(QPlainTextEdit(_notices(), readOnly=True), notices, notices, "notices"),
        )
        self.body.addLayout(
            row(None, button(tr("Close"), tr("Close"), self.accept, "main", "close_about_button"))
        )
        self.resize(680, 520)
