"""What changes with every frame, as one item that paints it all.

It takes what a `Layer` takes. Giving new data to some forty of pyqtgraph's items would double a frame's cost.
"""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import starmap

from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from core.arrays import Array
from gui.appearance.theme import Theme, colour
from gui.drawing.looks import Mark, Stroke


def _draw_mark(painter: QPainter, mark: Mark, paper: str, x: float, y: float) -> None:
    pen, brush = mark.tools(paper)
    painter.save()
    painter.translate(x, y)
    painter.scale(mark.size, mark.size)
    painter.setOpacity(mark.opacity)
    painter.setPen(pen)
    painter.setBrush(brush)
    painter.drawPath(Symbols[mark.shape.symbol])
    painter.restore()


@lru_cache(maxsize=128)
def _sprite(mark: Mark, paper: str, ratio: float) -> QPixmap:
    half = math.ceil(0.5 * mark.size + 2)
    sprite = QPixmap(math.ceil(2 * half * ratio), math.ceil(2 * half * ratio))
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_mark(painter, mark, paper, *[sprite.width() / ratio / 2] * 2)
    return sprite


class Sketch(QGraphicsRectItem):
    def __init__(self, parent: QGraphicsItem, theme: Theme, depth: int) -> None:
        super().__init__(-1e5, -1e5, 2e5, 2e5, parent)
        self.setZValue(depth)
        self._theme = theme
        self._calls: list[Callable[[QPainter], None]] = []

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        for call in self._calls:
            call(painter)

    def begin(self) -> None:
        self._calls = []

    def end(self) -> None:
        pass

    def strokes(self, segments: Array, stroke: Stroke) -> None:
        def draw(painter: QPainter) -> None:
            lines = list(starmap(QLineF, segments.tolist()))
            for pen in filter(None, stroke.pens(self._theme.scale)):
                painter.setPen(pen)
                painter.drawLines(lines)

        self._calls.append(draw)

    def marks(self, pixels: Array, mark: Mark) -> None:
        def stamp(painter: QPainter) -> None:
            sprite = _sprite(mark, self._theme.card, painter.device().devicePixelRatioF())
            for x, y in (pixels - sprite.deviceIndependentSize().width() / 2).tolist():
                painter.drawPixmap(QPointF(x, y), sprite)

        if self._theme.vector:
            self._calls += [
                partial(_draw_mark, mark=mark, paper=self._theme.card, x=x, y=y) for x, y in pixels.tolist()
            ]
        else:
            self._calls.append(stamp)

    def text(self, corner: QPointF, text: str, ink: str, font: QFont, degrees: float = 0) -> None:
        def draw(painter: QPainter) -> None:
            painter.save()
            painter.translate(corner)
            painter.rotate(degrees)
            painter.setFont(font)
            painter.setPen(colour(ink))
            painter.drawText(0, painter.fontMetrics().ascent(), text)
            painter.restore()

        self._calls.append(draw)

    def fill(self, outline: QPainterPath, inside: QColor | QBrush, edge: QColor | None = None) -> None:
        def draw(painter: QPainter) -> None:
            painter.setPen(edge or Qt.PenStyle.NoPen)
            painter.setBrush(inside)
            painter.drawPath(outline)

        self._calls.append(draw)
