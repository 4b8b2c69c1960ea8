"""The glossary: an entry beside the word that was clicked, and all of them under Help."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from core.lessons.glossary import Entry
from core.text.messages import built_in_text
from gui.appearance.language import spell, tr
from gui.widgets.form import Dialog
from gui.widgets.parts import column, described, holding, label
from gui.widgets.side_pane import scrolling


def in_use(text: str) -> str:
    """In the language and the notation that are."""
    return spell(built_in_text(text))


def worded(entry: Entry) -> tuple[str, str]:
    return "   ".join([in_use(entry.term), *map(in_use, entry.signs)]), in_use(entry.text)


def _card(title: str, text: str) -> QWidget:
    return holding(column(label(title, "heading", wrap=True), label(text, wrap=True), spacing=2))


def pop_up(entries: Iterable[Entry], over: QWidget) -> None:
    popup = QFrame(over, Qt.WindowType.Popup)
    popup.setObjectName("glossary_entry")
    popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    popup.setLayout(cards := column(*(_card(*worded(entry)) for entry in entries), spacing=10))
    cards.setContentsMargins(10, 8, 10, 8)
    width = max(over.width(), 280)
    popup.resize(width, cards.heightForWidth(width))
    room, wanted = over.screen().availableGeometry(), QCursor.pos() + QPoint(-width // 2, 14)
    popup.move(
        max(min(wanted.x(), room.right() - width), room.left()),
        max(min(wanted.y(), room.bottom() - popup.height()), room.top()),
    )
    popup.show()


class LookUp(Dialog):
    """Short entries, with a field that narrows them down."""

    def __init__(self, parent: QWidget, title: str, entries: list[tuple[str, str]]) -> None:
        super().__init__(parent, title, "look_up")
        self._cards = {"\n".join(entry).casefold(): _card(*entry) for entry in entries}
        search = described(
            QLineEdit(placeholderText=tr("Search")), tr("Search"), tr("Search"), "look_up_search"
        )
        search.textChanged.connect(self._narrow)
        self.body.addWidget(search)
        self.body.addWidget(scrolling(column(*self._cards.values(), None, spacing=12)))
        self.resize(520, 560)

    def _narrow(self, words: str) -> None:
        for text, card in self._cards.items():
            card.setVisible(words.strip().casefold() in text)
