"""A lesson's sentences and formulas, set for reading."""

import html
import re
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from gui.appearance.theme import Theme
from gui.drawing.formulas import Formula

_FORMULA_SIZE = 18
_TERM = re.compile(r"\*([^*]+)\*")
_KEPT_TOGETHER = re.compile(r" (?::?=|×) |\([−\d.]+, [−\d.]+\)| ft²")
_RAISED = re.compile("⁽.⁾")  # as characters, these are too small to read


class Prose(QLabel):
    """Wrapped text with air between its lines. A *new term* is bold."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setProperty("kind", kind)
        self.setMinimumWidth(1)
        self.say(text)

    def say(self, text: str, as_typed: bool = False) -> None:
        """`as_typed` is for a sentence that may quote the user."""
        rich = html.escape(text)
        if not as_typed:
            text, rich = _TERM.sub(r"\1", text), _TERM.sub(r"<b>\1</b>", rich)
        rich = _KEPT_TOGETHER.sub(lambda found: found[0].replace(" ", "&nbsp;"), rich)
        rich = _RAISED.sub(lambda found: f"<sup>{unicodedata.normalize('NFKC', found[0])}</sup>", rich)
        self.setAccessibleName(text)
        self.setText(f'<div style="line-height: 115%">{rich}</div>')


class Equation(QWidget):
    """A formula on a line of its own."""

    def __init__(self, latex: str, theme: Theme) -> None:
        super().__init__()
        self.formula, self._size = Formula(latex, theme), theme.size(_FORMULA_SIZE)
        self.setAccessibleName(self.formula.latex)
        self.setFixedHeight(round(self.formula.extent(self._size).height()) + theme.size(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self._size, self.width() / self.formula.extent(1).width())
        with QPainter(self) as painter:
            left = (self.width() - self.formula.extent(size).width()) / 2
            self.formula.draw(painter, left, self.height() / 2, size)
