"""A lesson's sentences and formulas, set for reading."""

import html
import re
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from core.lessons.glossary import Entry, entries_in, glossary, uses_in
from gui.appearance.language import tr
from gui.appearance.theme import Theme
from gui.drawing.formulas import Formula
from gui.drawing.rich_text import rich
from gui.teaching.glossary import in_use, pop_up
from gui.widgets.editor import fixed_font

TEXT_SIZE, _FORMULA_SIZE = 15, 18
_ROOM = 320  # for a formula, in a lesson's pane
_MARKED = re.compile(r"(`[^`]+`|\*[^*\s][^*]*\*)")
_KEPT_TOGETHER = re.compile(r" (?::?=|×) |\([−\d.]+, [−\d.]+\)| ft²")
_RAISED = re.compile("⁽.⁾")  # as characters, these are too small to read


def _escaped(text: str) -> str:
    kept = _KEPT_TOGETHER.sub(lambda found: found[0].replace(" ", "&nbsp;"), html.escape(text))
    return _RAISED.sub(lambda found: f"<sup>{unicodedata.normalize('NFKC', found[0])}</sup>", kept)


class Prose(QLabel):
    """Wrapped text with air between its lines. A *new term* is bold, and `code` has letters of one width.

    A term of the glossary opens its entry, unless it is among those that are `linked` already.
    """

    def __init__(
        self, theme: Theme, text: str = "", kind: str = "", linked: set[Entry] | None = None
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.theme, self._linked = theme, linked
        self.setProperty("kind", kind)
        self.setMinimumWidth(1)
        self.linkActivated.connect(lambda place: pop_up([glossary()[int(place)]], self))
        self.say(text)

    def say(self, text: str, as_typed: bool = False) -> None:
        """`as_typed` is for a sentence that may quote the user."""
        pieces = [text] if as_typed else _MARKED.split(text)
        linked = set() if self._linked is None else self._linked
        plain, marked = [], []
        for place, piece in enumerate(pieces):
            plain.append(piece[1:-1] if place % 2 else piece)
            if not place % 2:
                marked.append(self._with_links(piece, linked))
            elif piece[0] == "*":
                marked.append(f"<b>{self._with_links(plain[-1], linked, anew=True)}</b>")
            else:
                families = ", ".join(f"'{name}'" for name in fixed_font(self.theme).families()[:4])
                marked.append(
                    f'<span style="font-family: {families}; white-space: pre">{html.escape(plain[-1])}</span>'
                )
        self.setAccessibleName("".join(plain))
        self.setText(f'<div style="line-height: 115%">{"".join(marked)}</div>')

    def _with_links(self, text: str, linked: set[Entry], anew: bool = False) -> str:
        parts, reached = [], 0
        for start, stop, entry in uses_in(text, in_use):
            if anew or entry not in linked:
                linked.add(entry)
                look = f"color: {self.theme.data}; text-decoration: none"
                link = f'<a href="{glossary().index(entry)}" style="{look}">{_escaped(text[start:stop])}</a>'
                parts += [_escaped(text[reached:start]), link]
                reached = stop
        return "".join([*parts, _escaped(text[reached:])])


class Equation(QWidget):
    """A formula on a line of its own. A click explains its symbols."""

    def __init__(self, latex: str, theme: Theme) -> None:
        super().__init__()
        self.formula, self._size = Formula(latex, theme), theme.size(_FORMULA_SIZE)
        self.setAccessibleName(self.formula.latex)
        self.setFixedHeight(round(self.formula.extent(self._size).height()) + theme.size(4))
        if entries := entries_in(latex):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setToolTip(tr("Click for what its symbols mean"))
        self._entries = entries

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._entries:
            pop_up(self._entries, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self._size, self.width() / self.formula.extent(1).width())
        with QPainter(self) as painter:
            left = (self.width() - self.formula.extent(size).width()) / 2
            self.formula.draw(painter, left, self.height() / 2, size)


class OwnProse(Prose):
    """A lecturer's: no marks and no links, but formulas among the words."""

    def say(self, text: str, as_typed: bool = False) -> None:
        self.setAccessibleName(text)
        size, room = self.theme.size(TEXT_SIZE), self.theme.size(_ROOM)
        self.setText(f"<div>{rich(text.strip(), self.theme, size, room)}</div>")
