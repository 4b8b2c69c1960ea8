"""A verdict in words: the hint first, and the right numbers on request."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from core.homework.findings import Finding, Grade
from core.text.messages import Message
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.widgets.parts import button, column, label, row


def is_unjudged(finding: Finding) -> bool:
    return finding.grade is Grade.UNWRITTEN or finding.inherited


def ink_of(finding: Finding, theme: Theme) -> str:
    if is_unjudged(finding):
        return theme.muted
    inks = {Grade.RIGHT: theme.best, Grade.WRONG: theme.danger, Grade.FAILS: theme.danger}
    return inks.get(finding.grade, theme.caution)


def paragraph(sentences: Iterable[Message]) -> str:
    spelt = [spell(sentence) for sentence in sentences]
    return "".join(text + ("" if text.endswith("。") else " ") for text in spelt).strip()


class Report(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("report")
        self.theme = theme
        self.setLayout(column())
        self._begin()

    @property
    def text(self) -> str:
        return "\n".join(each.text() for each in self._page.findChildren(QLabel) if not each.isHidden())

    def _begin(self) -> None:
        self._page, self._items = QWidget(), column(spacing=4)
        self._page.setLayout(self._items)
        if layout := self.layout():
            layout.addWidget(self._page)

    def clear(self) -> None:
        self._page.hide()
        self._page.deleteLater()
        self._begin()

    def add(self, widget: QWidget) -> None:
        self._items.addWidget(widget)

    def heading(self, text: str, ink: str) -> None:
        self._items.addSpacing(3 if self._items.count() else 0)
        self.say(text, "heading").setStyleSheet(f"color: {ink}")

    def say(self, text: str, kind: str = "") -> QLabel:
        self.add(made := label(text, kind, wrap=True))
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if not text:
            made.hide()
        return made

    def numbers(self, finding: Finding) -> None:
        def reveal() -> None:
            link.hide()
            hidden.show()

        if finding.numbers:
            offer = tr("Show the right numbers")
            link = button(offer, offer, reveal, "link", "show_numbers")
            self._items.addLayout(row(link, None))
            hidden = self.say("\n".join(map(spell, finding.numbers)))
            hidden.hide()
