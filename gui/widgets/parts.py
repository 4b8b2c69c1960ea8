"""Small widgets, each made with its accessible name and its tooltip."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from core.text.messages import Message
from gui.appearance.language import spell, tr
from gui.appearance.theme import TEXT_SIZE, Theme, colour
from gui.drawing.text import LEFT, RIGHT, write


def described[W: QWidget](widget: W, name: str, tip: str, object_name: str = "") -> W:
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    widget.setObjectName(object_name)
    return widget


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("kind", kind)
    if wrap:
        made.setMinimumWidth(1)
    return made


def note(kind: str, name: str) -> QLabel:
    """It takes room only while `tell` has given it something to say."""
    made = label(kind=kind, wrap=True)
    made.setObjectName(name)
    made.hide()
    return made


def tell(where: QLabel, message: Message | None) -> None:
    where.setText(spell(message) if message else "")
    where.setVisible(message is not None)


def clickable[B: QAbstractButton](
    made: B, text: str, tip: str, run: Callable[[], object], name: str = ""
) -> B:
    made.setText(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Space still means play
    made.clicked.connect(lambda: run())
    return described(made, text, tip, name)


def button(text: str, tip: str, run: Callable[[], object], kind: str = "", name: str = "") -> QPushButton:
    made = clickable(QPushButton(autoDefault=False), text, tip, run, name)
    made.setProperty("kind", kind)
    return made


def check_box(text: str, tip: str, run: Callable[[bool], object], name: str = "") -> QCheckBox:
    made = QCheckBox()
    return clickable(made, text, tip, lambda: run(made.isChecked()), name)


def restyle(widget: QWidget, name: str, value: bool) -> None:
    """Sets a property that the style sheet looks at."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def _box(
    direction: QBoxLayout.Direction, items: Iterable[QWidget | QLayout | None], spacing: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for item in items:
        if isinstance(item, QWidget):
            box.addWidget(item)
        elif item is not None:
            box.addLayout(item)
        else:
            box.addStretch(1)
    return box


def row(*items: QWidget | QLayout | None, spacing: int = 6) -> QBoxLayout:
    """None stands for a stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, items, spacing)


def column(*items: QWidget | QLayout | None, spacing: int = 5) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, spacing)


def holding(layout: QLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(layout)
    return holder


type Entries = Sequence[tuple[str, Any]]
_MORE = object()


class Choice(QComboBox):
    """A list of (text, value); an entry with no text is a dividing line."""

    def __init__(self, name: str, tip: str, choose: Callable[[Any], object], object_name: str = "") -> None:
        super().__init__(maxVisibleItems=30, minimumContentsLength=5)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.entries: Entries = ()
        self._choose, self._unfolded = choose, False
        self.activated.connect(self._take)
        described(self, name, tip, object_name)

    @property
    def value(self) -> Any:
        return self.entries[self.currentIndex()][1]

    def _take(self, index: int) -> None:
        if self.entries[index][1] is not _MORE:
            self._choose(self.entries[index][1])
            return
        self._unfolded = True
        self._offer_again()
        QTimer.singleShot(0, self, self.showPopup)

    def offer(self, entries: Entries, current: object, more: Entries = ()) -> None:
        """`more` waits behind one last entry until that is picked, or one of them is in use."""
        self._offer_again: Callable[[], None] = partial(self.offer, entries, current, more)
        self._unfolded |= any(value == current for _, value in more)
        if more:
            entries = [*entries, ("", ""), *(more if self._unfolded else [(tr("More…"), _MORE)])]
        if entries != self.entries:
            self.entries = entries
            self.clear()
            for text, _ in entries:
                self.addItem(text) if text else self.insertSeparator(self.count())
        self.setCurrentIndex(
            next((i for i, (text, value) in enumerate(entries) if text and value == current), -1)
        )

    def rule_out(self, values: Collection[object], reason: str) -> None:
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        for index, (_, value) in enumerate(self.entries):
            model.item(index).setEnabled(value not in values)
            model.item(index).setToolTip(reason if value in values else "")

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a list must not change it


class Caption(QWidget):
    """One line that may change every frame. Unlike a QLabel, it never causes a new layout."""

    def __init__(self, theme: Theme, paper: str, size: int = TEXT_SIZE, right: bool = False) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.size(size + 7))
        self.theme, self.text, self._ink = theme, "", theme.ink
        self._paper, self._size = paper, size
        self._side = RIGHT if right else LEFT

    def say(self, text: str, ink: str = "") -> None:
        if (text, ink or self.theme.ink) != (self.text, self._ink):
            self.text, self._ink = text, ink or self.theme.ink
            self.setAccessibleName(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self._paper))
            write(painter, self.theme, QRectF(self.rect()), self.text, self._ink, self._size, self._side)
