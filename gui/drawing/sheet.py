"""A read-only table that asks only for the rows in view: a QTableView is too slow for every frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from gui.appearance.theme import Theme, colour
from gui.drawing.text import LABEL_SIZE, LEFT, RIGHT, write

_TIGHTEST = 0.8  # columns narrow this far before the sheet scrolls


class Heading(NamedTuple):
    text: str
    width: int = 64  # the least
    left: bool = False
    ruled: bool = False  # a line sets this column off from the one before


class Row(NamedTuple):
    cells: Sequence[str]
    ink: str = ""  # of the first cell
    lit: bool = False


class Sheet(QAbstractScrollArea):
    pointed = Signal(int, int)  # row and column; −1 for none
    picked = Signal(int, int)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setMouseTracking(True)
        self.shown: list[Sequence[str]] = []
        self._line = theme.size(20)
        self._headings: Sequence[Heading] = ()
        self._count = 0
        self._rows: Callable[[range], list[Row]] = lambda _: []
        self._edges = [0.0]

    def fill(self, headings: Sequence[Heading], count: int, rows: Callable[[range], list[Row]]) -> None:
        self._rows = rows
        if (headings, count) != (self._headings, self._count):
            self._headings, self._count = headings, count
            self._arrange()
        self.viewport().update()

    def height_for(self, rows: int) -> int:
        return self._line * (rows + 1)

    def _arrange(self) -> None:
        view = self.viewport()
        widths = [self.theme.size(heading.width) for heading in self._headings]
        stretch = min(max(view.width() / (sum(widths) or 1), _TIGHTEST), 1.8)
        self._edges = [stretch * sum(widths[:place]) for place in range(len(widths) + 1)]
        self.horizontalScrollBar().setRange(0, max(int(self._edges[-1]) - view.width() - 1, 0))
        self.horizontalScrollBar().setPageStep(view.width())
        self.horizontalScrollBar().setSingleStep(40)
        page = max(view.height() // self._line - 1, 1)
        self.verticalScrollBar().setRange(0, max(self._count - page, 0))
        self.verticalScrollBar().setPageStep(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @np.errstate(all="ignore")
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, view, first = self.theme, self.viewport().rect(), self.verticalScrollBar().value()
        rows = self._rows(range(first, min(first + self.verticalScrollBar().pageStep(), self._count)))
        self.shown = [row.cells for row in rows]
        edges = [edge - self.horizontalScrollBar().value() for edge in self._edges]
        in_view = [
            place
            for place in range(len(self._headings))
            if edges[place + 1] > 0 and edges[place] < view.width()
        ]
        # A number that is cut off would read as another number.
        cut = {place for place in in_view if edges[place] < -4 or edges[place + 1] > view.width() + 4}
        if not theme.interactive and first + len(rows) < self._count:
            rows[-1] = Row(["⋮"] * len(self._headings))
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, colour(theme.card))
            for line, row in enumerate([Row([heading.text for heading in self._headings]), *rows]):
                top = line * self._line
                if row.lit:
                    painter.fillRect(0, top, view.width(), self._line, colour(theme.data, 0.14))
                for place in in_view:
                    box = QRectF(edges[place] + 4, top, edges[place + 1] - edges[place] - 8, self._line)
                    ink = theme.muted if not line else row.ink if row.ink and not place else theme.ink
                    side = LEFT if self._headings[place].left else RIGHT
                    if place in cut:
                        write(painter, theme, box.intersected(view), "…", theme.muted, LABEL_SIZE)
                    else:
                        write(painter, theme, box, row.cells[place], ink, LABEL_SIZE, side)
            painter.fillRect(0, self._line - 1, view.width(), 1, colour(theme.edge))
            for place in (place for place in in_view if self._headings[place].ruled):
                painter.fillRect(round(edges[place]), 0, 1, self.height_for(len(rows)), colour(theme.edge))

    def _cell(self, event: QMouseEvent) -> tuple[int, int]:
        line, x = (
            int(event.position().y() // self._line),
            event.position().x() + self.horizontalScrollBar().value(),
        )
        row, column = self.verticalScrollBar().value() + line - 1, sum(edge <= x for edge in self._edges) - 1
        return (
            (row, column)
            if line > 0 and row < self._count and 0 <= column < len(self._headings)
            else (-1, -1)
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(*self._cell(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._cell(event)[0] >= 0:
            self.picked.emit(*self._cell(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(-1, -1)
